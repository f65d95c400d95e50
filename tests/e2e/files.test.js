// mudlark new, check and messages, and renames, on real folders.
import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { makeFolder, mudlark, starterWorld, startServer, writeFiles } from "./support.js";

const SMALL = {
  "world.yaml": "start: town/square\n",
  "regions/town.yaml": "rooms:\n  square:\n",
};

test("stock prints the files that a world may copy", () => {
  assert.match(mudlark(["stock"]).stdout, /^stock\/doors\/logics\/door\.lua$/m);
  const { stdout } = mudlark(["stock", "logics/door.lua"]);
  assert.match(stdout, /return door\n$/);
  assert.equal(mudlark(["stock", "stock/doors/logics/door.lua"]).stdout, stdout);
  assert.match(mudlark(["stock", "messages.yaml"]).stderr, /several kits have/);
  assert.match(mudlark(["stock", "door"]).stderr, /stock has no door/);
});

test("a new world has no faults", () => {
  const { status, stdout } = mudlark(["check", starterWorld()]);
  assert.equal(stdout, "No faults.\n");
  assert.equal(status, 0);
});

test("new writes nothing where it would overwrite", () => {
  const folder = makeFolder({ "regions/town.yaml": "mine" });
  const { status, stderr } = mudlark(["new", folder]);
  assert.equal(status, 1);
  assert.match(stderr, /regions\/town.yaml already exists/);
  assert.deepEqual(fs.readdirSync(folder), ["regions"]);
  assert.equal(fs.readFileSync(path.join(folder, "regions/town.yaml"), "utf8"), "mine");
});

test("check fails on an error, and names its file and line", () => {
  const folder = makeFolder({ ...SMALL, "templates/a.yaml": "items:\n  coin: {nme: a coin}\n" });
  const { status, stdout } = mudlark(["check", folder]);
  assert.equal(status, 1);
  assert.match(stdout, /^templates\/a.yaml:2: unknown key "nme" .* did you mean "name"\?$/m);
});

test("check names a folder that is not there", () => {
  const { status, stdout } = mudlark(["check", path.join(makeFolder(), "nowhere")]);
  assert.equal(status, 1);
  assert.match(stdout, /nowhere: cannot be read: No such file/);
});

test("files that seem meant for the world get a warning, and others none", () => {
  const stray = ["regions/a.yaml.txt", "regions/b.YAML", "mesages.yaml", "docks.yaml"];
  const harmless = ["README.md", "regions/notes.md", "regions/town.yaml~", "regions/.#town.yaml"];
  const files = [...stray, ...harmless, "template/a.yaml", "regions/_old/a.yaml"];
  const folder = makeFolder({ ...SMALL, ...Object.fromEntries(files.map((name) => [name, "["])) });
  const { status, stdout } = mudlark(["check", folder]);
  const warned = [...stdout.matchAll(/^(.*): warning: not read/gm)].map((match) => match[1]);
  assert.deepEqual(warned.sort(), [...stray, "template"].sort());
  assert.equal(status, 0);
});

test("UTF-16, and an accent stored apart in a file's name, read as usual", () => {
  const folder = makeFolder({
    "world.yaml": "start: caf\u00e9/\u706b\n",
    "regions/cafe\u0301.yaml": Buffer.from("\ufeffrooms:\r\n  \u706b:\r\n", "utf16le"),
  });
  assert.equal(mudlark(["check", folder]).stdout, "No faults.\n");
});

test("a file past the size limit is refused", () => {
  const folder = makeFolder({ ...SMALL, "regions/huge.yaml": "" });
  fs.truncateSync(path.join(folder, "regions/huge.yaml"), 64 * 2 ** 20 + 1);
  assert.match(mudlark(["check", folder]).stdout, /huge.yaml: larger than 64 MiB/);
});

test("the default messages pass the check", () => {
  const folder = makeFolder(SMALL);
  writeFiles(folder, { "messages.yaml": mudlark(["messages"]).stdout });
  assert.equal(mudlark(["check", folder]).stdout, "No faults.\n");
});

test("a room and a template renamed between runs keep their state, and spawn no more", async () => {
  const files = (room, item, roomWas, itemWas) => ({
    "world.yaml": `start: town/${room}\n`,
    "regions/town.yaml": `rooms:
      ${room}:
        was: [${roomWas}]
        exits: {up: ${room}}
        spawns: {item: ${item}, quantity: 9}`,
    "templates/a.yaml": `items: {${item}: {plural: ${item}s, stackable: true, was: [${itemWas}]}}`,
  });
  const folder = makeFolder(files("square", "coin", "", ""));
  let server = await startServer(folder);
  await (await server.join("Ada")).ask("get 2 coins", "2 coins");
  await server.stop();

  writeFiles(folder, files("plaza", "groat", "square", "coin"));
  for (const name of ["Bram", "Cleo"]) {
    server = await startServer(folder);
    const player = await server.join(name);
    await player.ask("say ready", "You say");
    const seen = await player.ask("listitems", /groats.*\n/);
    assert.match(seen, /\b7 groats\W*$/);
    assert.doesNotMatch(seen, /9|coin/);
    await server.stop();
    assert.doesNotMatch(server.log.text, /dormant/);
  }
});
