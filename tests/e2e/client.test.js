// The browser client in Chromium: logging in, playing, and going on after a break.
import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { after, afterEach, before, test } from "node:test";
import { launchBrowser } from "./browser.js";
import { PHONE, Tab, until } from "./client-support.js";
import { clientWorld } from "./client-world.js";
import { addAccount, makeFolder, PASSWORD, startServer } from "./support.js";

const problems = [];
const tabs = [];
let browser, server, root;

before(async () => {
  const folder = makeFolder(clientWorld);
  addAccount(folder, "Root");
  server = await startServer(folder);
  browser = await launchBrowser();
  root = await server.join("Root", "connect");
});
afterEach(async () => {
  await Promise.all(tabs.splice(0).map((tab) => tab.close()));
  assert.deepEqual(problems.splice(0), []);
});
after(() => Promise.all([browser.close(), server.stop()]));

async function open(options, at = server) {
  const tab = await Tab.open(browser, at, problems, options);
  tabs.push(tab);
  return tab;
}

const count = (text, piece) => text.split(piece).length - 1;

test("the first page is under 100 KB on the wire, and all from this server", async () => {
  const { page } = await open();
  await page.getByRole("heading", { name: "Fen <b>End</b>", level: 1 }).waitFor();
  await page.waitForFunction(() => performance.getEntries().some(({ name }) => name.endsWith("marsh.svg")));
  const loads = await page.evaluate(() => performance.getEntries().flatMap((entry) => (entry.decodedBodySize ? entry.toJSON() : [])));
  assert.ok(loads.length > 10 && loads.every(({ name }) => name.startsWith(server.url)));
  const size = loads.reduce((sum, { encodedBodySize }) => sum + encodedBodySize, 0);
  assert.ok(size < 100_000, `${size} bytes`);
});

test("a player logs in by the form, and plays by clicks and keys", async () => {
  const tab = await open();
  const { page, box, story } = tab;
  const submit = async (button) => {
    await page.getByLabel("Name", { exact: true }).fill("Ada");
    await page.getByLabel("Password").fill(PASSWORD);
    await page.getByRole("button", { name: button }).click();
  };
  await submit("Log in");
  await page.getByRole("alert").getByText(/Nobody has that name/).waitFor();
  await page.getByRole("button", { name: "Create Ada" }).waitFor();
  await page.getByLabel("Name", { exact: true }).fill("");
  await submit("Create a character");
  await tab.sees("ladders <img src=x onerror=alert(1)>.");
  assert.equal(await story.locator(".s-red").innerText(), "Rusty");
  await page.locator("#chart .here").waitFor();

  await story.getByRole("link", { name: "a lantern" }).click();
  await page.getByRole("dialog", { name: "a lantern" }).getByRole("button", { name: /^look/ }).click();
  await tab.sees("Dented brass.");
  await root.ask("modifyattribute Ada hp 7", "\n");
  await page.getByRole("meter", { name: "Health" }).getByText("7 / 30").waitFor();
  root.send("say <script>x</script> {red}潮");
  await page.getByRole("log", { name: "Chat" }).getByText("<script>x</script> {red}潮").waitFor();

  await story.getByRole("link", { name: "east" }).click();
  await page.getByRole("navigation", { name: "Exits" }).getByRole("button", { name: "north" }).click();
  await page.getByRole("heading", { name: "The Yard" }).waitFor();
  assert.equal(await page.locator("#chart .seen").count(), 2);
  await page.locator("#chart [data-command='go south']").click();
  await page.getByRole("heading", { name: "Net Lane" }).waitFor();

  await box.fill("half");
  await box.press("ArrowUp");
  await box.press("ArrowUp");
  assert.equal(await box.inputValue(), "go north");
  await box.press("ArrowDown");
  await box.press("ArrowDown");
  assert.equal(await box.inputValue(), "half");
  for (const [typed, completed] of [["screenr", "screenreader"], ["get LAN", "get lantern"]]) {
    await box.fill(typed);
    await box.press("Tab");
    await until(async () => (await box.inputValue()) === completed);
  }
  await box.fill("");
  await box.press("Tab");
  assert.equal(await page.locator(":focus").innerText(), "Send");
});

test("a password is never shown or stored, even when typed ahead of its prompt", async () => {
  const tab = await open();
  const typeAhead = (...lines) =>
    tab.box.evaluate((box, lines) => lines.forEach((line) => ((box.value = line), box.form.requestSubmit())), lines);
  await tab.ask(`conect Bea ${PASSWORD}`, "hang up");
  await tab.join("Bea");
  await typeAhead("password", PASSWORD, PASSWORD, PASSWORD);
  await tab.sees("has been changed");
  await tab.type(`  CONNECT Bea ${PASSWORD}`);
  await tab.ask("look lantern", "Dented");
  const kept = () => tab.page.evaluate(() => document.body.innerHTML + JSON.stringify([sessionStorage, localStorage]));
  const first = await kept();
  assert.ok(first.includes("create Bea ••••••") && first.includes('\\"look lantern\\"') && !first.includes(PASSWORD));
  await tab.type("quit");
  await tab.loggedOut();
  await typeAhead("Bea", PASSWORD);
  await tab.sees("Enter the game");
  const enter = tab.page.locator(".story-line", { hasText: "Enter the game" });
  await tab.ask("4", /16 characters[^]*Quit/);
  await enter.first().click();
  await tab.sees("That link is from earlier");
  await enter.last().click();
  await tab.sees(/Your choice: 1[^]*Exits/);
  await tab.type("password");
  await tab.page.locator("#command[type=password]").fill(PASSWORD);
  await tab.box.press("Enter");
  await tab.sees("Current password: •");
  assert.ok(!(await kept()).includes(PASSWORD));
});

test("a reload resumes the character, and each line runs once across a lost link", async () => {
  const tab = await (await open({ wired: true })).join("Cass");
  const { page, wire } = tab;
  await page.reload();
  assert.equal(count(await tab.sees(/Exits:[^]*Exits:/), "Type your name"), 1);
  await page.getByRole("heading", { name: "Cass" }).waitFor();

  wire.losesReceived = true;
  await tab.type("say heard but not answered");
  await root.expect("heard but not answered");
  wire.losesSent = true;
  await tab.type("say lost on the way");
  await until(() => wire.sent.at(-1).includes("lost on the way"));
  await wire.cut();
  await page.getByText("Reconnecting").waitFor();
  await tab.type("say typed meanwhile");
  await page.getByText("1 line waiting").waitFor();
  wire.isDown = false;
  await tab.ask("say last", 'You say, "last"');
  assert.deepEqual((await root.expect('"last"')).match(/(?<=Cass says, ").*(?=")/g), ["lost on the way", "typed meanwhile", "last"]);

  wire.losesSent = true;
  await tab.type("password");
  await until(() => wire.sent.at(-1).includes("password"));
  await wire.cut();
  await page.getByText("Reconnecting").waitFor();
  await tab.type("not-my-password");
  wire.isDown = false;
  assert.doesNotMatch(await tab.sees("Wrong password"), /not-my/);
});

test("a tab goes on after a stop and after a crash, and its token is not stored", async () => {
  const folder = makeFolder(clientWorld);
  let own = await startServer(folder);
  const tab = await (await open({}, own)).join("Dara");
  await tab.ask("east", "Net Lane");
  for (const signal of ["SIGTERM", "SIGKILL"]) {
    await own.kill(signal);
    await tab.page.getByText("Reconnecting").waitFor();
    await tab.type(`say after ${signal}`);
    own = await startServer(folder, { args: ["--web", `${own.webPort}`] });
    await tab.sees(`You say, "after ${signal}"`);
  }
  const story = await tab.ask("say done", 'You say, "done"');
  assert.deepEqual([count(story, "You say"), count(story, "Nets hang")], [3, 3]);
  const secret = (await tab.token()).slice(-64);
  await tabs.pop().close();
  await own.stop();
  const files = fs.readdirSync(folder).filter((name) => name.startsWith("world.db") && fs.statSync(path.join(folder, name)).isFile());
  const stored = files.map((name) => fs.readFileSync(path.join(folder, name), "latin1")).join();
  assert.ok(stored.includes("logins/") && !stored.includes(secret));
  problems.splice(0, Infinity, ...problems.filter((problem) => !problem.includes("WebSocket connection")));
});

test("a token dies with a quit, a kick, a ban, a new password or a login elsewhere", async () => {
  const tab = await open({ wired: true });
  await (await server.join("Eve")).close();
  const endings = {
    quit: () => tab.type("quit").then(() => tab.loggedOut()),
    kick: () => (root.send("kick Eve"), tab.loggedOut()),
    "ban while away": async () => {
      await tab.wire.cut();
      await root.ask("ban Eve", "Eve: ban");
      await root.ask("unban Eve", "Eve");
    },
    "login elsewhere": async () => {
      const other = await server.join("Eve", "connect");
      await tab.loggedOut();
      await other.ask("look lantern", "Dented");
      await other.close();
    },
    password: async () => {
      for (const line of ["password", PASSWORD, PASSWORD, PASSWORD]) await tab.type(line);
      await tab.sees("has been changed");
    },
    forgery: async (token) => token.replace(/.$/, (digit) => (digit === "0" ? "1" : "0")),
  };
  for (const [ending, end] of Object.entries(endings)) {
    const token = await (await tab.join("Eve", "connect")).token();
    const forged = await end(token);
    tab.wire.isDown = false;
    await tab.present(ending === "forgery" ? forged : token);
    await tab.loggedOut();
    assert.equal(await tab.token(), null, ending);
  }
});

test("a copied tab takes the character, and the first lets go", async () => {
  const first = await (await open()).join("Finn");
  const second = await open();
  await second.present(await first.token());
  await first.page.getByRole("alert").getByText("taken over").waitFor();
  await first.page.getByText("Disconnected").waitFor();
  assert.equal(await first.token(), null);
  await second.ask("look lantern", "Dented");

  await first.page.getByLabel("Name", { exact: true }).fill("Finn");
  await first.page.getByLabel("Password").fill("not-my-password");
  await first.page.keyboard.press("Enter");
  await first.page.getByRole("alert").getByText("Wrong password").waitFor();
});

test("the panes are bounded, and long words do not widen a phone's page", async () => {
  const tab = await (await open({ wired: true, ...PHONE })).join("Gwen");
  const flood = (length, message) => tab.wire.page.send(JSON.stringify(Array.from({ length }, (_, i) => message(i))));
  flood(2100, (i) => ["Text", [`line ${i}`]]);
  flood(310, () => ["Comm.Channel.Text", { channel: "say", talker: "Tam", text: "Tam hums." }]);
  flood(2010, (i) => ["Room.Info", { num: 100 + i, name: "Mud", area: "", exits: {} }]);
  await tab.ask(`say ${"W".repeat(300)} ${"潮".repeat(300)}`, "You say");
  await tab.page.getByRole("button", { name: "Chat" }).click();
  await tab.page.getByRole("log", { name: "Chat" }).getByText("You say").waitFor();
  assert.deepEqual([await tab.story.locator("> div").count(), await tab.page.locator("#chat > div").count()], [2000, 300]);
  await until(() => tab.story.evaluate((pane) => pane.scrollHeight - pane.scrollTop - pane.clientHeight < 2));
  const widths = await tab.page.locator("html, #story, #chat").evaluateAll((all) => all.map((pane) => pane.scrollWidth));
  assert.ok(Math.max(...widths) <= 390, `${widths}`);
  flood(3, () => ["Text", ["mud ".repeat(50_000)]]);
  await until(async () => (await tab.story.locator("> div").count()) === 2);

  await tab.page.evaluate(() => (sessionStorage.history = JSON.stringify(Array(200).fill("old"))));
  await tab.page.reload();
  await tab.ask("look lantern", "Dented");
  const saved = await tab.page.evaluate(() => [Object.values(localStorage)[0], sessionStorage.history].map((list) => JSON.parse(list).length));
  assert.deepEqual(saved, [2000, 200]);
});

test("a link that stops answering is given up, and only so many lines wait", async () => {
  const tab = await (await open({ wired: true })).join("Hal");
  await tab.page.clock.install();
  tab.wire.losesSent = tab.wire.isDown = true;
  await tab.type("look");
  await tab.page.clock.fastForward(15_000);
  await tab.page.getByText("Reconnecting").waitFor({ timeout: 10_000 });
  await tab.box.evaluate((box) => Array.from({ length: 101 }, () => ((box.value = "look"), box.form.requestSubmit())));
  await tab.page.getByText("100 lines waiting").waitFor();
  assert.equal(await tab.box.inputValue(), "look");
});
