// Large worlds: start-up, memory, reload and backup, at the usual size and at ten times that.
// Then the same for a world with many absent players.
import fs from "node:fs";
import { addAccount, inLetters, makeFolder } from "../../tests/e2e/support.js";
import { cpuMs, loopCost, residentMiB, rounded, timed } from "../harness.js";

/** @typedef {import("../harness.js").Bench} Bench */

const ROOMS_A_REGION = 1000;
const ITEMS_A_ROOM = 100;
const ACCOUNTS_AT_ONCE = 500; // they all see each other arrive
const PATIENCE_MS = 300_000;

/**
 * A corridor of rooms, each with a description of its own.
 * @param {number} rooms
 * @param {number} items In each room.
 */
export function makeWorld(rooms, items) {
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
    const letters = inLetters(`${batch}`.padStart(2, "0"));
    const folder = makeFolder({
      profile: `send "create {name}${letters} correct-horse-9"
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

const OUTFITTED_AT_ONCE = 25;

/** Each player's things are of many kinds, partly changed by play, and far apart in their ids. */
const ABSENT_FILES = {
  "world.yaml": "start: town/r0\n",
  "regions/town.yaml": "rooms: {r0: {name: Square, exits: {east: r1}}, r1: {name: Lane}}\n",
  "templates/all.yaml": `items:
  relic: {name: a relic}
${Array.from({ length: 300 }, (_, n) => `  t${n}: {name: a thing}\n`).join("")}`,
  "commands/outfit.lua": `return {run = function(who)
  local players, bags, serial = {}, {}, world.get("serial", 0)
  while #players < ${OUTFITTED_AT_ONCE} and serial < world.get("last") do
    serial = serial + 1
    players[#players + 1] = world.find("player", serial)
  end
  world.set("serial", serial)
  for n = 1, 100 do
    for i, player in ipairs(players) do
      local thing = world.raise{type = "SpawnItem", template = "t" .. math.random(0, 299),
        to = n > 70 and bags[i] or player}
      bags[i] = bags[i] or thing
      if n % 4 == 0 then thing:set("wear", math.random(100)) end
      if n % 50 == 0 then thing:set("maker", player.name) end
      if n == 100 then player:set("gold", math.random(1000000)) end
    end
  end
  who:tell("outfitted")
end}`,
  "commands/begin.lua": `return {run = function(who)
  local players = world.list("player")
  world.raise{type = "SpawnItem", template = "relic", to = players[#players]}
  world.set("last", players[#players].id)
  who:tell("begun")
end}`,
  "commands/relics.lua": `return {run = function(who)
  who:tell(#world.list("item", "relic") .. " found")
end}`,
  "commands/richest.lua": `return {run = function(who)
  for _, player in ipairs(world.top("gold", 10)) do who:tell(player.name .. " " .. player:get("gold")) end
  who:tell("ranked")
end}`,
  "commands/frisk.lua": `return {run = function(who)
  local last = world.get("last")
  for serial = last - 99, last do assert(world.find("player", serial).item_count >= 70) end
  who:tell("frisked")
end}`,
};

/**
 * @param {Bench} bench
 * @param {number} players
 */
async function measureAbsent(bench, players) {
  const folder = makeFolder(ABSENT_FILES);
  addAccount(folder, "Keeper");
  const first = await bench.serve(folder, { settings: { pack_after: 0 } });
  await register(bench, first, players);
  const outfitter = await first.join("Keeper", "connect");
  await outfitter.ask("begin", "begun", PATIENCE_MS);
  for (let done = 0; done <= players; done += OUTFITTED_AT_ONCE)
    await outfitter.ask("outfit", "outfitted", PATIENCE_MS);
  await first.stop();

  const figures = await bench.repeat(async () => {
    const began = performance.now();
    const server = await bench.serve(folder);
    const [start, startCpu] = [performance.now() - began, cpuMs(server.pid)];
    const keeper = await server.join("Keeper", "connect");
    /** @type {(line: string, reply: string | RegExp) => Promise<number>} */
    const stall = (line, reply) => loopCost(server.pid, () => keeper.ask(line, reply));
    const reload = await stall("reloadregion town", /reloaded/i);
    await keeper.ask("dig north loft", "Made room");
    const undo = await stall("undo", "dig north loft");
    const list = await stall("relics", "1 found");
    const top = await stall("richest", "ranked");
    const unpack = (await stall("frisk", "frisked")) / 100;
    const memory = residentMiB(server.pid);
    await server.stop();
    return { start, startCpu, memory, reload, undo, list, top, unpack };
  });
  fs.rmSync(folder, { recursive: true });
  return figures;
}

/** @type {[string, string, string, number][]} */
const ABSENT_FIGURES = [
  ["start", "start-up", "ms", 500],
  ["startCpu", "start-up, CPU", "ms", 500],
  ["memory", "memory", "MiB", 150],
  ["reload", "reloadregion, the loop's CPU", "ms", 10],
  ["undo", "undo, the loop's CPU", "ms", 10],
  ["list", "world.list for one result, the loop's CPU", "ms", 10],
  ["top", "a leaderboard, the loop's CPU", "ms", 25],
  ["unpack", "unpacking one player's things", "ms", 0.5],
];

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

  const usual = await measureAbsent(bench, 5000);
  const tenfold = bench.quick ? undefined : await measureAbsent(bench, 50_000);
  for (const [key, label, unit, atMost] of ABSENT_FIGURES)
    yield {
      name: `50,000 absent players with 100 things each: ${label}`,
      figure: tenfold?.[key],
      unit,
      atMost,
      note: `${rounded(usual[key])} ${unit} with 5,000`,
    };
}
