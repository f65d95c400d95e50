// Makes and destroys an instance of 50 rooms 10,000 times, in a world of 100,000 rooms.
import fs from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { makeFolder } from "../../tests/e2e/support.js";
import { loopCost, residentMiB, worst } from "../harness.js";
import { lines } from "../town.js";

/**
 * A corridor, with an exit each way between neighbours.
 * @param {number} count
 * @param {(n: number) => string} more What else a room has.
 */
function corridor(count, more) {
  const exits = (/** @type {number} */ n) =>
    `{east: r${(n + 1) % count}, west: r${(n + count - 1) % count}}`;
  return `rooms:\n${lines(count, (n) => `  r${n}: {name: Room ${n}, exits: ${exits(n)}${more(n)}}`)}`;
}

function makeWorld() {
  const spawns = (/** @type {number} */ n) =>
    n % 5 ? "" : ", spawns: [{character: rat, respawn: 1m}, {item: bone}]";
  const land = `scripted: true\n${corridor(1000, () => "")}`;
  return makeFolder({
    "world.yaml": "start: land0/r0\n",
    ...Object.fromEntries([...Array(100).keys()].map((n) => [`regions/land${n}.yaml`, land])),
    "regions/crypt.yaml": `open: false\nreset: 15m\n${corridor(50, spawns)}`,
    "templates/t.yaml": "items:\n  bone: {name: a bone}\ncharacters:\n  rat: {name: a rat}\n",
    "commands/churn.lua": `
local function delve(who)
  local crypt = world.raise({ type = "SpawnRegion", like = "crypt" })
  world.raise({ type = "ForceTransport", who = who, room = crypt:copy_of("crypt/r0") })
end
local function unmake(who)
  world.raise({ type = "DestroyRegion", region = who.region })
end
return { { name = "delve", run = delve }, { name = "unmake", run = unmake } }
`,
  });
}

/**
 * @param {import("../harness.js").Bench} bench
 * @returns {AsyncGenerator<import("../harness.js").Target>}
 */
export default async function* (bench) {
  const folder = makeWorld();
  const server = await bench.serve(folder);
  const ada = await server.join("Ada");
  const churn = async (/** @type {number} */ times) => {
    for (let i = 0; i < times; i++) await ada.ask("delve\r\nunmake", /is gone[^]*Exits:/);
    await sleep(5000); // for the last fold
  };
  const databaseMiB = () => fs.statSync(`${folder}/world.db`).size / 2 ** 20;
  const times = bench.quick ? 1000 : 10_000;
  await churn(times / 10);
  const [memory, database] = [residentMiB(server.pid), databaseMiB()];
  const each = (await loopCost(server.pid, () => churn(times))) / times;
  const growth = {
    memory: residentMiB(server.pid) - memory,
    database: databaseMiB() - database,
  };
  await bench.killStarted();
  yield worst("An instance of 50 rooms: CPU", { "to make and destroy": each }, "ms", 1);
  yield worst(`Growth over ${times} instances`, growth, "MiB", 2);
}
