// Great numbers at once: players online, pending timers, and logins.
import { setTimeout as sleep } from "node:timers/promises";
import { PASSWORD, inLetters, makeFolder } from "../../tests/e2e/support.js";
import { type } from "../carriers.js";
import { cpuMs, rounded, timed } from "../harness.js";
import { ringFiles } from "../ring.js";

/** @typedef {import("../harness.js").Bench} Bench */
/** @typedef {import("../harness.js").Target} Target */
/** @typedef {import("../../tests/e2e/support.js").Client} Client */

/** @param {number[]} numbers */
const p99 = (numbers) => numbers.sort((a, b) => a - b)[Math.floor(numbers.length * 0.99)];

/**
 * @param {Bench} bench
 * @returns {AsyncGenerator<Target>}
 */
async function* online(bench) {
  const server = await bench.serve(makeFolder(ringFiles(1000)));
  await bench.populate(server, 10_000, ["go r{room}"]);
  const [ada, bob] = [await server.join("Ada"), await server.join("Bob")];
  await sleep(500);
  /** @param {string} line */
  const wait = async (line) => {
    const work = type(ada, line).then(() => sleep(500));
    return Math.max(...(await bench.waitsDuring(work, bob)));
  };
  const waits = await bench.repeat(async () => ({
    who: await wait("who"),
    chat: await wait("chat The tide is turning, so mind your boots."),
    ooc: await wait("ooc The tide is turning, so mind your boots."),
  }));
  for (const [verb, figure] of Object.entries(waits)) {
    const name = `\`${verb}\` with 10,000 online: longest wait of another player`;
    yield { name, figure, unit: "ms", atMost: 10 };
  }
}

const TIMERS = 100_000;
const CLOCKWORK = `\
return {
  Start = function(self) self:after(3600 + math.random(3600), { type = "Chime" }, "chime") end,
  Wind = function(self) self:after(2, { type = "Chime" }, "chime") end,
  Chime = function(self) self:add("chimes", 1) world.add("chimes", 1) end,
}
`;
const WIND = `\
return {
  { name = "wind", syntax = "ROOM", run = function(_, key)
    for _, clock in ipairs(world.find("room", key).items) do clock:react({ type = "Wind" }) end
  end },
  { name = "chimes", run = function(who) who:tell(world.get("chimes", 0) .. " chimes") end },
}
`;

/**
 * Timers that are hours away, and then the same ones all due within a second or so.
 * @param {Bench} bench
 * @returns {AsyncGenerator<Target>}
 */
async function* timers(bench) {
  const rooms = 200;
  const files = ringFiles(rooms);
  const spawns = `    spawns: [{item: clock, quantity: ${TIMERS / rooms}}]\n$&`;
  const folder = makeFolder({
    ...files,
    "regions/ring.yaml": files["regions/ring.yaml"].replaceAll("    exits: {", spawns),
    "templates/clock.yaml": "items: {clock: {name: a clock, logics: [clockwork]}}\n",
    "logics/clockwork.lua": CLOCKWORK,
    "commands/wind.lua": WIND,
  });
  await (await bench.serve(folder)).stop();
  const began = performance.now();
  const server = await bench.serve(folder);
  const [ada, bob] = [await server.join("Ada"), await server.join("Bob")];
  const name = `${rounded(TIMERS)} pending timers`;
  yield { name: `${name}: start-up`, figure: performance.now() - began, unit: "ms", atMost: 1500 };
  if ((await bench.gauge(server, "timers")) < TIMERS) throw new Error("the timers were not kept");

  await sleep(500);
  const before = cpuMs(server.pid);
  const idle = await timed(() => sleep(2000));
  const figure = (100 * (cpuMs(server.pid) - before)) / idle;
  yield { name: `${name}: idle`, figure, unit: "% of a core", atMost: 1 };

  await type(ada, Array.from({ length: rooms }, (_, n) => `wind ring/r${n}`).join("\r\n"));
  const fired = async () => {
    for (let tries = 300; !(await type(ada, "chimes")).includes(`${TIMERS} chimes`); await sleep(100))
      if (!tries--) throw new Error("the timers did not all fire");
  };
  const waits = await bench.waitsDuring(fired(), bob);
  const note = `the longest is ${rounded(Math.max(...waits))} ms`;
  yield { name: `${name}: p99 reply as they all fire`, figure: p99(waits), unit: "ms", atMost: 10, note };
}

/** @param {number} n */
const nameOf = (n) => `P${inLetters(n)}x`;

/**
 * Making an account costs the same one hash as logging in to it, and more besides. With --quick,
 * the queue is not waited out.
 * @param {Bench} bench
 * @returns {AsyncGenerator<Target>}
 */
async function* logins(bench) {
  const [residents, arrivals] = [20, 1000];
  const settings = { "passwords.cost": "normal" };
  const server = await bench.serve(makeFolder(ringFiles(residents)), { settings });
  /** @type {Client[]} */
  const inside = [];
  for (let n = 0; n < residents; n++) {
    inside.push(await server.join(`R${nameOf(n).toLowerCase()}`));
    await type(inside[n], `r${n}`);
  }

  let entered = 0;
  const began = performance.now();
  const entries = Array.from({ length: arrivals }, async (_, n) => {
    const client = server.connect();
    await client.ask(`create ${nameOf(n)} ${PASSWORD}`, "Exits:", 600_000);
    client.send(`r${n % residents}`);
    client.socket.removeAllListeners("data").resume(); // reading them would slow the residents
    entered++;
  });
  const all = Promise.all(entries);
  const work = bench.quick ? Promise.race([all, sleep(6000)]) : all;
  const waits = await Promise.all(inside.map((client) => bench.waitsDuring(work, client, 50)));
  const seconds = (performance.now() - began) / 1000;
  yield {
    name: `${rounded(arrivals)} logging in together at the normal password cost: p99 reply to those logged in`,
    figure: p99(waits.flat()),
    unit: "ms",
    atMost: 50,
    note: `${rounded(entered)} got in, in ${rounded(seconds)} s; the longest wait is ${rounded(Math.max(...waits.flat()))} ms`,
  };
}

/** @param {Bench} bench */
export default async function* (bench) {
  for (const part of [online, timers, logins]) {
    yield* part(bench);
    await bench.killStarted();
  }
}
