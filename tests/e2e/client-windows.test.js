// The stock windows, from Lua to Chromium and back.
import assert from "node:assert/strict";
import fs from "node:fs";
import { after, afterEach, before, test } from "node:test";
import { launchBrowser } from "./browser.js";
import { Tab } from "./client-support.js";
import { makeFolder, startServer } from "./support.js";

const problems = [];
let browser, server, tab, page;

before(async () => {
  const folder = makeFolder();
  fs.cpSync("tests/window/world", folder, { recursive: true });
  server = await startServer(folder);
  browser = await launchBrowser();
  tab = await (await Tab.open(browser, server, problems, { wired: true })).join("Ada");
  page = tab.page;
});
afterEach(() => assert.deepEqual(problems.splice(0), []));
after(() => Promise.all([browser.close(), server.stop()]));

/** How many windows the server has sent whole. */
const opened = () => tab.wire.received.filter((frame) => frame[0] === 0xb0 || frame[0] === 0xdd).length;

test("a dialog goes on in one window, with its notice and its dimmed choice", async () => {
  await tab.type("talk ferryman");
  const window = page.getByRole("dialog", { name: "ferryman" });
  await window.getByText("Crossing, Ada?").waitFor();
  assert.ok(await window.getByRole("button", { name: "Take me over." }).isDisabled());
  const before = opened();
  const noticed = page.waitForFunction(() => document.getElementById("notices").textContent === "A new errand", null, { polling: 20 });
  await window.getByRole("button", { name: "Any work?" }).click();
  await noticed;
  await window.getByText("Bring me two swords.").waitFor();
  await page.locator("#notices > *").waitFor({ state: "detached" });
  assert.equal(opened(), before);
  await window.press("Escape");

  await tab.type("talk ferryman");
  await window.getByText("Crossing, Ada?").waitFor();
  await window.press("3");
  await window.waitFor({ state: "detached" });
});

test("a double click buys once, and the shop closes when it is left behind", async () => {
  await tab.type("list");
  const window = page.getByRole("dialog", { name: "smith" });
  await window.getByText("You have 50 coins.").waitFor();
  const buy = window.getByRole("button", { name: "Buy" }).first();
  assert.equal(await buy.getAttribute("aria-description"), "a sword, 20 coins");
  await buy.dblclick({ delay: 60 });
  await tab.ask("say bought", "You say");
  await window.getByText("You have 30 coins.").waitFor();
  await tab.type("north");
  await window.waitFor({ state: "detached" });
  await tab.ask("south", /The lane[^]*The square/);
});

test("a browser trades with a telnet player, and a changed offer withdraws an acceptance", async () => {
  const bram = await server.join("Bram");
  await tab.type("trade Bram");
  await bram.expect(/Ada .*trade/);
  bram.send("trade Ada");
  const window = page.getByRole("dialog", { name: "Bram" });
  const accept = () => window.getByRole("button", { name: "Accept" }).click();
  await window.waitFor();
  await tab.type("offer loaf");
  bram.send("offer 5 coins");
  await window.getByText("5 coins", { exact: true }).waitFor();
  await accept();
  await window.getByRole("button", { name: "Accept" }).waitFor({ state: "detached" });
  bram.send("offer 2 coins");
  await window.getByRole("button", { name: "Accept", disabled: true }).waitFor();
  await window.getByText("The offer has changed.").waitFor();
  await tab.sees("Bram's offer has changed. It is now 2 coins.");
  await window.getByRole("button", { name: "Accept", disabled: false }).waitFor();

  await bram.ask("say ready", "You say");
  const [, number] = /(\d+)\) Accept/.exec(await bram.ask("trade", /\) Accept/));
  bram.send(number);
  await window.getByText(/Bram (has )?accept/).waitFor();
  await accept();
  await tab.sees("The trade is done.");
  await window.waitFor({ state: "detached" });
  await bram.ask("inventory", "2 loaves");
});
