import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { NEEDS_TBAMUD, TBAMUD, imported, passes } from "./import-support.js";
import { addAccount, makeFolder, mudlark, startServer, writeFiles } from "./support.js";

const AREA = "tests/import/area";
const TOWN = "tests/import/town";

function filesIn(folder) {
  const names = fs.readdirSync(folder, { recursive: true }).sort();
  const files = names.filter((name) => fs.statSync(path.join(folder, name)).isFile());
  return Object.fromEntries(
    files.map((name) => [name, fs.readFileSync(path.join(folder, name), "utf8")]),
  );
}

function play(world, story) {
  writeFiles(world, { "tests/play.story": fs.readFileSync(`tests/import/${story}.story`) });
  passes(world);
}

test("an area becomes a world that has no faults and can be played", () => {
  const { world, stdout } = imported(AREA);
  assert.match(stdout, /^ {2}4 of 4 rooms\n {2}4 of 4 mobs\n {2}7 of 7 objects$/m);
  assert.match(stdout, /2 triggers/);
  assert.doesNotMatch(stdout, /warning/);
  assert.match(filesIn(world)["import-report.txt"], /10\.zon:13: reset past its limit/);
  assert.equal(mudlark(["check", world]).stdout, "No faults.\n");
  play(world, "eelford");
});

test("it is served over telnet", async () => {
  const server = await startServer(imported(AREA).world);
  const ann = await server.join("Ann");
  assert.match(ann.text, /A line of red stakes/);
  await ann.ask("north", "The miller is weighing sacks.");
  await ann.ask("buy oatcake", "15 gold coins");
  await server.stop();
});

test("the files read alike however they were saved", () => {
  const yaml = (source) => ({ ...filesIn(imported(source).world), "import-report.txt": "" });
  const expected = yaml(AREA);
  for (const save of [
    (text) => Buffer.from(text.replaceAll("\n", "\r\n") + "\x1a", "latin1"),
    (text) => text.replaceAll("\n", "\r"),
    (text) => `\ufeff${text.replaceAll("\n", " \n").trimEnd()}`,
    (text) => Buffer.from(`\ufeff${text}`, "utf16le"),
  ]) {
    const files = Object.entries(filesIn(AREA)).map(([name, text]) => [name, save(text)]);
    assert.deepEqual(yaml(makeFolder(Object.fromEntries(files))), expected, `${save}`);
  }
});

test("only what the index lists is read, and the rest is mentioned", () => {
  const source = makeFolder({
    ...filesIn(AREA),
    "wld/index": "10.wld\n12.wld\n../mob/10.mob\nbig.wld\n$\n",
    "wld/big.wld": " ".repeat(16 * 2 ** 20 + 1),
    "trg/10.trg": "$~\n",
  });
  fs.rmSync(`${source}/obj/index`);
  const { world, stdout } = imported(source, "--keep-going");
  assert.match(stdout, /^LOST: 3 of \d+ files\n/);
  const report = filesIn(world)["import-report.txt"];
  for (const line of [
    /wld\/11\.wld: warning: not in the index/,
    /wld\/index:2: warning: "12\.wld" is left out: No such file/,
    /wld\/index:3: .* not in this folder/,
    /wld\/index:4: .* larger than 16 MiB/,
    /obj\/index: .* every \.obj file is read/,
    /10\.wld:\d+: warning: a trigger is left out: there is no trigger 1000/,
    /3 of 3 rooms\n.*\n {2}7 of 7 objects/,
  ])
    assert.match(report, line);
  assert.equal(mudlark(["check", world]).status, 0);
});

test("nothing is overwritten, and nothing is written for a folder that is no world", () => {
  const mine = { "regions/far_bank.yaml": "name: Mine\n" };
  const world = makeFolder(mine);
  const refused = mudlark(["import", "circle", AREA, world]);
  assert.equal(refused.status, 1);
  assert.match(refused.stderr, /far_bank\.yaml already exists, so nothing was written/);
  const empty = mudlark(["import", "circle", makeFolder(), world]);
  assert.equal(empty.status, 1);
  assert.match(empty.stderr, /no folder "wld"/);
  assert.equal(mudlark(["import", "rom", AREA, world]).status, 2);
  assert.deepEqual(filesIn(world), mine);
});

test("shops, quests, resets, special procedures and the texts of lib carry over", () => {
  const { world, stdout } = imported(TOWN);
  assert.match(stdout, /1 socials, 2 help topics and 2 sets of combat messages/);
  assert.match(Object.values(filesIn(world)).join(), /for any \$s\./);
  assert.equal(mudlark(["check", world]).stdout, "No faults.\n");
  play(world, "town");
});

test("the old greeting is shown, and an edit of the special procedures takes at a reload", async () => {
  const { world } = imported(TOWN);
  addAccount(world, "Ann");
  const server = await startServer(world);
  const ann = await server.join("Ann", "connect");
  assert.match(ann.text, /TOWN[^]*Type your name/);
  assert.doesNotMatch(ann.text, /Who goes there/);
  await ann.ask("east", "The Inn");
  await ann.ask("offer", "The landlady tells you");
  writeFiles(world, { "data/specials.yaml": "inn: {logics: [innkeeper], mobs: [3051]}\n" });
  await ann.ask("reload", /reloaded/i);
  await ann.ask("offer", "The warden tells you");
  await server.stop();
});

test("a wholesale loss comes first, and nothing is written unless told", () => {
  const files = filesIn(AREA);
  const mobs = files["mob/10.mob"].replaceAll(/\d+d\d+/g, "lots");
  const source = makeFolder({ ...files, "mob/10.mob": mobs });
  const world = path.join(makeFolder(), "world");
  const { status, stdout, stderr } = mudlark(["import", "circle", source, world]);
  assert.equal(status, 1);
  assert.match(stdout, /^LOST: 4 of 4 mobs\n/);
  assert.equal(stdout.match(/mob \d+ is left out: expected level.*and 3 more like it/g).length, 1);
  assert.match(stderr, /nothing was written.*--keep-going/);
  assert.ok(!fs.existsSync(world));
  assert.match(imported(source, "--keep-going").stdout, /^LOST[^]* 0 of 4 mobs/);
});

test("text in another encoding is refused until that is named", () => {
  const koi8 = Buffer.from("f4c9c8c1d120d0cfccd1cec120d520d3d4c1d2cfcac4cfd2cfc7c9", "hex");
  const room = [Buffer.from("#1\n"), koi8, Buffer.from("~\n~\n0 0 0\nS\n$\n")];
  const source = makeFolder({ "wld/0.wld": Buffer.concat(room) });
  const attempt = (...options) =>
    mudlark(["import", "circle", source, path.join(makeFolder(), "world"), ...options]);
  assert.match(attempt().stderr, /0\.wld:2: the text is not in UTF-8 or Latin-1.*--encoding/);
  assert.match(attempt("--encoding", "CP1251").stderr, /the text is not in CP1251/);
  assert.equal(attempt("--encoding", "runes").status, 2);
  const files = filesIn(imported(source, "--encoding", "KOI8-R").world);
  assert.match(files["regions/zone_0.yaml"], /room_1:\n +name: Тихая поляна/);
});

test("tbaMUD's world can be played, and walked with no script error", NEEDS_TBAMUD, () => {
  const { world, stdout } = imported(TBAMUD);
  assert.match(stdout, /12700 of 12700 rooms\n {2}3705 of 3705 mobs\n {2}4765 of 4765 objects/);
  assert.ok(stdout.split("\n").length < 32, stdout);
  const walk = Array.from({ length: 1270 }, (_, i) => `Bot: roam${i % 50 ? "" : "\nwait 1s"}`);
  writeFiles(world, {
    "commands/roam.lua": fs.readFileSync("tests/import/walk.lua"),
    "tests/walk.story": [...walk, "Bot sees: 12700 rooms, most by exits."].join("\n"),
  });
  play(world, "midgaard");
});
