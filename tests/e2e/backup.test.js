import assert from "node:assert/strict";
import fs from "node:fs";
import { test } from "node:test";
import { makeFolder, mudlark, serve } from "./support.js";

const world = () =>
  makeFolder({
    "world.yaml": "start: town/square\n",
    "regions/town.yaml": "rooms: {square: {name: Square, spawns: [{item: coin, quantity: 9}]}}\n",
    "templates/all.yaml": "items: {coin: {name: a coin, plural: coins, stackable: true}}\n",
  });

function assertFails(args, status, message) {
  const result = mudlark(args);
  assert.match(result.stderr, message);
  assert.equal(result.status, status);
}

test("a running world is backed up and later restored, wherever its state is", async (t) => {
  const [folder, elsewhere] = [world(), makeFolder()];
  const [args, copy] = [["--data", `${elsewhere}/state`], `${elsewhere}/copy`];
  let server = await serve(t, folder, { args });
  let ada = await server.join("Ada");
  await ada.ask("get 2 coins", "You pick up");
  assert.equal(mudlark(["backup", folder, copy, ...args]).status, 0);
  await ada.ask("get 3 coins", "You pick up");
  assertFails(["restore", folder, copy, ...args], 1, RegExp(`in use .*process ${server.pid}`));
  await server.stop();

  assert.match(mudlark(["restore", folder, copy, ...args]).stdout, /state\.replaced-/);
  server = await serve(t, folder, { args });
  ada = await server.join("Ada", "connect");
  assert.match(await ada.ask("items", /\d+ coins/), /\b2 coins/);
  await server.stop();
  assert.ok(!fs.existsSync(`${folder}/world.db`));
});

test("mistakes are named", () => {
  const folder = world();
  assertFails(["backup", folder], 2, /Usage: mudlark backup DIR FILE/);
  assertFails(["backup", folder, `${folder}/copy`], 1, /world\.db: No such file/);
  assertFails(["restore", makeFolder(), `${folder}/copy`], 1, /has no world\.yaml/);
  assertFails(["restore", folder, folder], 1, /is not a file/);
  assertFails(["restore", folder, `${folder}/world.yaml`], 1, /world\.yaml: file is not a database/);
});
