// Large worlds: start-up, memory, reload and backup, at the usual size and at ten times that.
import fs from "node:fs";
import { addAccount, makeFolder } from "../../tests/e2e/support.js";
import { residentMiB, rounded, timed } from "../harness.js";

/** @typedef {import("../harness.js").Bench} Bench */

const ROOMS_A_REGION = 1000;
const ITEMS_A_ROOM = 100;
const ACCOUNTS_AT_ONCE = 5000;
const PATIENCE_MS = 300_000;

/**
 * A corridor of rooms, each with a description of its own.
 * @param {number} rooms
 * @param {number} items In each room.
 */
function makeWorld(rooms, items) {
  /** @param {number} n */
  const key = (n) => `z${Math.floor(n / ROOMS_A_REGION)}/r${n}`;
  /** @type {Record<string, string>} */
  const files = {
    "world.yaml": `start: ${key(0)}\n`,
    "templates/all.yaml": "items: {shell: {name: a shell, attributes: {worth: 1}}}\n",
  };
  for (let n = 0; n < rooms; n++) {
    const file = `regions/${key(n).split("/")[0]}.yaml`;
    files[file] = `${files[file] ?? "rooms:\n"}\
  r${n}:
    name: Reach ${n}
    description: |
      Marker post ${n} leans out of the mud, hung with weed to the height of the last tide.
      The planks run on to the east and west, and a curlew calls somewhere out of sight.
    exits: {east: ${key((n + 1) % rooms)}, west: ${key((n + rooms - 1) % rooms)}}
    spawns: [${items ? `{item: shell, quantity: ${items}, attributes: {worth: ${n + 2}}}` : ""}]
`;
  }
  return makeFolder(files);
}

/**
 * @param {Bench} bench
 * @param {import("../harness.js").Listening} server
 * @param {number} accounts
 */
async function register(bench, server, accounts) {
  for (let batch = 0; batch < accounts / ACCOUNTS_AT_ONCE; batch++) {
    const folder = makeFolder({
      profile: `send "create {name}${"abcdefghij"[batch]} correct-horse-9"
wait "Exits:"
cmd "items" "carrying"\n`,
    });
    const options = { conns: ACCOUNTS_AT_ONCE, rate: 0.001, warmup: 0, secs: 0.1 };
    await bench.crowd(server, `${folder}/profile`, options);
  }
}

/**
 * Fills a world by serving it once, and then measures later starts.
 * @param {Bench} bench
 * @param {{rooms: number, items?: number, accounts?: number}} size
 */
async function measure(bench, { rooms, items = 0, accounts = 0 }) {
  const folder = makeWorld(rooms, items / rooms);
  addAccount(folder, "Keeper");
  const first = await bench.serve(folder);
  await register(bench, first, accounts);
  await first.stop();

  const figures = await bench.repeat(async () => {
    const began = performance.now();
    const server = await bench.serve(folder);
    const keeper = await server.join("Keeper", "connect");
    const start = performance.now() - began;
    const memory = residentMiB(server.pid);
    const reload = await timed(() => keeper.ask("reload", /reloaded/i, PATIENCE_MS));
    const backup = await timed(() => bench.run(["backup", folder, `${folder}/copy`]));
    fs.rmSync(`${folder}/copy`);
    return { start, memory, reload, backup };
  });
  fs.rmSync(folder, { recursive: true });
  return figures;
}

const FIGURES = [
  ["start", "start-up", "ms"],
  ["memory", "memory", "MiB"],
  ["reload", "reload", "ms"],
  ["backup", "backup", "ms"],
];

/** The limits are for the larger size. The smaller is a tenth of it. */
const CASES = [
  {
    what: "rooms",
    large: 100_000,
    size: (/** @type {number} */ rooms) => ({ rooms }),
    limits: [3000, 400, 3000, 1000],
  },
  {
    what: "saved items",
    large: 1_000_000,
    size: (/** @type {number} */ items) => ({ rooms: items / ITEMS_A_ROOM, items }),
    limits: [3000, 400, 1000, 2000],
  },
  {
    what: "accounts",
    large: 50_000,
    size: (/** @type {number} */ accounts) => ({ rooms: 10, accounts }),
    limits: [1000, 150, 100, 1000],
  },
];

/**
 * @param {Bench} bench
 * @returns {AsyncGenerator<import("../harness.js").Target>}
 */
export default async function* (bench) {
  for (const { what, large, size, limits } of CASES) {
    const usual = await measure(bench, size(large / 10));
    const tenfold = bench.quick ? undefined : await measure(bench, size(large));
    for (const [i, [key, label, unit]] of FIGURES.entries())
      yield {
        name: `${rounded(large)} ${what}: ${label}`,
        figure: tenfold?.[key],
        unit,
        atMost: limits[i],
        note: `${rounded(usual[key])} ${unit} with ${rounded(large / 10)}`,
      };
  }
}
