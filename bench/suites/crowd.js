// The three loads, on the yardstick, FluffOS and Mudlark in turn.
import net from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import { Client, PASSWORD } from "../../tests/e2e/support.js";
import { YARDSTICK, compare, compareCrowds, rowsOf } from "../compare.js";
import { median, timed } from "../harness.js";

/** @typedef {import("../harness.js").Bench} Bench */
/** @typedef {AsyncGenerator<import("../harness.js").Target>} Rows */

/** As in src/net/gate.c. */
const HOLD_MS = 95;
const SECS = 4;

/**
 * @param {Bench} bench
 * @returns {Rows}
 */
async function* atFullSpeed(bench) {
  const limits = { bare: 2, "with Lua commands": 1.7, "with rules": 1.7 };
  const worlds = /** @type {(keyof typeof limits)[]} */ (Object.keys(limits));
  const runs = await compareCrowds(bench, { conns: 4000, rate: 0, secs: SECS }, worlds);
  const rate = rowsOf(runs, "cmds_per_sec", "commands/s");
  const load = "4,000 players at full speed";
  for (const server of [YARDSTICK, "FluffOS", ...worlds])
    yield { name: `${load}, ${server}`, ...rate.own(server) };
  for (const world of worlds) {
    const name = `${load}, ${world}, against`;
    yield { name: `${name} FluffOS`, ...rate.ratio(world, "FluffOS"), atLeast: limits[world] };
    yield { name: `${name} ${YARDSTICK}`, ...rate.ratio(world, YARDSTICK) };
  }
}

/**
 * @param {Bench} bench
 * @returns {Rows}
 */
async function* tenThousand(bench) {
  const world = "with rules";
  const runs = await compareCrowds(bench, { conns: 10_000, rate: 1, secs: SECS }, [world]);
  const [reply, memory] = [rowsOf(runs, "p99_ms", "ms"), rowsOf(runs, "rss_per_conn_kb", "KiB")];
  const name = `10,000 players, ${world}:`;
  yield { name: `${name} p99 reply`, ...reply.own(world) };
  yield { name: `${name} p99, against FluffOS`, ...reply.ratio(world, "FluffOS"), atMost: 1 / 20 };
  yield { name: `${name} p99, against ${YARDSTICK}`, ...reply.ratio(world, YARDSTICK) };
  yield { name: `${name} CPU`, ...rowsOf(runs, "server_cpu_pct", "% of a core").own(world) };
  yield { name: `${name} memory per player`, ...memory.own(world) };
  yield { name: `${name} memory, against FluffOS`, ...memory.ratio(world, "FluffOS"), atMost: 1 / 2 };
}

/**
 * @param {import("../harness.js").Listening} server
 * @param {import("../compare.js").Dialect} dialect
 * @param {string} name
 */
async function enterRoom(server, dialect, name) {
  const client = new Client(net.connect(server.telnetPort, "127.0.0.1"));
  if (dialect === "mudlark") await client.ask(`create ${name} ${PASSWORD}`, "Exits:");
  else await client.expect("Name: ");
  await client.ask(dialect === "mudlark" ? "go r0" : `${name} 0`, "Exits:");
  return client;
}

/**
 * The one-room load, and how long after a line is typed it reaches someone who only listens.
 * @param {Bench} bench
 * @param {import("../harness.js").Listening} server
 * @param {import("../compare.js").Dialect} dialect
 */
async function talk(bench, server, dialect) {
  const speaker = await enterRoom(server, dialect, "Ada");
  const listener = await enterRoom(server, dialect, "Bob");
  const secs = bench.quick ? 2 : SECS;
  const load = bench.crowd(server, `${dialect}-one-room.txt`, { conns: 500, rate: 1, secs });
  load.catch(() => {}); // it is awaited below
  await listener.expect("mind your boots", 60_000);
  /** @type {number[]} */
  const delays = [];
  // After the crowd has begun to talk, and before it stops.
  const end = performance.now() + 1000 * secs;
  for (await sleep(500); performance.now() < end; await sleep(Math.random() * HOLD_MS)) {
    const word = `word${delays.length}x`;
    speaker.send(`say ${word}`);
    delays.push(await timed(() => listener.expect(word)));
  }
  const figures = await load;
  await Promise.all([speaker.close(), listener.close()]);
  return { ...figures, heard_ms: median(delays), latest_ms: Math.max(...delays) };
}

/**
 * @param {Bench} bench
 * @returns {Rows}
 */
async function* oneRoom(bench) {
  const runs = await compare(bench, { rooms: 1, worlds: ["bare"], holdMs: HOLD_MS }, (...on) =>
    talk(bench, ...on),
  );
  const cpu = rowsOf(runs, "cpu_us_per_cmd", "µs");
  const name = "500 in one room: CPU per command, against";
  yield { name: `${name} ${YARDSTICK} with the same hold`, ...cpu.ratio("bare", YARDSTICK), atMost: 1.3 };
  yield { name: `${name} FluffOS, which has no hold`, ...cpu.ratio("bare", "FluffOS") };
  for (const [key, which] of Object.entries({ heard_ms: "median", latest_ms: "longest" }))
    for (const server of ["bare", YARDSTICK, "FluffOS"])
      yield {
        name: `500 in one room, ${server}: ${which} time until a listener hears`,
        ...rowsOf(runs, key, "ms").own(server),
      };
}

/**
 * @param {Bench} bench
 * @returns {Rows}
 */
export default async function* (bench) {
  yield* atFullSpeed(bench);
  yield* tenThousand(bench);
  yield* oneRoom(bench);
}
