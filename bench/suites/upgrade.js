// Upgrades a server on which 1,000 players are in Saltmarsh.
import { starterWorld } from "../../tests/e2e/support.js";
import { summary } from "../harness.js";

const PLAYERS = 1000;

/**
 * @param {import("../harness.js").Bench} bench
 * @returns {AsyncGenerator<import("../harness.js").Target>}
 */
export default async function* (bench) {
  const server = await bench.serve(starterWorld());
  const bystander = await server.join("Bystander");
  await bench.populate(server, PLAYERS, []);
  const longest = [];
  for (let round = 0; round < 3 * bench.rounds; round++)
    longest.push(Math.max(...(await bench.waitsDuring(server.upgrade(), bystander))));
  const online = await bench.gauge(server, "players");
  if (online !== PLAYERS + 1) throw new Error(`${online} players are left`);
  yield {
    name: "An upgrade with 1,000 players in Saltmarsh: longest wait",
    ...summary(longest),
    unit: "ms",
    atMost: 300,
  };
}
