// What WebSocket costs the server, against telnet.
import { makeFolder } from "../../tests/e2e/support.js";
import { rowsOf } from "../compare.js";
import { ringFiles } from "../ring.js";

const PLAYERS = 1000;

/**
 * @param {import("../harness.js").Bench} bench
 * @returns {AsyncGenerator<import("../harness.js").Target>}
 */
export default async function* (bench) {
  /** @param {boolean} websocket */
  const load = async (websocket) => {
    const server = await bench.serve(makeFolder(ringFiles(PLAYERS / 10)));
    const carrier = websocket && { websocket, port: server.webPort };
    return bench.crowd(server, "mudlark-crowd.txt", { conns: PLAYERS, secs: 3, ...carrier });
  };
  const runs = await bench.runsInTurn({ telnet: () => load(false), web: () => load(true) });
  yield {
    name: "1,000 players on WebSocket: CPU per command, against telnet",
    ...rowsOf(runs, "cpu_us_per_cmd", "µs").ratio("web", "telnet"),
    atMost: 1.3,
  };
}
