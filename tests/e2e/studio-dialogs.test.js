// A writer edits a conversation as a graph, and the file changes only as they changed it.
import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { Source } from "../../web/studio/dialogs/source.js";
import { renameView } from "../../web/studio/dialogs/views.js";
import { launchBrowser } from "./browser.js";
import { openStudio } from "./studio-support.js";
import { addAccount, starterWorld, startServer } from "./support.js";

test("edits keep comments, repeated keys, order and layout", () => {
  const edited = (text, edit) => {
    const source = new Source(text);
    edit(source);
    return source.text;
  };
  assert.equal(edited('{"2": 1, "a": 1, /* x */ "a": "b\nc",}', (s) => s.put(["a"], 3)), '{"2": 1, "a": 1, /* x */ "a": 3,}');
  assert.equal(edited('{\n\t"a": 1 // why\n}', (s) => s.put(["b", "c"], 2)), '{\n\t"a": 1, // why\n\t"b": {"c": 2}\n}');
  assert.equal(edited('{\n  "a": 1, // why\n  "b": 2\n}', (s) => s.remove(["b"])), '{\n  "a": 1 // why\n}');
  assert.equal(edited('{"a": 1, "b": 2, "a": 3}', (s) => s.remove([0])), '{"b": 2, "a": 3}');
  assert.equal(edited("[\n  1,\n  // two\n  2\n]", (s) => s.raise([], 1)), "[\n  // two\n  2,\n  1\n]");
  const linked = '{"2": {"choices": [{"view": 2, "condition": {"visits_min": {"2": 2}}}]}}';
  assert.equal(edited(linked, (s) => renameView(s, "2", "b")), '{"b": {"choices": [{"view": "b", "condition": {"visits_min": {"b": 2}}}]}}');
  assert.throws(() => new Source('{\n"a": 1\n"b": 2}'), /Line 3/);
});

test("an answer that starts a quest is written, tried, and saved beside an edit made on disk", async (t) => {
  const problems = [];
  const folder = starterWorld();
  const file = path.join(folder, "dialogs/warden.json");
  const before = fs.readFileSync(file, "utf8");
  addAccount(folder, "Ada", "builder");
  const [server, browser] = await Promise.all([startServer(folder), launchBrowser()]);
  t.after(() => Promise.all([browser.close(), server.stop()]));
  const page = await openStudio(browser, server, problems, "Ada");
  const press = (name) => page.getByRole("button", { name }).last().click();
  const field = (label) => page.getByLabel(label, { exact: true });

  await page.getByRole("link", { name: "Conversations" }).click();
  await page.getByRole("combobox", { name: "Conversation", exact: true }).selectOption("warden");
  await page.getByRole("group", { name: "directions" }).getByRole("button", { name: "+ answer" }).click();
  await page.keyboard.type("Any work?");
  for (const [menu, rule] of [["Add an effect", "Start a quest"], ["Add a condition", "Quest not started"]]) {
    await field(menu).selectOption(rule);
    await page.getByRole("button", { name: "begins here" }).click();
    await press("Save");
    await page.getByText(`“${rule}” is empty`).waitFor();
    await press("directions, answer 2");
    await field(rule).fill("rats");
    await page.locator(".options").getByRole("option").first().click();
  }
  await press("Try it");
  await press("2) Any work?");
  await page.getByRole("log").getByText(/^Quest started: [A-Z]/).waitFor();

  await page.reload();
  await page.getByRole("button", { name: "Any work?" }).waitFor();
  const theirs = before.replace("They float", "They sink");
  fs.writeFileSync(file, theirs);
  await press("Save");
  await page.getByText("another_pass › Text: They sink").waitFor();
  await press("Keep both");
  await page.getByText("Saved dialogs/warden.json.").waitFor();
  const added = '{"text": "Any work?", "exit": true, "start_quest": "rats", "condition": {"quest_new": "rats"}}';
  assert.equal(fs.readFileSync(file, "utf8"), theirs.replace('{"text": "Thank you.", "exit": true}', `${added},\n      $&`));

  await page.getByRole("button", { name: "Any work?" }).click();
  await field("The player says").fill("Any jobs?");
  await field("Wait before it can be picked again").fill("soon");
  await press("Save");
  await page.getByText("“Wait before it can be picked again” takes a time").waitFor();
  await field("Wait before it can be picked again").fill("5m");
  fs.writeFileSync(file, fs.readFileSync(file, "utf8").replace("Any work?", "Any tasks?").replace("Thank you.", "Thanks."));
  await press("Save");
  await page.getByRole("radio", { name: "Theirs Any tasks?" }).check();
  await press("Save with these");
  await page.getByRole("button", { name: "Save", exact: true, disabled: true }).waitFor();
  assert.ok(await page.getByRole("button", { name: "Undo" }).isDisabled(), "it would take out their changes");
  assert.match(fs.readFileSync(file, "utf8"), /"Any tasks\?".*"every": "5m"},\n +{"text": "Thanks."/);

  await page.locator(".toolbar").getByRole("button", { name: "Delete" }).click();
  await press("Delete");
  await page.locator("dialog").getByRole("link", { name: "the warden" }).waitFor();
  await press("Cancel");

  await press("History");
  await page.locator("dialog select").selectOption({ index: 1 });
  await page.locator("dialog del").getByText("Any tasks?").first().waitFor();
  await press("Put it in the editor");
  await page.getByRole("button", { name: "Any tasks?" }).waitFor({ state: "detached" });

  await page.evaluate(() => (location.hash = "#quests/rats"));
  await press("Delete…");
  await press("Delete");
  await page.getByText(/First take it out of: .*dialogs.innkeeper/).waitFor();
  assert.deepEqual(problems.filter((problem) => !/status of 4(09|22)/.test(problem)), []);
});
