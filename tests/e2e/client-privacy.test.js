// The browser keeps passwords hidden, and nothing of a login once it has ended.
import assert from "node:assert/strict";
import { after, afterEach, before, test } from "node:test";
import { launchBrowser } from "./browser.js";
import { Tab, until } from "./client-support.js";
import { clientWorld } from "./client-world.js";
import { addAccount, makeFolder, PASSWORD, startServer } from "./support.js";

const SECRET = "hunter-two";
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
  await root.ask("say over", '"over"');
  for (const password of [SECRET, PASSWORD]) assert.ok(!(root.text + server.log.text).includes(password));
});
after(() => Promise.all([browser.close(), server.stop()]));

async function open(options) {
  tabs.push(await Tab.open(browser, server, problems, options));
  return tabs.at(-1);
}

/** All that the page shows or stores. */
const contents = ({ page }) =>
  page.evaluate(() => {
    const typed = [...document.querySelectorAll("input:not([type=password])")].map(({ value }) => value);
    return document.body.innerHTML + JSON.stringify([typed, sessionStorage, localStorage]);
  });

async function assertHidden(tab) {
  assert.doesNotMatch(await contents(tab), new RegExp(`hunter|-two|${PASSWORD}`));
}

/** Types wherever the focus is, and checks the page before pressing Enter. */
async function typeBlind(tab, text) {
  await tab.page.keyboard.type(text);
  await assertHidden(tab);
  await tab.page.keyboard.press("Enter");
}

async function submitForm({ page }, name, password) {
  await page.getByLabel("Name", { exact: true }).fill(name);
  await page.getByLabel("Password").fill(password);
  await page.getByRole("button", { name: "Log in" }).click();
}

test("a password that is retyped after a refusal at the door stays hidden", async () => {
  await (await server.join("Ada")).close();
  const tab = await open();
  await tab.ask(`connect Ada ${SECRET}`, "Wrong password");
  await tab.ask(SECRET, "Nobody has that name");
  await submitForm(tab, "Ada", SECRET);
  await tab.page.getByRole("alert").getByText("Wrong password").waitFor();
  await tab.page.getByRole("heading", { level: 2, name: "Fen" }).click();
  await typeBlind(tab, PASSWORD);
  await tab.sees("Exits:");
  await assertHidden(tab);
});

test("a form that is submitted twice on a slow link logs in once", async () => {
  const bob = await server.join("Bob");
  await bob.ask("quiet off", "said aloud");
  await bob.close();
  const tab = await open({ wired: true });
  await tab.sees("Type your name");
  tab.wire.losesSent = true;
  await submitForm(tab, "Bob", PASSWORD);
  await submitForm(tab, "Bob", PASSWORD);
  const logins = () => tab.wire.sent.filter((frame) => frame.includes("connect"));
  await until(() => logins().length);
  tab.wire.losesSent = false;
  tab.wire.server.send(logins()[0]);
  await tab.sees("Exits:");
  await tab.ask("hello", 'You say, "hello"');
  assert.equal(logins().length, 1);
  assert.equal(await tab.page.locator("#password").inputValue(), "");
  await tab.ask(`connect Bob ${PASSWORD}`, "already logged in");
  await tab.ask(`conect Bob ${PASSWORD}`, /(already logged in[^]*){2}/);
  await tab.ask(`/exits;connect Bob ${PASSWORD}`, /(already logged in[^]*){3}/);
  await tab.ask(`/pass ${SECRET}`, "type it in full");
  await tab.ask(`co Bob ${PASSWORD}`, "it was not said");
  await tab.ask(`psasword ${SECRET}`, /(it was not said[^]*){2}/);
  await tab.page.locator("#exits").getByRole("button", { name: "east" }).click();
  await tab.sees(/> go east\s*Net Lane/);
  await assertHidden(tab);
});

test("a change of password stays hidden through refusals, a lost link and a reload", async () => {
  const tab = await (await open({ wired: true })).join("Cass");
  const { page, wire } = tab;
  await tab.ask("quiet off", "said aloud");
  await tab.ask(`password ${SECRET}`, "went nowhere");
  await typeBlind(tab, SECRET);
  await tab.sees("Wrong password");

  await page.keyboard.type("hunter");
  await wire.cut();
  await page.getByText("Reconnecting").waitFor();
  wire.isDown = false;
  await tab.sees(/lost at a password prompt[^]*Exits:/);
  await typeBlind(tab, "-two");
  await tab.sees(/(Wrong password[^]*){2}/);

  await page.reload();
  await tab.sees("Exits:");
  for (const line of [PASSWORD, "short", SECRET, "hunter-too", SECRET, SECRET]) await typeBlind(tab, line);
  await tab.sees("Your password has been changed");
  await assertHidden(tab);

  await page.reload();
  await tab.ask("still here", 'You say, "still here"');

  wire.losesReceived = true;
  await tab.type("password");
  await until(() => wire.received.at(-1).includes("Current password"));
  await wire.cut();
  await typeBlind(tab, SECRET);
  wire.isDown = false;
  await page.locator("#prompt").getByText("Choose a password").waitFor();
  await assertHidden(tab);
});

test("the rest of a password stays hidden when the login ends at its prompt", async () => {
  const tab = await (await open()).join("Dara");
  await tab.type("password");
  await tab.page.getByText("Current password").waitFor();
  await tab.page.keyboard.type("hunter");
  root.send("kick Dara");
  await tab.loggedOut();
  await typeBlind(tab, "-two");
  await assertHidden(tab);
});

test("however a login ends, the next person finds nothing of it", async () => {
  await (await server.join("Evelyn")).close();
  const tab = await open({ wired: true });
  const endings = {
    quit: () => tab.type("quit"),
    kick: () => root.send("kick Evelyn"),
    "login elsewhere": async () => (await server.join("Evelyn", "connect")).close(),
    "kick while away": async () => {
      await tab.wire.cut();
      await root.ask("ban Evelyn", "Evelyn: ban");
      await root.ask("unban Evelyn", "Evelyn");
      tab.wire.isDown = false;
      await tab.page.reload();
      await tab.sees("Type your name");
    },
  };
  const traces = /Evelyn|rendezvous|half a thought|Quay|lantern|20 \/ 30|Inventory|class="room/i;
  for (const [ending, end] of Object.entries(endings)) {
    await submitForm(tab, "Evelyn", PASSWORD);
    await tab.sees("Exits:");
    await tab.ask("tell Root the rendezvous", "You tell Root");
    await tab.type("window inventory");
    await tab.page.getByRole("dialog").waitFor();
    await tab.box.pressSequentially("half a thought");
    await tab.box.press("Control+a");
    await tab.box.press("x");
    await end();
    await tab.loggedOut();
    await tab.page.getByRole("dialog").waitFor({ state: "detached" });
    for (const key of ["Control+z", "Control+z", "Control+z", "ArrowUp"]) {
      await tab.box.press(key);
      assert.doesNotMatch(await contents(tab), traces, `${ending}, ${key}`);
    }
  }

  await tab.type("Evelyn");
  await tab.ask(PASSWORD, "Enter the game");
  await tab.type("5");
  await tab.loggedOut();
  assert.doesNotMatch(await contents(tab), traces, "quit from the menu");
});
