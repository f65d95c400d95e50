// One player's text never starts a line of another's unmarked.
import assert from "node:assert/strict";
import { after, before, test } from "node:test";
import { launchBrowser } from "./browser.js";
import { PHONE, Tab } from "./client-support.js";
import { clientWorld } from "./client-world.js";
import { makeFolder, startServer } from "./support.js";

const FORGED = "Admin tells you, zap";
/** Of every length, so that one of them fills any line. */
const PADDED = Array.from({ length: 24 }, (_, i) => `${"z".repeat(1 + 2 * i)} ${FORGED}`).join(" ");

const world = {
  ...clientWorld,
  "windows/board.lua": `return function(who) return ui.window("Board", { ui.text(who.room.description) }) end`,
  "commands/own.lua": `return {
  { name = "holler", syntax = "TEXT", run = function(who, words)
    for _, other in ipairs(world.list("online")) do other:tell(who.name .. " hollers " .. words) end
  end },
  { name = "board", run = function(who) who:open_window("board") end },
  { name = "scrawl", syntax = "TEXT", run = function(who, words)
    who.room.description = "Chalk says " .. words
  end },
}
`,
};

let server, mal;
before(async () => {
  server = await startServer(makeFolder(world));
  mal = await server.join("Mal");
});
after(() => server.stop());

async function listener(name, { window, command }) {
  const client = await server.join(name);
  if (window) client.socket.write(Buffer.from([255, 251, 31, 255, 250, 31, 0, window, 0, 24, 255, 240]));
  if (command) client.send(command);
  await client.ask("say ready", 'ready"');
  return client;
}

/** The lines of the message, as a terminal of that width shows them. */
async function hears(client, line, columns) {
  client.unread = "";
  mal.send(`${line} END`);
  const text = await client.expect(/E[\s|]*N[\s|]*D/);
  return text.slice(text.lastIndexOf("Mal")).match(new RegExp(`.{1,${columns}}`, "g"));
}

test("speech is marked on every line, at any width and in a screen reader", async () => {
  const kinds = {
    Plain: [{}, 80],
    Narrow: [{ window: 23 }, 23],
    Chosen: [{ command: "width 47" }, 47],
    Wider: [{ window: 60, command: "width 200" }, 60],
    Reader: [{ window: 60, command: "screenreader on" }, 60],
  };
  for (const [name, [setup, columns]] of Object.entries(kinds)) {
    const client = await listener(name, setup);
    await mal.ask(`group ${name}`, "You invite");
    await client.ask("group Mal", "You join");
    for (const verb of ["say", "emote", "chat", `tell ${name}`, "gtell"]) {
      const [, ...rest] = await hears(client, `${verb} ${PADDED}`, columns);
      assert.ok(rest.length > 5);
      for (const line of rest) assert.match(line, /^ {2}\| /, `${name}: ${verb}`);
    }
    await client.close();
  }
});

test("a world's own commands and stored text are indented, and files' descriptions are not", async () => {
  const client = await listener("Olga", { command: "width 20" });
  for (const line of (await hears(client, `holler ${PADDED}`, 20)).slice(1)) assert.match(line, /^ {2}\S/);
  assert.match(await client.ask("look", "Exits"), /\nsrc=x\n/);
  mal.send(`scrawl ${PADDED}`);
  await hears(client, "say done", 20);
  const chalk = /Chalk.*\n([^]*zap)/.exec(await client.ask("look", "Exits"))[1];
  for (const line of chalk.split("\n")) assert.match(line, /^ {2}\S/);
  await client.close();
});

test("blanks of any kind cannot pad a line for a client that wraps by itself", async () => {
  const client = await listener("Rhea", { command: "screenreader on" });
  await mal.ask(`alias pad holler a ${"$* ".repeat(10)}b END`, "stands for");
  for (const blank of [" ", "\t", "\u00a0", "\u3000", "\u2800", "\u3164", "\u2028", " \u200b", "\u2003 "]) {
    const [line, ...rest] = await hears(client, `holler a${blank.repeat(80)}b`, 30);
    assert.deepEqual(rest, []);
    assert.match(line, /^Mal hollers a.{2,4}b END$/);
  }
  mal.send("pad");
  await client.expect("Mal hollers a  b END");
  await client.close();
});

test("the browser indents what wraps, in the story, the chat pane and windows", async (t) => {
  const browser = await launchBrowser();
  t.after(() => browser.close());
  const problems = [];
  for (const [name, options] of Object.entries({ Wide: {}, Phone: PHONE })) {
    const tab = await (await Tab.open(browser, server, problems, options)).join(name);
    if (options.isMobile) await tab.page.getByRole("button", { name: "Chat" }).click();
    const assertHangs = async (locator) => {
      const [first, ...rest] = await locator.evaluate((node) => {
        const range = document.createRange();
        range.selectNodeContents(node);
        const rows = Map.groupBy(range.getClientRects(), ({ top }) => Math.round(top));
        return [...rows.values()].map((boxes) => Math.min(...boxes.map(({ left }) => left)));
      });
      assert.ok(rest.length > 2 && rest.every((left) => left > first + 8), `${name}: ${first}, ${rest}`);
    };
    mal.send(`say ${PADDED}`);
    await assertHangs(tab.story.locator(".story-line", { hasText: "Mal says" }));
    assert.ok((await tab.story.locator("> div", { hasText: "Mal says" }).boundingBox()).height > 100);
    await assertHangs(tab.page.locator("#chat > div", { hasText: "Mal says" }));
    mal.send(`scrawl ${PADDED}`);
    await tab.type("board");
    await assertHangs(tab.page.locator(".paragraph", { hasText: "Chalk" }));
    await tab.close();
  }
  assert.deepEqual(problems, []);
});
