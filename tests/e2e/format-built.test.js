// format1-built/ holds building as format 1 stored it: saved and unsaved, taken back, and changed
// since by play. Its files are never written again.
import assert from "node:assert/strict";
import fs from "node:fs";
import { test } from "node:test";
import { makeFolder, startServer } from "./support.js";

async function visit(t, folder) {
  const server = await startServer(folder);
  t.after(() => server.kill());
  return { server, ada: await server.join("Ada", "connect") };
}

function copy() {
  const folder = makeFolder();
  fs.cpSync(new URL("format1-built", import.meta.url), folder, { recursive: true });
  fs.renameSync(`${folder}/database`, `${folder}/world.db`);
  return folder;
}

test("what was built in format 1 shows as it did, and can be undone and saved", async (t) => {
  const folder = copy();
  await (await visit(t, folder)).server.stop();
  const { server, ada } = await visit(t, folder);
  const square = await ada.ask("inspect here", "an oar");
  assert.match(square, /name: "New Square" \(built in the game\)/);
  assert.match(square, /up: room town\/loft \(built in the game\)/);
  assert.match(square, /down: room town\/cellar \(built in the game, saved\)/);
  assert.doesNotMatch(square, /noise|shed/);
  await ada.ask("inspect inn", 'name: "Inn" (file)');
  await ada.ask("inspect item:crate", /weight: 2 \(.*box/);
  await ada.ask("inspect up", "closed: false (set in play)");
  await ada.ask("inspect north", "closed: false (set in play)"); // play gave it the file's value

  await ada.ask("undo\r\ninspect here", 'name: "Old Square" (built in the game)');
  await ada.ask("saveregion", "Wrote");
  await server.stop();
  const saved = fs.readFileSync(`${folder}/regions/town.built.yaml`, "utf8");
  assert.match(saved, /Old Square[^]*gate:\s+attributes:\s+closed: true/);
  assert.doesNotMatch(saved, /Saved Inn|shed/);
});

test("a built file that format 1 had loaded can be recovered", async (t) => {
  const folder = copy();
  await (await visit(t, folder)).server.stop();
  fs.rmSync(`${folder}/regions/town.built.yaml`);
  const { server, ada } = await visit(t, folder);
  await ada.ask("recoverbuilt all\r\ndown", /Cellar[^]*Exits: up/);
  await server.stop();
});
