import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { makeFolder, mudlark, startServer } from "./support.js";

const ferryman = "docs/builders/dialogs/ferryman.json";
const trinity = "../shared/data/dialog";

function play(file, lines, options = []) {
  const { status, stdout, stderr } = mudlark(["dialog", "play", file, ...options], lines.join("\n"));
  assert.equal(status, 0, stderr);
  return stdout;
}

function fileOf(content) {
  return path.join(makeFolder({ "d.json": content }), "d.json");
}

function worldWith(dialog, files = {}) {
  return makeFolder({
    "world.yaml": "{name: W, start: r/bank, players: [hero]}",
    "regions/r.yaml": `rooms:
  bank: {name: Bank, exits: {east: bank}, spawns: [{character: ferryman}, {character: rat}]}`,
    "regions/island.yaml": "rooms: {jetty: {name: The Jetty, exits: {west: r/bank}}}",
    "templates/t.yaml": `
items: {coin: {name: a coin, plural: coins, stackable: true}, oar: {name: an oar}}
characters:
  hero: {name: a hero, attributes: {hp: 100}, items: {oar: 1}}
  rat: {name: a rat, attributes: {hp: 1}}
  ferryman: {name: the ferryman, dialog: ferryman, logics: [${files["logics/ferry.lua"] ? "ferry" : ""}]}`,
    "dialogs/ferryman.json": dialog,
    ...files,
  });
}

test("check gives file and line, and fails only for an error", () => {
  assert.equal(mudlark(["dialog", "check", ferryman]).stdout, "No faults.\n");
  const warned = mudlark(["dialog", "check", fileOf('{"1": {"text": "a",\n"exit": true, "txet": 1}}')]);
  assert.equal(warned.status, 0);
  assert.match(warned.stdout, /d\.json:2: warning: unknown key "txet"/);
  for (const tool of ["check", "graph", "play"]) {
    const broken = mudlark(["dialog", tool, fileOf('{"1": {\n"text" "a"}}')]);
    assert.equal(broken.status, 1);
    assert.match(broken.stdout + broken.stderr, /d\.json:2: expected a colon/);
  }
  assert.match(mudlark(["dialog", "check", "absent.json"]).stdout, /absent\.json: cannot be read/);
  assert.equal(mudlark(["dialog", "graph"]).status, 2);
});

test("a file reads the same however it was saved", () => {
  const text = fs.readFileSync(ferryman, "utf8").replace("Crossing?", "Über\nfahrt?");
  const graph = (content) => mudlark(["dialog", "graph", fileOf(content)]).stdout;
  const clean = graph(text);
  assert.match(clean, /Über\\nfahrt[^]*if has_item oar 1/);
  const windows = `\uFEFF${text.replaceAll("\n", "\r\n")}`;
  for (const saved of [windows, Buffer.from(windows, "utf16le"), text.normalize("NFD")])
    assert.equal(graph(saved), clean);
  const latin = mudlark(["dialog", "check", fileOf(Buffer.from(text, "latin1"))]);
  assert.match(latin.stdout, /d\.json:4: this is not UTF-8/);
});

test("play runs the guide's errand", () => {
  const shown = play(ferryman, ["1", "1", "talk", "item oar", "talk", "1", "talk", "1", "items"]);
  assert.match(shown, /^Ferryman: You'll be Player\. Crossing\?\n1\) Why the long face\?\n- {2}Take me/);
  assert.match(shown, /Any sign of it\?\n1\) Not yet[^]*1\) Here it is[^]*Bless you/);
  assert.match(shown, /You again[^]*\[Ferry "island"\][^]*carrying: 2 coin/);
});

test("play starts as its options say", () => {
  const condition = { has_flag: "f", has_item: { 7: 2 }, rep_min: 3, equals: { "npc.a.b": "c" } };
  const counter = { name: "k", target: "rat" };
  const choices = [
    { text: "All", condition, start_quest: "q", set_kill_counter: counter },
    { text: "Hunted", condition: { quest_active: "q", has_killed: "k" } },
  ];
  const file = fileOf(JSON.stringify({ 1: { text: "a" }, 2: { text: "b", choices } }));
  const options = "--view 2 --flag f --item 7=2 --standing 3 --set npc.a.b=c".split(" ");
  assert.match(play(file, ["1", "kill rat", "talk"], options), /1\) All[^]*Done[^]*2\) Hunted/);
  assert.doesNotMatch(play(file, [], options.slice(0, -2)), /All/);
  for (const bad of ["--item=8", "--item=7=0", "--standing=x", "--view=9", "--set=hp"])
    assert.equal(mudlark(["dialog", "play", file, bad]).status, 2, bad);
});

test("Trinity's files play to each of their ends", { skip: !fs.existsSync(trinity) }, () => {
  const kept = "--item=1";
  const plays = [
    ["sedius", "1", /Nichts! Ich schaue mich nur um\.\nYour talk/],
    ["sedius", "2", /You: \[Weg gehen\]\nYour talk/],
    ["jörn", "1", /\[start_journey "route1"\]\nYour talk/],
    ["jörn", "2", /You: \[Weg gehen\]\nYour talk/],
    ["gustav", "3 talk 2 3", /Hunger\.\nWenn Ihr[^]*is over[^]*Mein Bein[^]*is over\.\n$/],
    ["gustav", "1 1 talk 1 talk 2 talk 1 talk 2", /der Suche\nYour[^]*verhungern!\nYour[^]*You: Ok\nYour/],
    ["gustav", "2 1 1 talk 1 talk 1 items talk 1 talk 2", /Kräuter[^]*carrying: 3\n[^]*Kaufen\]\nYour[^]*Mithelfen\]\nYour/, kept],
    ["gustav", "2 2 1 talk 1 2", /Töricht[^]*Kürbis gegeben[^]*You: Sicherlich nicht\nYour/, kept],
  ];
  for (const [name, lines, expected, ...options] of plays)
    assert.match(play(`${trinity}/${name}.json`, lines.split(" "), options), expected);
});

test("progress survives SIGKILL, and a choice is never half done", async () => {
  const choice = {
    text: "Work",
    receive_item: "coin",
    reputation: 1,
    receive_skill: "rowing",
    set_flag: "hired",
    next_view: "2",
    view: "2",
  };
  const folder = worldWith(
    JSON.stringify({
      1: { text: "New here?", choices: [{ ...choice, once: true }] },
      2: { text: "Shift $Standing/${skills.rowing}/${flags.hired}.", choices: [choice] },
    }),
  );
  let confirmed = 0;
  for (let round = 0; round < 4; round++) {
    const server = await startServer(folder);
    const ada = await server.join("Ada", round ? "connect" : "create");
    const opening = await ada.ask("talk ferryman", "1) Work");
    if (round) {
      const shifts = Number(/Shift (\d+)\/\1\/true/.exec(opening)?.[1]);
      assert.ok(shifts >= confirmed, `${confirmed} were confirmed, but now: ${opening}`);
      await ada.ask("items", ` ${shifts} coins`);
      confirmed = shifts;
    }
    await ada.ask("1\r\n".repeat(400), `Shift ${confirmed + 20 + 50 * round}/`);
    await server.kill("SIGKILL");
    await ada.closed;
    confirmed = Number([...ada.text.matchAll(/Shift (\d+)\//g)].at(-1)[1]);
  }
});

test("the guide's script hears a signal, and a script that fails undoes the choice", async () => {
  const script = /```lua\n([^]*?)```/.exec(fs.readFileSync("docs/builders/dialogs.md", "utf8"))[1];
  const dialog = JSON.parse(fs.readFileSync(ferryman, "utf8"));
  dialog.start.choices.push({ text: "Sink.", provide_item: "oar", trigger: "go_under" });
  const failing = 'function ferry.go_under() error("a leak") end\nreturn ferry';
  const files = { "logics/ferry.lua": script.replace("return ferry", failing) };
  const server = await startServer(worldWith(JSON.stringify(dialog), files));
  const ada = await server.join("Ada");
  await ada.ask("talk", "3) Sink.");
  ada.send("3");
  await server.log.expect("a leak");
  await ada.ask("1\r\n1\r\ntalk", "1) Here it is.");
  await ada.ask("1\r\ntalk", "1) Take me over.");
  await ada.ask("1", /The Jetty[^]*Your talk with the ferryman is over/);
  await ada.ask("items", "carrying: 2 coins");
  await server.stop();
});
