// What WebSocket costs the server, against telnet.
import { makeFolder } from "../../tests/e2e/support.js";
import { rounded } from "../harness.js";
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
    return bench.crowd(server, "mudlark-crowd.txt", { conns: PLAYERS, ...carrier });
  };
  const results = await bench.inTurn({ telnet: () => load(false), web: () => load(true) });
  const [web, telnet] = [results.web.cpu_us_per_cmd, results.telnet.cpu_us_per_cmd];
  yield {
    name: "1,000 players on WebSocket: CPU per command, against telnet",
    figure: web / telnet,
    unit: "×",
    atMost: 2,
    note: `${rounded(web)} to ${rounded(telnet)} µs`,
  };
}
