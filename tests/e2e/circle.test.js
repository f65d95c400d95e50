import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { PASSWORD, makeFolder, mudlark, startServer, writeFiles } from "./support.js";

const TBAMUD = "../shared/data/circle/tbamud";

function imported(source) {
  const world = path.join(makeFolder(), "world");
  const { status, stderr } = mudlark(["import", "circle", source, world]);
  assert.equal(status, 0, stderr);
  return world;
}

function zonesOf(source, zones) {
  const names = ["zon", "wld", "mob", "obj", "shp", "trg"]
    .flatMap((part) => zones.map((zone) => `${part}/${zone}.${part}`))
    .filter((name) => fs.existsSync(`${source}/${name}`));
  return makeFolder(
    Object.fromEntries(names.map((name) => [name, fs.readFileSync(`${source}/${name}`)])),
  );
}

test("a warrior and a mage reach level 3 in Midgaard", { skip: !fs.existsSync(TBAMUD) }, () => {
  const world = imported(zonesOf(TBAMUD, [0, 5, 30, 31, 186]));
  writeFiles(world, {
    "logics/adventure.lua": fs.readFileSync("tests/import/adventure.lua"),
    "tests/adventure.story": fs.readFileSync("tests/import/adventure.story"),
  });
  const { status, stdout, stderr } = mudlark(["test", world]);
  assert.equal(status, 0, stdout.slice(-4000) + stderr);
});

test("create makes a warrior at once, and the menu asks", async () => {
  const server = await startServer(imported("tests/import/area"));
  const ann = await server.join("Ann");
  await ann.ask("score", /Class: warrior[^]*\d+hp 100mp \d+mv> /);
  const zoe = server.connect();
  for (const line of ["new", "Zoe", PASSWORD, PASSWORD, "1"]) zoe.send(line);
  await zoe.ask("Zoe", "Choose your sex.");
  await zoe.ask("female", "Choose your class.");
  await zoe.ask("thief", "Zoe is ready.");
  await zoe.ask("1", "Exits:");
  await zoe.ask("abilities", "backstab: 10%");
  await server.stop();
});
