import assert from "node:assert/strict";
import fs from "node:fs";
import { after, before, test } from "node:test";
import { launchBrowser } from "./browser.js";
import { until } from "./client-support.js";
import { request } from "./studio-client.js";
import { openStudio } from "./studio-support.js";
import { addAccount, makeFolder, mudlark, starterWorld, startServer, writeFiles } from "./support.js";

let folder, server, browser, page, token;
const problems = [];
const ask = (name, parameters) => request(server, token, name, parameters);
const onDisk = (path) => fs.readFileSync(`${folder}/${path}`, "utf8");
async function change(path, from, to) {
  const { text, version } = await ask("file_read", { path });
  return ask("file_save", { path, version, text: text.replace(from, to) });
}
const press = (name) => page.getByRole("button", { name, exact: true }).click();
async function openFile(path) {
  await page.evaluate((path) => (location.hash = `#files/${path}`), path);
  await page.locator(".toolbar").getByText(path, { exact: true }).waitFor();
}

before(async () => {
  folder = starterWorld();
  writeFiles(folder, { "templates/spare.yaml": "items:\n  crown: {name: a crown}\n" });
  addAccount(folder, "Ada");
  addAccount(folder, "Bea", "builder");
  [server, browser] = await Promise.all([startServer(folder), launchBrowser()]);
  page = await openStudio(browser, server, problems, "Bea");
  token = await page.evaluate(() => JSON.parse(sessionStorage.getItem("token")));
});
after(async () => {
  await browser.close();
  await server.stop();
  assert.deepEqual(problems.filter((problem) => !/status of 4(03|04|09|22)/.test(problem)), []);
});

test("a save changes only what was changed, and never overwrites", async () => {
  const path = "help/odd.txt";
  writeFiles(folder, { [path]: "\uFEFFone\r\n\ttwo\nthree" });
  assert.equal((await change(path, "one", "1")).status, 200);
  assert.equal(onDisk(path), "\uFEFF1\r\n\ttwo\nthree");
  assert.equal((await ask("file_save", { path, version: "", text: "x" })).status, 409);
  const [earlier] = (await ask("file_history", { path })).earlier;
  assert.equal((await ask("file_read", { path, earlier })).text, "one\n\ttwo\nthree");
});

test("a save keeps a file's encoding, line endings and mode", async () => {
  const wide = (text) => Buffer.from(`\uFEFF${text}`, "utf16le");
  const forms = {
    marked: (text) => Buffer.from(`\uFEFF${text}`),
    windows: (text) => Buffer.from(text.replaceAll("\n", "\r\n")),
    mac: (text) => Buffer.from(text.replaceAll("\n", "\r")),
    little: (text) => wide(text.replaceAll("\n", "\r\n")),
    big: (text) => wide(text).swap16(),
  };
  for (const [name, form] of Object.entries(forms)) {
    const file = `${folder}/help/${name}.txt`;
    fs.writeFileSync(file, form("café\n\n\ttwo\n"));
    fs.chmodSync(file, 0o640);
    assert.equal((await change(`help/${name}.txt`, "two", "2\n🐟")).status, 200);
    assert.deepEqual(fs.readFileSync(file), form("café\n\n\t2\n🐟\n"), name);
    assert.equal(fs.statSync(file).mode & 0o777, 0o640);
  }
  fs.writeFileSync(`${folder}/help/latin.txt`, "café\n", "latin1");
  assert.match((await ask("file_read", { path: "help/latin.txt" })).error, /save the file as UTF-8/);
  fs.rmSync(`${folder}/help/latin.txt`);
});

test("routes and a kit's player.lua can be edited too", async () => {
  assert.equal((await ask("file_save", { path: "routes/ping.lua", text: "return { GET = function() end }" })).status, 200);
  assert.equal((await fetch(`${server.url}world/ping`)).status, 200);
  assert.match((await ask("file_read", { path: "kits/mine/player.lua" })).error, /no file/);
});

test("a dialog can be tried while a story is being played", async () => {
  const path = (await ask("file_list", {})).files.find((each) => each.startsWith("dialogs/"));
  const story = { path: "tests/look.story", text: "Ann: look\n".repeat(2000) };
  const stories = [ask("story_run", story), ask("story_run", story)];
  assert.equal((await Promise.race(stories)).status, 429);
  assert.equal((await ask("dialog_play", { path, text: onDisk(path) })).status, 200);
  await Promise.all(stories);
});

test("a room that is built but not written is known to stories, checks and failed reloads", async () => {
  const ada = await server.join("Ada", "connect");
  await ada.ask("dig down crypt The Crypt", "Made room");
  const text = "Ann is a builder\nAnn: goto town/crypt\nAnn sees: The Crypt\n";
  assert.deepEqual(await ask("story_run", { path: "tests/crypt.story", text }), { status: 200, passed: true, report: "" });

  const quests = onDisk("data/quests.yaml");
  writeFiles(folder, { "data/quests.yaml": `${quests}down:\n  steps: [{text: A., visit: town/crypt}, {text: B., visit: town/attic}]\n` });
  const reports = [mudlark(["check", folder]).stdout];
  writeFiles(folder, { "modules/broken.lua": "(" });
  reports.push(mudlark(["check", folder]).stdout, await ada.ask("reload", /Nothing was/i));
  for (const report of reports) assert.deepEqual(report.match(/(?<=names ")[^"]+/g), ["town/attic"], report);
  assert.match(reports[1], /1 error, 1 warning/);
  fs.rmSync(`${folder}/modules/broken.lua`);
  writeFiles(folder, { "data/quests.yaml": quests });
});

test("a file that only building uses is not deleted", async () => {
  const path = "dialogs/gull.json";
  const { version } = await ask("file_save", { path, text: '{"start": {"text": "Kaa.", "exit": true}}' });
  await ask("build", { label: "", steps: [{ do: "set", kind: "character template", key: "gull", field: "dialog", text: "gull", seen: 0 }] });
  assert.deepEqual((await ask("file_delete", { path, version })).users.map(({ key }) => key), ["gull"]);
  await ask("undo");
  assert.equal((await ask("file_delete", { path, version })).status, 200);
});

test("what is past a limit of the studio is refused", async () => {
  const path = "tests/long.story";
  const refusal = async (...question) => (await ask(...question)).error;
  assert.match(await refusal("file_save", { path, text: "#".repeat(2 ** 20 + 1) }), /at most 1 MiB/);
  assert.match(await refusal("file_read", { path: `help/${"a".repeat(232)}.txt` }), /opens only/);
  assert.match(await refusal("file_read", { path: `help/${"a".repeat(231)}.txt` }), /no file/);
  assert.match(await refusal("build", { label: "x", steps: Array(51).fill({}) }), /up to 50 steps/);
  writeFiles(folder, { [path]: "#".repeat(2 ** 21 + 1) });
  assert.match(await refusal("file_read", { path }), /over 2 MiB/);
  fs.rmSync(`${folder}/${path}`);
  for (let i = 0, version = ""; i < 53; i++) ({ version } = await ask("file_save", { path, version, text: `# ${i}` }));
  assert.equal((await ask("file_history", { path })).earlier.length, 50);
});

test("errors, other files, links and admins' settings are refused", async () => {
  assert.equal((await change("regions/town.yaml", "north: inn", "north: nowhere")).status, 422);
  assert.doesNotMatch(onDisk("regions/town.yaml"), /north: nowhere/);
  fs.symlinkSync(`${makeFolder({ secret: "x" })}/secret`, `${folder}/help/link.txt`);
  assert.equal((await ask("file_read", { path: "help/link.txt" })).status, 422);
  fs.rmSync(`${folder}/help/link.txt`);
  for (const path of ["world.db", "help/../../x.txt"]) assert.equal((await ask("file_read", { path })).status, 403);
  assert.equal((await change("world.yaml", /$/, "registration: closed\n")).status, 403);
  assert.equal((await change("world.yaml", "keep_items: true", "keep_items: false")).status, 200);
});

test("faults show at their lines, text survives a reload, and stories run", async () => {
  await page.evaluate(() => (location.hash = "#files/regions/abbey.yaml:1"));
  await page.locator(".CodeMirror-line").first().click();
  await page.keyboard.press("Control+End");
  await page.keyboard.insertText("nmae: x");
  await page.locator(".fault").first().waitFor();
  await page.getByRole("button", { name: "New file" }).click();
  await page.getByLabel("Kind").last().selectOption("Story");
  await page.locator("dialog input").fill("hello");
  await page.getByRole("button", { name: "Create", exact: true }).click();
  await page.getByRole("button", { name: "Run", exact: true }).waitFor();
  await page.reload();
  await page.getByRole("button", { name: "Run", exact: true }).click();
  await page.getByText("tests/hello.story passed").waitFor();
  await page.getByRole("button", { name: "Save", exact: true }).click();
  await page.getByText("Saved tests/hello.story.").waitFor();
  assert.match(onDisk("tests/hello.story"), /Ann sees: hello/);
});

test("a dialog is played without being saved", async () => {
  const text = '{"start": {"text": "Well?", "choices": [{"text": "Yes.", "start_quest": "rats", "exit": true}]}}';
  assert.match((await ask("dialog_play", { path: "dialogs/new.json", text, lines: "1\n" })).report, /Well\?.*StartQuest/s);
});

test("a story that is recorded by playing passes", async () => {
  await openFile("tests/walk.story");
  await press("Record");
  await page.locator(".code").getByText("Bea: goto").waitFor();
  const box = page.frameLocator("#game").getByLabel("Command", { exact: true });
  await box.fill("look");
  await box.press("Enter");
  await page.locator(".code").getByText("Bea sees: Town Square", { exact: true }).waitFor();
  await press("Stop recording");
  await press("Run");
  await page.getByText("tests/walk.story passed").waitFor();
});

test("on a slow link, Record starts once, and only in the file where it was pressed", async () => {
  const held = [];
  await page.route(/story_start/, (route) => held.push(route));
  await openFile("tests/left.story");
  await press("Record");
  await openFile("tests/slow.story");
  await press("Record");
  await press("Record");
  await until(() => held.length === 3);
  const recorded = [];
  for (const route of held) {
    await route.continue();
    await (await route.request().response()).finished();
    await page.evaluate(() => fetch("/studio").then(() => {})); // by then the page has used the answer
    recorded.push(await page.locator(".code").getByText("Bea: goto").count());
  }
  assert.deepEqual(recorded, [0, 1, 1]);
  await press("Stop recording");
  await page.unroute(/story_start/);
});

test("a confined builder gets their own regions, and no way out of them", async () => {
  const ada = await server.join("Ada", "connect");
  await ada.ask("confine Bea abbey", /abbey/);
  assert.deepEqual((await ask("file_list")).files, ["regions/abbey.yaml"]);
  assert.equal((await ask("file_read", { path: "world.yaml" })).status, 403);
  const path = "regions/abbey.yaml";
  assert.equal((await change(path, /^/, "was: [elsewhere]\n")).status, 403);
  const portal = (from, to) => `portals:\n  hole:\n    paths: [{from: ${from}, direction: hole, to: ${to}}]\nrooms:`;
  assert.match((await change(path, "rooms:", portal("town/square", "nave"))).error, /leads from a room outside your regions/);
  assert.equal((await change(path, "rooms:", portal("nave", "town/square"))).status, 200);
  assert.match((await change(path, "from: nave", "from: town/inn")).error, /leads from a room outside your regions/);
  for (const spawn of ["- item: cupboard", "- {item: tonic}"]) {
    const indent = spawn.includes("{") ? 10 : 6;
    assert.match((await change(path, spawn, `- {item: crown}\n${" ".repeat(indent)}${spawn}`)).error, /No file places "crown"/);
  }
  assert.equal((await change(path, "{item: tonic}", "{item: coin}")).status, 200);
  assert.doesNotMatch(onDisk(path), /crown|town\/inn/);

  // A portal into their region that somebody else put in their file stays as it is.
  writeFiles(folder, { [path]: onDisk(path).replace("from: nave, direction: hole, to: town/square", "from: town/inn, direction: hole, to: nave") });
  await ada.ask("reload", "Reloaded");
  assert.equal((await change(path, /portals:[^]*?rooms:/, "rooms:")).status, 403);
  assert.equal((await change(path, /^/, "# Mine.\n")).status, 200);
});
