// The three loads, on the yardstick, FluffOS and Mudlark in turn.
import { makeFolder } from "../../tests/e2e/support.js";
import { rounded } from "../harness.js";
import { ringFiles } from "../ring.js";

/** @typedef {import("../harness.js").Bench} Bench */
/** @typedef {import("../harness.js").Target} Target */
/** @typedef {Record<string, import("../harness.js").Figures>} Results */

/**
 * @param {Bench} bench
 * @param {"crowd" | "one-room"} workload
 * @param {number} conns
 * @param {number} rate Commands a second for each player, or 0 for a closed loop.
 * @param {number} [rounds]
 * @returns {Promise<Results>}
 */
export function compare(bench, workload, conns, rate, rounds) {
  const rooms = workload === "crowd" ? conns / 10 : 1;
  /**
   * @param {Promise<import("../harness.js").Listening>} server
   * @param {string} dialect
   */
  const load = async (server, dialect) =>
    bench.crowd(await server, `${dialect}-${workload}.txt`, { conns, rate });
  /** @type {Record<string, () => Promise<import("../harness.js").Figures>>} */
  const servers = { "the yardstick": () => load(bench.serveYardstick(rooms), "baseline") };
  if (bench.fluffos) servers.FluffOS = () => load(bench.serveFluffos(rooms), "baseline");
  servers.Mudlark = () => load(bench.serve(makeFolder(ringFiles(rooms))), "mudlark");
  return bench.inTurn(servers, rounds);
}

/**
 * @param {string} name
 * @param {Results} results
 * @param {string} key
 * @param {string} unit
 * @param {Record<string, {atLeast: number} | {atMost: number}>} limits By rival.
 * @returns {Target[]}
 */
function ratios(name, results, key, unit, limits) {
  return Object.entries(limits).map(([rival, limit]) => {
    const target = { name: `${name}, against ${rival}`, unit: "×", ...limit };
    if (!results[rival]) return { ...target, note: "needs --fluffos" };
    const [ours, theirs] = [results.Mudlark[key], results[rival][key]];
    const note = `${rounded(ours)} against ${rounded(theirs)} ${unit}`;
    return { ...target, figure: ours / theirs, note };
  });
}

/**
 * @param {Bench} bench
 * @returns {AsyncGenerator<Target>}
 */
export default async function* (bench) {
  const closed = await compare(bench, "crowd", 1000, 0);
  yield* ratios("1,000 players at full speed: rate", closed, "cmds_per_sec", "commands/s", {
    "the yardstick": { atLeast: 0.86 },
    FluffOS: { atLeast: 2 },
  });

  const paced = await compare(bench, "crowd", 10_000, 1);
  yield* ratios("10,000 players: p99 reply", paced, "p99_ms", "ms", {
    "the yardstick": { atMost: 1 },
    FluffOS: { atMost: 1 / 5 },
  });
  const memory = "10,000 players: memory per player";
  yield { name: memory, figure: paced.Mudlark.rss_per_conn_kb, unit: "KiB", atMost: 6.9 };
  yield* ratios(memory, paced, "rss_per_conn_kb", "KiB", { FluffOS: { atMost: 1 / 2 } });

  const room = await compare(bench, "one-room", 500, 1);
  yield* ratios("500 in one room: CPU per command", room, "cpu_us_per_cmd", "µs", {
    "the yardstick": { atMost: 0.15 },
    FluffOS: { atMost: 1 / 8 },
  });
}
