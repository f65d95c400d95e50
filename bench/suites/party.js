// 250 party games of eight, on each carrier: how long a step takes to reach the display.
import { Child, makeFolder } from "../../tests/e2e/support.js";
import { rounded } from "../harness.js";
import { ringFiles } from "../ring.js";

const GAMES = 250;

/**
 * @param {import("../harness.js").Bench} bench
 * @param {"channel" | "room"} carrier
 * @returns {Promise<import("../harness.js").Figures>}
 */
async function play(bench, carrier) {
  const server = await bench.serve(makeFolder(ringFiles(1)), {
    settings: { "party.countdown": 1 },
  });
  const args = [server.webPort, carrier, GAMES, bench.quick ? 2 : 6].map(String);
  const load = new Child([bench.tool("party_load"), ...args]);
  if ((await load.exited) !== 0) throw new Error(load.log.text);
  return JSON.parse(load.output.text);
}

/**
 * @param {import("../harness.js").Bench} bench
 * @returns {AsyncGenerator<import("../harness.js").Target>}
 */
export default async function* (bench) {
  const results = await bench.inTurn({
    "POST to a channel": () => play(bench, "channel"),
    "WebSocket to a room": () => play(bench, "room"),
  });
  for (const [carrier, { p50_ms, p99_ms }] of Object.entries(results)) {
    const name = `${GAMES} party games of 8, ${carrier}: p99 from action to display`;
    yield { name, figure: p99_ms, unit: "ms", atMost: 20, note: `median ${rounded(p50_ms)} ms` };
  }
}
