// One load on several servers in turn, and the rows that compare them.
import { makeFolder } from "../tests/e2e/support.js";
import { median, rounded, summary } from "./harness.js";
import { ringFiles } from "./ring.js";

/** @typedef {import("./harness.js").Bench} Bench */
/** @typedef {import("./harness.js").Figures} Figures */
/** @typedef {import("./harness.js").Listening} Listening */
/** @typedef {Record<string, Figures[]>} Runs */
/** @typedef {"baseline" | "mudlark"} Dialect */

export const YARDSTICK = "the yardstick";

/** Mudlark's worlds. */
const WORLDS = { bare: {}, "with Lua commands": { lua: true }, "with rules": { rules: true } };

/**
 * @param {Bench} bench
 * @param {object} servers
 * @param {number} servers.rooms
 * @param {(keyof typeof WORLDS)[]} servers.worlds
 * @param {number} [servers.holdMs] The yardstick's.
 * @param {number} [servers.rounds]
 * @param {(server: Listening, dialect: Dialect) => Promise<Figures>} load
 * @returns {Promise<Runs>} By the name of the rival, or of the world.
 */
export function compare(bench, { rooms, worlds, holdMs, rounds }, load) {
  /** @type {Record<string, () => Promise<Figures>>} */
  const loads = {};
  loads[YARDSTICK] = async () => load(await bench.serveYardstick(rooms, holdMs), "baseline");
  if (bench.fluffos) loads.FluffOS = async () => load(await bench.serveFluffos(rooms), "baseline");
  for (const world of worlds)
    loads[world] = async () =>
      load(await bench.serve(makeFolder(ringFiles(rooms, WORLDS[world]))), "mudlark");
  return bench.runsInTurn(loads, rounds);
}

/**
 * The crowd workload, ten to a room.
 * @param {Bench} bench
 * @param {{conns: number, rate: number, secs: number}} load A rate of 0 is a closed loop.
 * @param {(keyof typeof WORLDS)[]} worlds
 * @param {number} [rounds]
 */
export function compareCrowds(bench, load, worlds, rounds) {
  return compare(bench, { rooms: load.conns / 10, worlds, rounds }, (server, dialect) =>
    bench.crowd(server, `${dialect}-crowd.txt`, { ...load, ...(bench.quick && { secs: 2 }) }),
  );
}

/**
 * Makes rows from one figure of the runs.
 * @param {Runs} runs
 * @param {string} key
 * @param {string} unit
 */
export function rowsOf(runs, key, unit) {
  /** @param {string} server */
  const each = (server) => runs[server].map((run) => run[key]);
  const skipped = { note: "needs --fluffos" };
  return {
    /** @param {string} server */
    own: (server) => ({ unit, ...(runs[server] ? summary(each(server)) : skipped) }),
    /**
     * @param {string} server
     * @param {string} rival
     */
    ratio(server, rival) {
      if (!runs[rival]) return { unit: "×", ...skipped };
      const [ours, theirs] = [each(server), each(rival)];
      const note = `${rounded(median(ours))} against ${rounded(median(theirs))} ${unit}`;
      return { unit: "×", ...summary(ours.map((figure, i) => figure / theirs[i])), note };
    },
  };
}
