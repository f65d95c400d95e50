// Bots fight, trade, talk and reconnect while a builder reloads. Exits 1 unless the server's
// memory, open files and database level off. Start it with scripts/soak.
import assert from "node:assert/strict";
import fs from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { parseArgs } from "node:util";
import { addAccount, inLetters, makeFolder, startServer, writeFiles } from "../tests/e2e/support.js";
import { median, residentMiB, rounded } from "./harness.js";
import { soakFiles } from "./soak-world.js";

/** @typedef {import("../tests/e2e/support.js").Server} Server */
/** @typedef {import("../tests/e2e/support.js").Client} Client */

const { values } = parseArgs({
  options: {
    minutes: { type: "string", default: "20" },
    bots: { type: "string", default: "1000" },
  },
});
const DURATION_MS = Number(values.minutes) * 60_000;
const BOTS = Number(values.bots);
const ROOMS = Math.ceil(BOTS / 10);
const PAUSE_MS = 2000; // between one bot's lines, on average
const RELOAD_MS = 15_000;
const SAMPLES = 40;
const MOST_GROWTH = 0.03; // from the third quarter of the run to the last

/** What the bots must have been told, for the run to count. */
const SIGHTS = {
  kills: /You gain \d+ experience/g,
  deaths: /You die\./g,
  purchases: /You buy /g,
  sales: /You sell /g,
  gifts: /You give /g,
  trades: /trade is done/g,
  sayings: /You say, /g,
  "dialog choices": /You: /g,
  logins: /Welcome to Soak|You are \w+ again/g,
  reloads: /Reloaded\./g,
};
const seen = Object.fromEntries(Object.keys(SIGHTS).map((what) => [what, 0]));
const ASK_FOR_GMCP = Buffer.from(
  '\xff\xfd\xc9\xff\xfa\xc9Core.Supports.Set ["Char 1", "Room 1", "Comm 1"]\xff\xf0',
  "latin1",
);
/** @type {Client[]} */
const clients = [];
let lines = 0;
let isOver = false;

/** @param {number} bound */
const below = (bound) => Math.floor(Math.random() * bound);

/** @param {number} n */
const nameOf = (n) => `Bot${inLetters(String(n).padStart(5, "0"))}`;

/** @param {number} n */
const neighbourOf = (n) => (n + ROOMS * (1 + below(9))) % BOTS;

/**
 * Counts what the client was told, and forgets it.
 * @param {Client} client
 */
function digest(client) {
  const { text } = client;
  client.text = client.unread = "";
  for (const [what, pattern] of Object.entries(SIGHTS))
    seen[what] += text.match(pattern)?.length ?? 0;
  return text;
}

/**
 * A few lines that belong together.
 * @param {number} n The bot's number.
 */
function errand(n) {
  const neighbour = nameOf(neighbourOf(n));
  const words = `the tide turns at ${below(1e9)}`;
  const errands = [
    ["kill rat", "score", "loot"],
    ["kill rat", "flee", "out", `go r${n % ROOMS}`],
    ["list", "buy loaf", "eat loaf"],
    ["buy sword", "wield sword", "remove sword", "sell sword"],
    ["sell pelt", "drop pelt", "get pelt", "drop all.pelt", "sell sword", `loot ${nameOf(n)}`],
    [`give 2 coins to ${neighbour}`, "items"],
    [`say ${words}`, `tell ${nameOf(below(BOTS))} ${words}`, `smile ${neighbour}`],
    ["talk ferryman", "1", "2"],
    ["east", "look", "west"],
    [below(20) ? "look" : `chat ${words}`],
    [below(10) ? "consider ogre" : "kill ogre"],
  ];
  return errands[below(errands.length)];
}

/**
 * Two bots swap coins in the trade window, unless one of them wanders off meanwhile.
 * @param {[number, number]} pair
 */
async function trade(pair) {
  const accept = "5";
  for (const line of ["trade OTHER", `offer ${1 + below(3)} coins`, "trade", accept]) {
    for (const [side, n] of pair.entries()) {
      clients[n]?.send(line.replace("OTHER", nameOf(pair[1 - side])));
      lines++;
      await sleep(100);
    }
  }
}

/**
 * @param {Server} server
 * @param {number} n
 */
async function live(server, n) {
  const name = nameOf(n);
  const goHome = ["out", `go r${n % ROOMS}`];
  const plan = [...goHome];
  /** @param {Client} client */
  const hear = (client) => {
    if (digest(client).includes("You wake")) plan.splice(0, Infinity, ...goHome, `loot ${name}`);
  };
  await sleep(below(5 * PAUSE_MS));
  for (let visit = 0; !isOver; visit++) {
    const client = await server.join(name, visit ? "connect" : "create");
    clients[n] = client;
    if (n % 3 === 0) client.socket.write(ASK_FOR_GMCP);
    for (let left = 10 + below(100); left && !isOver; left--) {
      hear(client);
      if (!plan.length && !below(20)) await trade([n, neighbourOf(n)]);
      if (!plan.length) plan.push(...errand(n));
      assert.ok(!client.ended, `${name} was cut off`);
      client.send(plan.shift() ?? "");
      lines++;
      await sleep(below(2 * PAUSE_MS));
    }
    delete clients[n];
    if (below(2)) await client.ask("quit", /Goodbye|can't quit/);
    await client.close();
    hear(client);
  }
}

/** @param {Server} server */
async function keepReloading(server) {
  const builder = await server.join("Builder", "connect");
  for (let edition = 1; !isOver; edition++) {
    await sleep(RELOAD_MS);
    writeFiles(server.folder, soakFiles(ROOMS, edition));
    await builder.ask("reload", "Reloaded.");
    digest(builder);
  }
}

/**
 * @param {Server} server
 * @returns {Record<string, number>}
 */
function measure({ folder, pid }) {
  /** @param {string} file */
  const size = (file) => fs.statSync(`${folder}/${file}`).size / 2 ** 20;
  return {
    "memory (MiB)": residentMiB(pid),
    "world.db (MiB)": size("world.db"),
    "its WAL (MiB)": size("world.db-wal"),
    "open files": fs.readdirSync(`/proc/${pid}/fd`).length,
  };
}

/** @param {Server} server */
async function watch(server) {
  const samples = [];
  for (let i = 1; i <= SAMPLES; i++) {
    await sleep(DURATION_MS / SAMPLES);
    samples.push(measure(server));
    const figures = Object.entries(samples[i - 1]).map(([what, n]) => `${what} ${n.toFixed(2)}`);
    console.log(`${Math.round((i * DURATION_MS) / SAMPLES / 1000)} s: ${figures.join(", ")}`);
  }
  isOver = true;
  return samples;
}

const folder = makeFolder(soakFiles(ROOMS, 0));
addAccount(folder, "Builder");
const server = await startServer(folder);
console.log(`${BOTS} bots in ${folder}`);
const [samples] = await Promise.all([
  watch(server),
  keepReloading(server),
  ...Array.from({ length: BOTS }, (_, n) => live(server, n)),
]);
await server.stop();

console.log({ lines, ...seen });
for (const what of Object.keys(samples[0])) {
  const quarters = [0, 1, 2, 3].map((q) =>
    median(samples.slice((q * SAMPLES) / 4, ((q + 1) * SAMPLES) / 4).map((sample) => sample[what])),
  );
  const grows = quarters[3] > quarters[2] * (1 + MOST_GROWTH);
  console.log(`${what} by quarter: ${quarters.map(rounded).join(", ")}${grows ? ": GROWS" : ""}`);
  if (grows) process.exitCode = 1;
}
for (const [what, count] of Object.entries(seen)) assert.ok(count, `there were no ${what}`);
assert.doesNotMatch(server.log.text, /\b(error|warning)\b/i);
