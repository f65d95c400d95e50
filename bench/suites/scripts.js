// What scripts cost: a logic in every room, wandering NPCs, a reload and runaways.
import fs from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";

import { addAccount, makeFolder } from "../../tests/e2e/support.js";
import { cpuMs, rounded, timed } from "../harness.js";
import { ringFiles } from "../ring.js";

/** @typedef {import("../harness.js").Bench} Bench */

const COUNTER = `\
local function count(self) self:set("events", self:get("events", 0) + 1) end
return { Say = count, DropItem = count, GetItem = count, EnterRoom = count }
`;

const ROAMER = `\
return {
  Start = function(self) self:every(10, "Roam", nil, math.random() * 10) end,
  Roam = function(self)
    local exit = world.pick(self.room.exits)
    world.try { type = "AttemptEnterPortal", who = self, direction = exit.direction }
  end,
}
`;

/**
 * The ring, with one more line in each of its rooms.
 * @param {number} rooms
 * @param {string} line
 */
function scriptedRing(rooms, line) {
  const files = ringFiles(rooms);
  return makeFolder({
    ...files,
    "regions/ring.yaml": files["regions/ring.yaml"].replaceAll("    exits: {", `    ${line}\n$&`),
    "templates/roamer.yaml": "characters:\n  roamer: {name: a roamer, logics: [roamer]}\n",
    "logics/counter.lua": COUNTER,
    "logics/roamer.lua": ROAMER,
  });
}

/** @param {Bench} bench */
async function roaming(bench) {
  const server = await bench.serve(scriptedRing(10_000, "spawns: [{character: roamer}]"));
  await sleep(2000);
  const before = cpuMs(server.pid);
  const elapsed = await timed(() => sleep(10_000));
  return { percent: (100 * (cpuMs(server.pid) - before)) / elapsed };
}

/**
 * The longest that one player waits for an answer while another reloads.
 * @param {Bench} bench
 */
async function reloading(bench) {
  const folder = scriptedRing(10_000, "logics: [counter]");
  addAccount(folder, "Ada");
  const server = await bench.serve(folder);
  const [ada, bob] = [await server.join("Ada", "connect"), await server.join("Bob")];
  let isDone = false;
  let stall = 0;
  const reload = ada.ask("reload", "Reloaded").finally(() => (isDone = true));
  while (!isDone) stall = Math.max(stall, await timed(() => bob.ask("say hello", "You say")));
  await reload;
  return { stall };
}

/**
 * The slowest of the escapes that the tests try.
 * @param {Bench} bench
 */
async function escaping(bench) {
  const source = fs.readFileSync("tests/script/world/commands/escape.lua", "utf8");
  const folder = makeFolder({
    ...ringFiles(1),
    "templates/stone.yaml": "items:\n  stone: {name: a stone}\n",
    "commands/escape.lua": source,
  });
  const ada = await (await bench.serve(folder)).join("Ada");
  let slowest = 0;
  for (const [, name] of source.matchAll(/^(?:function )?escapes\.(\w+)/gm))
    slowest = Math.max(slowest, await timed(() => ada.ask(`escape ${name}`, "went wrong")));
  return { slowest };
}

/** @param {Bench} bench */
export default async function* (bench) {
  /** @param {string} folder */
  const load = async (folder) =>
    bench.crowd(await bench.serve(folder), "mudlark-crowd.txt", { conns: 1000, rate: 0 });
  const { plain, scripted } = await bench.inTurn({
    plain: () => load(makeFolder(ringFiles(100))),
    scripted: () => load(scriptedRing(100, "logics: [counter]")),
  });
  yield {
    name: "1,000 players, a logic in every room: rate, against none",
    figure: scripted.cmds_per_sec / plain.cmds_per_sec,
    unit: "×",
    atLeast: 0.8,
    note: `${rounded(scripted.cmds_per_sec)} to ${rounded(plain.cmds_per_sec)} commands/s`,
  };
  const { percent } = await roaming(bench);
  await bench.killStarted();
  yield { name: "10,000 NPCs that move every 10 s", figure: percent, unit: "% of a core", atMost: 3 };
  const { stall } = await bench.repeat(() => reloading(bench));
  yield { name: "reload of 10,000 rooms: longest wait", figure: stall, unit: "ms", atMost: 100 };
  const { slowest } = await bench.repeat(() => escaping(bench));
  yield { name: "runaway scripts: the slowest to stop", figure: slowest, unit: "ms", atMost: 100 };
}
