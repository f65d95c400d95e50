// The browser client on a bad link: what is replayed, what outlasts a reload, and unsaved writing.
import assert from "node:assert/strict";
import net from "node:net";
import { after, afterEach, before, test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { launchBrowser } from "./browser.js";
import { PHONE, Tab, until } from "./client-support.js";
import { clientWorld } from "./client-world.js";
import { makeDice } from "./parties.js";
import { addAccount, makeFolder, startServer } from "./support.js";

const world = {
  ...clientWorld,
  "logics/stuck.lua": `return { CanQuit = function() return false, "Not now." end }`,
  "commands/stick.lua": `return { run = function(who)
    world.raise({ type = "AddLogic", entity = who, logic = "stuck" })
    who:tell("Stuck.")
  end }`,
  "commands/flood.lua": `return { run = function(who)
    for i = 1, 100 do who.room:tell(("wave %d %s"):format(i, ("~"):rep(1000))) end
  end }`,
};

/** Passes TCP on to the web port, and can lose what goes either way, or cut it. */
class Proxy {
  losesUp = false;
  losesDown = false;
  /** Pages still load. */
  isDown = false;
  #sockets = new Set();

  async listen() {
    this.listener = net.createServer((near) => {
      near.on("data", (bytes) => this.isDown && bytes.includes("GET /play") && near.destroy());
      const far = net.connect(server.webPort, "127.0.0.1");
      for (const [from, to, loses] of [[near, far, "losesUp"], [far, near, "losesDown"]]) {
        let hasLost = false;
        this.#sockets.add(from);
        from.on("data", (bytes) => (hasLost ||= this[loses] || from.destroyed) || to.write(bytes));
        from.on("error", () => {});
        from.on("close", () => (this.#sockets.delete(from), to.destroy()));
      }
    });
    await new Promise((done) => this.listener.listen(0, "127.0.0.1", done));
    this.url = `http://127.0.0.1:${this.listener.address().port}/`;
  }

  cut() {
    for (const socket of this.#sockets) socket.destroy();
    this.losesUp = this.losesDown = false;
  }
}

const problems = [];
const proxy = new Proxy();
let folder, browser, server, root, tab;

before(async () => {
  folder = makeFolder(world);
  for (const name of ["Root", "Mason"]) addAccount(folder, name);
  [server, browser] = await Promise.all([startServer(folder), launchBrowser(), proxy.listen()]);
  root = await server.join("Root", "connect");
});
afterEach(async () => {
  await tab.close();
  proxy.isDown = false;
  proxy.cut();
  assert.deepEqual(problems.splice(0).filter((problem) => !/WebSocket connection|net::ERR/.test(problem)), []);
});
after(() => Promise.all([browser.close(), server.stop(), proxy.listener.close()]));

async function join(name, how, options) {
  tab = await (await Tab.open(browser, proxy, problems, options)).join(name, how);
}

async function restart(signal) {
  await server.kill(signal);
  proxy.cut();
  server = await startServer(folder);
  root = await server.join("Root", "connect");
}

const numbers = (text, pattern) => [...text.matchAll(pattern)].map(([, number]) => Number(number));
const reconnecting = () => tab.page.getByText("Reconnecting").waitFor();
const shoot = (name) => process.env.SHOTS && tab.page.screenshot({ path: `${process.env.SHOTS}/${name}.png` });

test("with the link cut at random, every line arrives once and in order, both ways", async () => {
  const dice = makeDice(Number(process.env.LINK_SEED ?? 1)).below;
  await join("Bob");
  await tab.ask("stick", "Stuck."); // So that he stays in the world, as in a fight.
  const all = Array.from({ length: Number(process.env.LINK_LINES ?? 40) }, (_, i) => i);
  for (const i of all) {
    const fate = dice(12);
    if (fate === 0) proxy.losesUp = true;
    else if (fate === 1) proxy.losesDown = true;
    else if (fate < 5) proxy.cut();
    else if (fate === 5 && !proxy.losesUp && !proxy.losesDown) await tab.page.reload();
    await tab.type(`say up ${i}`);
    await root.ask(`say down ${i}`, `"down ${i}"`);
    await sleep(dice(120));
  }
  proxy.cut();
  const story = await tab.ask("say the end", '"the end"');
  await root.expect('"the end"');
  assert.deepEqual(numbers(root.text, /Bob says, "up (\d+)"/g), all);
  for (const pane of [story, await tab.page.locator("#chat").textContent()]) {
    assert.deepEqual(numbers(pane, /You say, "up (\d+)"/g), all);
    assert.deepEqual(numbers(pane, /Root says, "down (\d+)"/g), all);
  }
  assert.doesNotMatch(story, /missed|not run/i);
});

test("a tell outlasts lost packets and an upgrade, and what is too much to keep is counted", async () => {
  await join("Cass");
  proxy.losesDown = true;
  await root.ask("tell Cass the password is heron", "You tell Cass");
  await server.upgrade();
  proxy.cut();
  await tab.sees("heron");

  proxy.losesDown = true;
  await root.ask("flood", "wave 100");
  proxy.cut();
  const story = await tab.sees("wave 100");
  const [missed] = numbers(story, /(\d+) messages were missed/g);
  assert.deepEqual(numbers(story, /wave (\d+)/g), Array.from({ length: 100 - missed }, (_, i) => missed + i + 1));
});

test("a backlog goes to no later login, and quit leaves nothing in the tab", async () => {
  await join("Dara");
  await tab.ask("tell Root a secret", "You tell Root");
  await tab.page.reload();
  await tab.sees("a secret");
  await tab.type("quit");
  await tab.loggedOut();
  await tab.page.reload();
  await tab.sees("Type your name");
  assert.deepEqual(await tab.page.evaluate(() => Object.keys(sessionStorage)), []);

  await tab.join("Dara", "connect");
  const token = await tab.token();
  await tab.close();
  tab = await Tab.open(browser, proxy, problems);
  await tab.present(token);
  assert.doesNotMatch(await tab.ask("say back", '"back"'), /a secret/);
});

test("lines that wait at a reload run once, but a password is dropped and not stored", async () => {
  await join("Eve");
  await tab.ask("say ready", '"ready"');
  proxy.isDown = true;
  proxy.cut();
  await reconnecting();
  for (const line of ["say waited", "password", "hunter-two"]) await tab.type(line);
  await tab.page.evaluate(() => dispatchEvent(new Event("pagehide")));
  assert.doesNotMatch(await tab.page.evaluate(() => JSON.stringify(sessionStorage)), /hunter/);
  await tab.page.reload();
  await tab.page.getByText("3 lines waiting").waitFor();
  proxy.isDown = false;
  const story = await tab.sees('You say, "waited"');
  assert.match(story, /Not run: a hidden line, a hidden line/);
});

test("a line in flight at a crash is shown as in doubt, and is not sent again", async () => {
  await join("Finn");
  await tab.ask("say before", 'You say, "before"');
  proxy.losesUp = true;
  await tab.type("say in flight");
  await restart("SIGKILL");
  const story = await tab.ask("say after", 'You say, "after"');
  assert.match(story, /may have been missed[^]*perhaps not run: “say in flight”\./);
  assert.doesNotMatch(story, /You say, "in flight"/);
});

test("on a phone, writing outlasts Esc, a cut, a reload and a crash, and overwrites nobody unseen", async () => {
  await join("Mason", "connect", PHONE);
  const window = tab.page.getByRole("dialog", { name: /Describing/ });
  const [text, notice] = [window.getByRole("textbox"), window.getByRole("status")];
  const save = window.getByRole("button", { name: "Save" });
  const holds = (wanted) => until(async () => (await notice.innerText()).includes("is back") && (await text.inputValue()) === wanted);
  await tab.type("describe");
  await window.locator("textarea:focus").waitFor();
  await text.fill("Gulls.");
  await text.press("Enter");
  await tab.page.keyboard.type("Terns");
  await text.press("Escape");
  await window.waitFor({ state: "detached" });
  await tab.type("describe");
  await holds("Gulls.\nTerns");
  const { x, width } = await save.boundingBox();
  assert.ok(x + width <= PHONE.viewport.width && (await text.boundingBox()).height === 200);

  await text.press("Control+End");
  proxy.isDown = true;
  proxy.cut();
  await reconnecting();
  await tab.page.keyboard.type(" wheel");
  await save.tap();
  await notice.getByText("connection is down").waitFor();
  await text.focus();
  proxy.isDown = false;
  await holds("Gulls.\nTerns wheel");
  await tab.page.keyboard.type(".");
  await tab.page.reload();
  await holds("Gulls.\nTerns wheel.");
  await restart("SIGKILL");
  await tab.sees("may have been missed");
  await holds("Gulls.\nTerns wheel.");

  await root.ask("describe here Herons.", /./);
  await root.ask("look", "Herons.");
  await save.tap();
  await notice.getByText(/someone else has changed[^]*Herons/).waitFor();
  await shoot("editor");
  await root.ask("look", "Herons.");
  await save.press("Enter"); // A second tap so soon would be a double tap.
  await window.waitFor({ state: "detached" });
  await root.ask("look", /Gulls.\s+Terns wheel./);
  assert.equal(await tab.page.evaluate(() => sessionStorage.drafts), "[]");

  await tab.type("mail Root");
  const letter = tab.page.getByRole("dialog", { name: /Root/ });
  await tab.page.evaluate(() => (sessionStorage.drafts = JSON.stringify(Array.from({ length: 20 }, (_, i) => ({ key: `old ${i}` })))));
  await letter.getByRole("textbox").fill("潮".repeat(16_001));
  const drafts = await tab.page.evaluate(() => JSON.parse(sessionStorage.drafts).map(({ key }) => key));
  assert.deepEqual([drafts.length, drafts[0]], [20, "old 1"]);
  await letter.getByRole("status").getByText("too long by 1").waitFor();
  await letter.getByRole("textbox").fill("潮".repeat(16_000));
  await letter.getByRole("button", { name: "Save" }).press("Enter");
  await letter.getByRole("status").getByText("32 KiB").waitFor();
  await letter.getByRole("textbox").fill("Dear Root,\n\nthe tide is out.");
  await letter.getByRole("button", { name: "Save" }).press("Enter");
  await letter.waitFor({ state: "detached" });
  await root.ask("mail read 1", /Dear Root,[\s|]+the tide is out./);
});
