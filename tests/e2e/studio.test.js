// Somebody who knows no YAML builds a small adventure in the studio, and plays it.
import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { after, before, test } from "node:test";
import { launchBrowser } from "./browser.js";
import { openStudio } from "./studio-support.js";
import { addAccount, mudlark, starterWorld, startServer, writeFiles } from "./support.js";

const problems = [];
let browser, server, folder, page, bob;

before(async () => {
  folder = starterWorld();
  writeFiles(folder, { "commands/boom.lua": 'return {\n  help = "Fails.",\n  run = function() error("bang") end,\n}\n' });
  addAccount(folder, "Ada", "builder");
  addAccount(folder, "Bob", "builder");
  [server, browser] = await Promise.all([startServer(folder), launchBrowser()]);
  bob = await server.join("Bob", "connect");
  page = await openStudio(browser, server, problems, "Ada");
});
after(async () => {
  await browser.close();
  await server.stop();
  assert.deepEqual(problems.filter((problem) => !/status of 4(09|22)/.test(problem)), []);
});

const shown = () => page.locator("dialog[open], body:not(:has(dialog[open])) .panel:not([hidden])").last();
const field = (label) => shown().getByLabel(label, { exact: true });
const press = (name) => shown().getByRole("button", { name }).click();
const room = (name) => page.locator(".chart").getByRole("link", { name, exact: true });
const opened = (name) => page.getByRole("form", { name, exact: true }).waitFor();
const tab = (name) => page.getByRole("navigation", { name: "Studio" }).getByRole("link", { name }).click();
const story = () => page.frameLocator("#game").locator("body"); // a conversation is in a window

async function submit(verb, values) {
  const dialog = page.locator("dialog[open]");
  await dialog.waitFor();
  for (const [label, value] of Object.entries(values)) await field(label).fill(value);
  await press(verb);
  await dialog.waitFor({ state: "detached" });
}

async function pick(label, typed, option) {
  await field(label).fill(typed);
  await page.getByRole("option", { name: option }).first().click();
}

/** Drags from a room, by so many of its widths and heights. */
async function drag(name, right, down) {
  const { x, y, width, height } = await room(name).boundingBox();
  await page.mouse.move(x + width / 2, y + height / 2);
  await page.mouse.down();
  await page.mouse.move(x + width * (0.5 + right), y + height * (0.5 + down), { steps: 3 });
  await page.mouse.up();
}

async function saved(action) {
  await Promise.all([page.waitForResponse((response) => response.url().endsWith("/build") && response.ok()), action()]);
}

async function play(line, text) {
  const box = page.frameLocator("#game").getByLabel("Command", { exact: true });
  await box.fill(line);
  await box.press("Enter");
  await story().filter({ hasText: text }).waitFor();
}

test("three rooms, a locked door, a shop and a quest are built and played", async () => {
  // Rooms
  await press("Region");
  await submit("Make it", { Name: "The Fen", "Its first room": "The Jetty" });
  await opened("The Jetty");
  await drag("The Jetty", 1.4, 0);
  await submit("Dig", { Name: "The Boathouse", Description: "It smells of {red}tar{/}." });
  await opened("The Boathouse");
  // A slow click, which also ends an edit and so has the map drawn again.
  await field("Description").fill("It smells of {red}tar{/}. It leaks.");
  await shown().getByRole("button", { name: "Dig north" }).click({ delay: 300 });
  await submit("Dig", { Name: "The Loft" });
  await opened("The Loft");

  // Door
  await page.getByRole("link", { name: "Exit north from The Boathouse" }).click();
  await press("Make it a door");
  await saved(() => field("Locked").check());
  await pick("Key", "a brass key", "New item");
  await saved(() => submit("Make it", {}));
  await page.getByRole("link", { name: "Locked door north from The Boathouse" }).waitFor();

  // Shop
  await room("The Jetty").click();
  await opened("The Jetty");
  await pick("Add a character", "the ferryman", "New character");
  await submit("Make it", {});
  await shown().getByRole("link", { name: "the ferryman" }).click();
  await opened("the ferryman");
  await press("Keeps a shop");
  await pick("Add to Stock", "an eel pie", "New item");
  await submit("Make it", { Value: "3" });
  await shown().getByRole("link", { name: "an eel pie" }).waitFor();
  await pick("Add to Stock", "a brass key", "brass_key");
  await page.locator(".chip", { hasText: "a brass key" }).getByText("not for sale").waitFor();
  assert.equal(await page.getByText("not for sale").count(), 1);

  // Quest
  const quests = path.join(folder, "data/quests.yaml");
  const questsBefore = fs.readFileSync(quests, "utf8");
  await tab("Quests");
  await press("New quest");
  await submit("Begin", { Name: "Up the Loft" });
  await press("Save");
  await page.getByText("with no steps").waitFor();
  await field("Text").fill("Look in the loft.");
  await field("Add a detail").first().selectOption("visit");
  await pick("Visit", "The Loft", "fen/loft");
  await field("XP").fill("5");
  await press("Save");
  await page.getByText("Saved. A conversation can now start it.").waitFor();
  assert.equal(
    fs.readFileSync(quests, "utf8"),
    `${questsBefore}\nup_the_loft:\n  name: Up the Loft\n  steps:\n    - {text: Look in the loft., visit: fen/loft}\n  auto_finish: true\n  rewards: {xp: 5}\n`,
  );

  assert.doesNotMatch(await bob.ask("reload", "Reloaded"), /warning: "visit"/);
  writeFiles(folder, { "data/quests.yaml": `${fs.readFileSync(quests, "utf8")}lost:\n  steps: [{text: Go., visit: fen/attic}]\n` });
  assert.match(await bob.ask("reload", "Reloaded"), /"fen\/attic", but there is no such/);

  // Conversation
  await tab("People & things");
  await press("Write a conversation");
  await pick("A quest that they offer", "loft", "Up the Loft");
  await submit("Write it", { "Their greeting": "Crossing?", "How they ask": "Something is in my loft." });
  await shown().getByRole("group", { name: "start" }).getByRole("button", { name: "+ answer" }).click();
  await field("The player says").fill("Busy?");
  await field("Add an effect").selectOption("The player gets");
  await pick("The player gets", "an eel pie", "eel_pie");
  await field("Add a condition").selectOption("Quest not started");
  await pick("Quest not started", "Bail the Boat", "New quest");
  await page.getByRole("dialog", { name: "A new quest" }).waitFor();
  await submit("Make it", { Text: "Bail." });
  await shown().getByRole("link", { name: "Bail the Boat" }).waitFor();
  await field("Then").selectOption("Go to a new view…");
  await field("They say").fill("Never.");
  await press("Save");
  await submit("Write it, and save", {});
  await page.getByText("Saved dialogs/ferryman.json.").waitFor();

  // Play
  await tab("Map");
  await opened("The Jetty");
  await press("Go here");
  await story().filter({ hasText: "ferryman" }).waitFor();
  await play("list", "eel pie");
  await play("talk ferryman", "Crossing?");
  await play("2", "Never.");
  await play("items", /carrying[^]*eel pie/);
  await play("talk ferryman", "Can I help?");
  await play("1", "Something is in my loft.");
  await play("1", "Look in the loft.");
  await play("east", "It smells of tar.");
  await play("open north", "locked");
  await play("get key", "You pick up");
  await play("unlock north", "You unlock");
  await play("open north", "You open");
  await play("north", "Quest complete: Up the Loft");
  await room("The Loft").getByText("Ada").waitFor();

  await room("The Loft").click();
  await opened("The Loft");
  await press("Delete…");
  await page.locator("dialog[open]").getByText("data/quests.yaml").waitFor();
  await submit("Cancel", {});

  // Files
  await press("Closed to players");
  await saved(() => field("Open to players").check());
  await bob.ask("goto fen/jetty", "ferryman");
  await press("Write it to files");
  await story().filter({ hasText: "fen.built.yaml" }).waitFor();
  const { status, stderr } = mudlark(["check", folder]);
  assert.equal(status, 0, stderr);
});

test("a form keeps what is typed, never overwrites another's edit, and is undone", async () => {
  await page.evaluate(() => (location.hash = "#map/town/market"));
  await opened("The Market");
  await field("Description").fill("Mine.");
  // Leaving the page may end the edit, which must not save it here.
  await page.route("**/studio/api/build", (route) => route.fulfill({ status: 422, json: { error: "Not now." } }));
  await page.reload();
  await page.unrouteAll();
  await page.getByText("You typed this earlier").waitFor();
  assert.equal(await field("Description").inputValue(), "Mine.");

  // Conflict
  await bob.ask("describe town/market Theirs.", "Changed");
  await press("Save it");
  await page.locator("blockquote", { hasText: "Theirs." }).waitFor();
  await bob.ask("goto town/market", "Theirs.");
  await saved(() => press("Keep mine"));
  await bob.ask("look", "Mine.");
  await press("Undo");
  await page.waitForFunction(() => document.querySelector(".inspector textarea").value === "Theirs.");
  await press("revert");
  await page.waitForFunction(() => document.querySelector(".inspector textarea").value.length > 20);
});

test("two people's changes to one quest, and to one list, are both kept", async () => {
  const quests = path.join(folder, "data/quests.yaml");
  await page.evaluate(() => (location.hash = "#quests/up_the_loft"));
  await field("XP").fill("6");
  const theirs = fs.readFileSync(quests, "utf8").replace("Look in the loft.", "Climb.");
  fs.writeFileSync(quests, theirs);
  await press("Save");
  await submit("Keep both", {});
  await page.getByText("Saved. A conversation can now start it.").waitFor();
  assert.equal(fs.readFileSync(quests, "utf8"), theirs.replace("{xp: 5}", "{xp: 6}"));

  await page.evaluate(() => (location.hash = "#things/character/baker"));
  await field("Add to Stock").fill("tonic");
  await page.getByRole("option", { name: "a bottle of tonic" }).waitFor();
  await bob.ask("modifyattribute character:baker stock [pie, flask]", /(baker|stock).*\n/i);
  await field("Add to Stock").press("Enter");
  await press("Combine them…");
  await saved(() => submit("Keep both", {}));
  assert.deepEqual(await shown().locator(".chips a").evaluateAll((links) => links.map(({ title }) => title)), ["pie", "flask", "tonic"]);

  await press("Keeps a shop");
  await shown().locator("h3:text('Behaviour') + .origin").getByRole("button", { name: "revert" }).click();
  await shown().getByRole("button", { name: "Keeps a shop", pressed: true }).waitFor();
  await tab("Map");
});

test("a pop-up's text outlasts a reload, and a slow map leaves the address alone", async () => {
  await press("Region");
  await field("Name").fill("The Moor");
  let answer;
  const slow = new Promise((resolve) => (answer = resolve));
  await page.route("**/studio/api/regions", (route) => slow.then(() => route.continue()));
  await page.evaluate(() => history.replaceState(null, "", "/studio"));
  await Promise.all([page.waitForRequest("**/studio/api/regions"), page.reload()]);
  await page.getByText("What you typed in “A new region” is kept").waitFor();
  await tab("Quests");
  answer();
  await page.unrouteAll({ behavior: "wait" });
  await shown().getByRole("link", { name: "Up the Loft" }).waitFor();
  assert.match(page.url(), /#quests$/);

  await tab("Map");
  for (const name of ["The Moor", ""]) {
    await press("Region");
    assert.equal(await field("Name").inputValue(), name);
    await submit("Cancel", {});
  }
});

test("the overview shows who is on, reports, and script errors at their lines", async () => {
  await bob.ask("typo <b>Markit</b>", /\n/);
  await bob.ask("boom", "bang");
  await tab("Overview");
  await page.getByRole("region", { name: "Who is on" }).getByRole("link", { name: "The Market" }).waitFor();
  await page.getByText("<b>Markit</b>").waitFor();
  // Overview
  await press("Done");
  await page.getByRole("region", { name: "Reports" }).getByText("None is open.").waitFor();
  await page.getByRole("link", { name: "commands/boom.lua:3" }).first().click();
  await page.waitForURL(/#files\/commands\/boom\.lua/);
});
