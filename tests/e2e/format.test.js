// format1/ holds a world as a kill left it, in format 1. Its files are never written again: every
// later version must open them whole. The last gift is in the journal alone.
import assert from "node:assert/strict";
import fs from "node:fs";
import { test } from "node:test";
import { PASSWORD, makeFolder, startServer } from "./support.js";

async function serveCopy(t, state) {
  const folder = makeFolder();
  fs.cpSync(new URL("format1", import.meta.url), folder, { recursive: true });
  for (const [kept, name] of Object.entries(state))
    fs.renameSync(`${folder}/${kept}`, `${folder}/${name}`);
  const server = await startServer(folder);
  t.after(() => server.kill());
  return server;
}

test("a world played in format 1 opens whole", async (t) => {
  const server = await serveCopy(t, { database: "world.db", journal: "world.db.journal0" });
  const ada = await server.join("Ada", "connect");
  assert.match(ada.text, /Cellar/);
  if (!ada.text.includes("a rat")) await ada.expect("A rat appears"); // by its stored timer
  assert.match(await ada.ask("items", /carrying.*\n/), /a bag, a sword \(wielded\), 28 coins/);
  await ada.ask("purse", "a box");
  await ada.ask("get box from bag\r\nlook in box", "25 coins");
  await ada.ask("inspect me", 'diary: {"days": [1, -2.5, {"wet": true}], "seen": false}');
  assert.match(await ada.ask("up", /Lying here.*\n/), /Lying here: 40 coins\n/);

  let bytes = "";
  ada.socket.on("data", (piece) => (bytes += piece));
  await ada.ask("colour 16\r\nlook mural", "A heron by Zoë.");
  assert.match(bytes, /31mheron/);

  await (await server.join("Zoë", "connect")).ask("items", "7 coins");
  await server.connect().ask(`connect Mal ${PASSWORD}`, /banned.*Looting/);
  await server.connect().ask("connect Ada wrong-password", "Wrong password");
  await server.stop();
});

test("the gift is not in its database", async (t) => {
  const server = await serveCopy(t, { database: "world.db" });
  await (await server.join("Zoë", "connect")).ask("items", "nothing");
});
