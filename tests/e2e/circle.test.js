import fs from "node:fs";
import { test } from "node:test";
import { NEEDS_TBAMUD, TBAMUD, imported, passes } from "./import-support.js";
import { PASSWORD, makeFolder, startServer, writeFiles } from "./support.js";

function zonesOf(source, zones) {
  const names = ["zon", "wld", "mob", "obj", "shp", "trg"]
    .flatMap((part) => zones.map((zone) => `${part}/${zone}.${part}`))
    .filter((name) => fs.existsSync(`${source}/${name}`));
  return makeFolder(
    Object.fromEntries(names.map((name) => [name, fs.readFileSync(`${source}/${name}`)])),
  );
}

test("a warrior and a mage reach level 3 in Midgaard", NEEDS_TBAMUD, () => {
  const { world } = imported(zonesOf(TBAMUD, [0, 5, 30, 31, 186]));
  writeFiles(world, {
    "logics/adventure.lua": fs.readFileSync("tests/import/adventure.lua"),
    "tests/adventure.story": fs.readFileSync("tests/import/adventure.story"),
  });
  passes(world);
});

test("create makes a warrior at once, and the menu asks", async () => {
  const server = await startServer(imported("tests/import/area").world);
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
