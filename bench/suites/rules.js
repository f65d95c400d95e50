// What the stock rules cost: idle NPCs, many fights, and heaps of items.
import { setTimeout as sleep } from "node:timers/promises";

import { makeFolder } from "../../tests/e2e/support.js";
import { cpuMs, timed } from "../harness.js";
import { ringFiles } from "../ring.js";

/** @typedef {import("../harness.js").Bench} Bench */

/** @param {number} pebbles */
const templates = (pebbles) => `\
items:
  pebble: {name: a pebble, plural: pebbles, attributes: {weight: 0.001}}
  sack: {name: a sack, logics: [container], attributes: {max_weight: 90}, items: {pebble: ${pebbles}}}
  gem: {name: a gem}
characters:
  idler: {name: an idler, logics: [wander, aggressive, chatter], attributes: {hp: 9, lines: Hm.}}
  dummy: {name: a dummy, attributes: {hp: 1000000}}
  brawler: {extends: dummy, name: a brawler, logics: [brawler]}
`;

const BRAWLER = `\
return {
  Start = function(self) self:after(1 + math.random(), { type = "Command", who = self, content = "kill dummy" }) end,
}
`;

/**
 * A ring with the same spawns in each room.
 * @param {number} rooms
 * @param {string} spawns
 * @param {number} [pebbles] In a sack
 */
function stockedRing(rooms, spawns, pebbles = 1) {
  const files = ringFiles(rooms);
  return makeFolder({
    ...files,
    "regions/ring.yaml": files["regions/ring.yaml"].replaceAll(
      "    exits: {",
      `    spawns: [${spawns}]\n$&`,
    ),
    "templates/rules.yaml": templates(pebbles),
    "logics/brawler.lua": BRAWLER,
  });
}

/**
 * @param {Bench} bench
 * @param {string} folder
 * @param {number} settling Milliseconds before every timer has reached its pace
 */
async function running(bench, folder, settling) {
  const server = await bench.serve(folder);
  await sleep(settling);
  const before = cpuMs(server.pid);
  const elapsed = await timed(() => sleep(6000));
  return { percent: (100 * (cpuMs(server.pid) - before)) / elapsed };
}

/**
 * The server's time for each pebble that is taken out of a sack and put back.
 * @param {Bench} bench
 * @param {number} pebbles
 */
async function shifting(bench, pebbles) {
  const server = await bench.serve(stockedRing(1, "{item: sack}", pebbles));
  const ada = await server.join("Ada");
  await ada.ask("r0", "Room 0");
  /**
   * @param {string} command
   * @param {string} outcome
   */
  async function shift(command, outcome) {
    await ada.ask(command, "You ");
    await sleep(500 + 1.2 * pebbles);
    await ada.ask("look in sack", outcome);
  }
  const before = cpuMs(server.pid);
  await shift("get all from sack", "is empty");
  await shift("put all.pebble in sack", `${pebbles} pebbles`);
  return { microseconds: (1000 * (cpuMs(server.pid) - before)) / (2 * pebbles) };
}

/** @param {Bench} bench */
export default async function* (bench) {
  const unit = "% of a core";
  // The first wanders come 22 to 38 s in, which is twice their usual rate.
  const idle = await running(bench, stockedRing(3000, "{character: idler}"), 24_000);
  yield { name: "3,000 stock NPCs with no player near", figure: idle.percent, unit, atMost: 3 };
  const fights = await bench.repeat(() =>
    running(bench, stockedRing(1000, "{character: dummy}, {character: brawler}"), 3000),
  );
  yield { name: "1,000 fights at once", figure: fights.percent, unit, atMost: 10 };
  const [small, large] = [await shifting(bench, 500), await shifting(bench, 5000)];
  yield {
    name: "a sack of 5,000 items: cost of each, against one of 500",
    figure: large.microseconds / small.microseconds,
    unit: "×",
    atMost: 2,
    note: `${Math.round(large.microseconds)} to ${Math.round(small.microseconds)} µs`,
  };
}
