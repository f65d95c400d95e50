// What one player can make the others receive. A busy machine only lowers these rates.
import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { launchBrowser } from "./browser.js";
import { Tab } from "./client-support.js";
import { PASSWORD, addAccount, makeFolder, startServer } from "./support.js";

const FILES = {
  "world.yaml": "name: Levee\nstart: town/square\n",
  "regions/town.yaml": "name: Town\nrooms:\n  square: {name: Square}\n",
  "commands/blare.lua": `return { syntax = "TEXT", run = function(who, text)
    for _ = 1, 3 do who.room:tell(text) end
  end }`,
  "commands/echo.lua": `return { syntax = "TEXT", run = function(who, text)
    who:after(0.1, { type = "Vision", room = who.room, content = text:rep(5) })
  end }`,
};
const LONG = "word ".repeat(800).trim();
const TEN_PARTS = `alias x ${Array(10).fill("ooc $*").join(";")}`;
const SLOWED = "your next commands will wait";

const words = (client) => client.text.split("word").length - 1;

/** Asserts that the words heard since `began` fit in the burst, the rate and one more command. */
function assertPaced(client, began, oneCommand) {
  const allowed = 16_000 + 2 * (Date.now() - began) + oneCommand;
  assert.ok(words(client) * 5 <= allowed, `${words(client) * 5} bytes, of ${allowed} allowed`);
}

async function meet(t, commandsPerSecond = 10) {
  const folder = makeFolder(FILES);
  addAccount(folder, "Ada");
  const server = await startServer(folder, {
    settings: { "limits.commands_per_second": commandsPerSecond },
  });
  t.after(() => server.kill());
  return { server, ann: await server.join("Ann"), bob: await server.join("Bob") };
}

describe("one player against the rest", { concurrency: true }, () => {
  it("slows an alias of long lines, says so, and loses none of it", async (t) => {
    const { ann, bob } = await meet(t);
    await bob.ask(TEN_PARTS, "stands for");
    const began = Date.now();
    await bob.ask(`x ${LONG.slice(0, 2499)}`, SLOWED);
    bob.send("say done");
    await ann.ask("say still here", "You say");
    await ann.expect("done");
    assert.equal(words(ann), 10 * 500);
    assertPaced(ann, began, 0);
  });

  it("counts each part of an alias as a command", async (t) => {
    const { bob } = await meet(t);
    await bob.ask(`alias x ${Array(10).fill("look").join(";")}`, "stands for");
    const began = Date.now();
    await bob.ask("x\r\nx\r\nx\r\nx\r\nx\r\nsay done", "You say");
    assert.ok(Date.now() - began >= 2000, "55 commands, of which 30 may come at once");
    assert.equal(bob.text.split("Square").length - 1, 1 + 50);
  });

  it("covers a world's commands, and a new connection", async (t) => {
    const { server, ann, bob } = await meet(t);
    const began = Date.now();
    await bob.ask(`blare ${LONG}\r\nblare ${LONG}\r\nblare ${LONG}`, SLOWED);
    const again = await server.join("Bob", "connect");
    again.send(`blare ${LONG}`);
    await sleep(1000);
    assertPaced(ann, began, 12_000);
  });

  it("keeps a browser's link, and the rest of its alias, through a long wait", async (t) => {
    const { server, ann } = await meet(t);
    const browser = await launchBrowser();
    t.after(() => browser.close());
    const problems = [];
    const tab = await Tab.open(browser, server, problems, { wired: true });
    await tab.page.clock.install();
    await tab.join("Cy");
    await tab.ask("alias x blare $*;blare $*;say rest of it", "stands for");
    await tab.ask(`x ${LONG}`, SLOWED);
    await tab.type("say next line");
    await tab.page.clock.pauseAt((await tab.page.evaluate(() => Date.now())) + 15_100);
    await ann.expect("next line");
    assert.match(ann.text, /rest of it[^]*next line/);
    assert.equal(tab.wire.sent.filter((frame) => frame.includes("Login.Hello")).length, 1);
    assert.deepEqual(problems, []);
  });

  it("covers what a player's timers send", async (t) => {
    const { ann, bob } = await meet(t);
    await bob.ask(`echo ${LONG}`, SLOWED);
    await ann.ask("say done", "You say");
    assert.equal(words(ann), 5 * 800);
  });

  it("leaves staff, and ordinary talk, alone", async (t) => {
    const { server, ann, bob } = await meet(t);
    const ada = await server.join("Ada", "connect");
    for (let i = 0; i < 10; i++) await ada.ask(`announce ${LONG} ${i}!`, `${i}!`);
    for (let i = 0; i < 25; i++) await bob.ask(`say ${LONG.slice(0, 400)} ${i}?`, `${i}?`);
    await ann.expect("24?");
    assert.ok(!ada.text.includes(SLOWED) && !bob.text.includes(SLOWED));
  });

  it("is lifted with the limit on commands", async (t) => {
    const { ann, bob } = await meet(t, 0);
    await bob.ask(TEN_PARTS, "stands for");
    await bob.ask(`x ${LONG}\r\nx ${LONG}\r\nsay done`, "You say");
    await ann.expect("done");
    assert.equal(words(ann), 20 * 800);
    assert.ok(!bob.text.includes(SLOWED));
  });

  it("logs the account behind each character", async (t) => {
    const { server, bob } = await meet(t);
    await server.log.expect("Bob entered from 127.0.0.1 (account Bob)");
    await bob.ask("quit", "\n");
    await bob.closed;
    const menu = server.connect();
    await menu.ask(`Bob\r\n${PASSWORD}\r\n2\r\nTroll\r\n3\r\nTroll\r\nTroll`, "has been deleted");
    await server.log.expect("new character Troll (account Bob)");
    await server.log.expect("Troll was deleted from 127.0.0.1 (account Bob)");
  });
});
