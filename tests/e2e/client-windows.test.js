// The stock windows, from Lua to Chromium and back.
import assert from "node:assert/strict";
import fs from "node:fs";
import { after, afterEach, before, test } from "node:test";
import { launchBrowser } from "./browser.js";
import { Tab, until } from "./client-support.js";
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

const shoot = (name) => process.env.SHOTS && page.screenshot({ path: `${process.env.SHOTS}/${name}.png` });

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

test("a window says why its button was refused, and \"How many\" counts things that do not stack", async () => {
  await tab.type("list");
  const shop = page.getByRole("dialog", { name: "smith" });
  await shop.getByRole("button", { name: "Buy" }).last().click();
  await shop.getByRole("status").getByText("1500 coins").waitFor();
  await shop.getByLabel("How many").fill("5");
  await page.keyboard.press("Enter");
  await shop.getByText("10 coins", { exact: true }).waitFor();
  await shoot("shop");
  await shop.getByRole("button", { name: "Buy 5" }).nth(1).click();
  await tab.sees("You buy 5 loaves");

  await shop.getByRole("button", { name: "Your goods" }).click();
  await shop.getByText("a loaf (5)").waitFor();
  await shop.getByLabel("How many").fill("2");
  await shop.locator('[aria-description^="a loaf"]').click();
  await shop.getByText("a loaf (3)").waitFor();

  // A click that crosses a change on the wire.
  const click = tab.wire.sent.findLast((frame) => frame[0] === 0xb1);
  tab.wire.server.send(click);
  await shop.getByRole("status").getByText("nothing was done").waitFor();
  await shop.getByRole("button", { name: "Close" }).click();
});

test("Drop drops one, or as many as are asked for", async () => {
  await tab.type("window inventory");
  const window = page.getByRole("dialog", { name: "Inventory" });
  await window.getByRole("button", { name: /coins/ }).click();
  await window.getByRole("button", { name: "Drop", exact: true }).click();
  await tab.sees("You drop a coin.");
  await window.getByText("23 coins").waitFor();
  await window.getByLabel("How many").fill("999");
  await page.keyboard.press("Enter");
  await window.getByRole("status").getByText("You have only 23.").waitFor();
  await shoot("inventory");
  await window.getByLabel("How many").fill("3");
  await page.keyboard.press("Enter");
  await tab.sees("You drop 3 coins.");
  await window.getByRole("button", { name: "Close" }).click();
});

test("a trade keeps the chosen item while goods change", async () => {
  const cora = await server.join("Cora");
  await cora.ask("get idol", "idol");
  await tab.type("trade Cora");
  await cora.expect(/Ada .*trade/);
  cora.send("trade Ada");
  const window = page.getByRole("dialog", { name: "Cora" });
  const item = window.getByRole("combobox");
  const chosen = () => item.evaluate((select) => select.value);
  await item.selectOption("3 loaves");
  await tab.ask("eat loaf", "You eat");
  await until(async () => (await chosen()) !== "3 loaves");
  assert.equal(await chosen(), "2 loaves");
  await window.getByLabel("How many").fill("2");
  await page.keyboard.press("Enter");
  await window.getByRole("button", { name: "Take back" }).waitFor();
  await window.getByText("2 loaves", { exact: true }).waitFor();
  assert.equal(await window.getByLabel("How many").inputValue(), "");

  await item.selectOption("a sword");
  await tab.ask("drop sword", "You drop a sword");
  await until(async () => (await chosen()) !== "a sword");
  assert.equal(await chosen(), "(choose)");
});

test("a click on a button that has just taken another's place does nothing", async () => {
  await tab.ask("trade cancel", "is off");
  await tab.ask("get sword", "You pick up");
  await tab.type("list");
  const shop = page.getByRole("dialog", { name: "smith" });
  await shop.getByRole("button", { name: "Your goods" }).click();
  await shop.getByRole("button", { name: "Sell" }).nth(1).waitFor();
  const [, firstWare] = /a (\w+)/.exec(await shop.getByRole("button", { name: "Sell" }).first().getAttribute("aria-description"));
  await shop.evaluate((node) => {
    const first = () => node.querySelector("button[aria-description]");
    const aimedAt = first();
    const watcher = new MutationObserver(() => first() !== aimedAt && (watcher.disconnect(), first().click()));
    watcher.observe(node, { childList: true, subtree: true });
  });
  await tab.type(`drop all.${firstWare}`);
  await shop.getByRole("status").getByText("That moved just before your click").waitFor();
  assert.ok(await shop.getByRole("button", { name: "Sell" }).count());
});
