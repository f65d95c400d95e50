// What the stock rules cost: idle NPCs and many fights.
import { setTimeout as sleep } from "node:timers/promises";

import { makeFolder } from "../../tests/e2e/support.js";
import { cpuMs, timed } from "../harness.js";
import { ringFiles } from "../ring.js";

/** @typedef {import("../harness.js").Bench} Bench */

const TEMPLATES = `\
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
 */
function stockedRing(rooms, spawns) {
  const files = ringFiles(rooms);
  return makeFolder({
    ...files,
    "regions/ring.yaml": files["regions/ring.yaml"].replaceAll(
      "    exits: {",
      `    spawns: [${spawns}]\n$&`,
    ),
    "templates/rules.yaml": TEMPLATES,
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

/** @param {Bench} bench */
export default async function* (bench) {
  const unit = "% of a core";
  // The first wanders come 22 to 38 s in, which is twice their usual rate.
  const idle = await running(bench, stockedRing(3000, "{character: idler}"), 24_000);
  yield { name: "3,000 stock NPCs with no player near", figure: idle.percent, unit, atMost: 3 };
  await bench.killStarted();
  const brawls = stockedRing(1000, "{character: dummy}, {character: brawler}");
  const fights = await running(bench, brawls, 3000);
  yield { name: "1,000 fights at once", figure: fights.percent, unit, atMost: 10 };
}
