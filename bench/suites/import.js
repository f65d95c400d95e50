// A real world of 12,700 rooms, tbaMUD's: its import, a restart, an edit, and what it costs to leave running.
import { once } from "node:events";
import fs from "node:fs";
import net from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import { addAccount, makeFolder } from "../../tests/e2e/support.js";
import { cpuMs, loopCost, residentMiB, rounded, timed } from "../harness.js";

/** @typedef {import("../harness.js").Listening} Listening */

export const SOURCE = process.env.TBAMUD_WORLD ?? "../shared/data/circle/tbamud";

/**
 * What a server has cost by the time that it greets its first visitor.
 * @param {() => Listening | Promise<Listening>} start
 */
async function untilGreeting(start) {
  const began = performance.now();
  const { pid, telnetPort } = await start();
  for (let isGreeted = false; !isGreeted; ) {
    if (performance.now() - began > 60_000) throw new Error("the server gave no greeting");
    const socket = net.connect(telnetPort, "127.0.0.1");
    isGreeted = await once(socket, "data").then(Boolean, () => sleep(2, false));
    socket.destroy();
  }
  return { ready: performance.now() - began, cpu: cpuMs(pid), memory: residentMiB(pid) };
}

/**
 * Renames a room in its file, and reloads.
 * @param {import("../harness.js").Bench} bench
 * @param {string} world
 */
async function edit(bench, world) {
  const server = await bench.serve(world);
  const keeper = await server.join("Quillon", "connect");
  const file = `${world}/regions/${fs.readdirSync(`${world}/regions`)[0]}`;
  fs.writeFileSync(file, fs.readFileSync(file, "utf8").replace(/^ {4}name: \w/m, "$&x"));
  const before = cpuMs(server.pid);
  let shown = 0;
  const stall = await loopCost(server.pid, async () => {
    shown = await timed(() => keeper.ask("reload", /reloaded/i));
  });
  return { shown, stall, cpu: cpuMs(server.pid) - before };
}

/**
 * @param {import("../harness.js").Bench} bench
 * @returns {AsyncGenerator<import("../harness.js").Target>}
 */
export default async function* (bench) {
  if (!fs.existsSync(SOURCE)) {
    yield { name: "tbaMUD's world", note: "set TBAMUD_WORLD to its lib/world" };
    return;
  }
  let world = "";
  const { importing } = await bench.repeat(async () => {
    world = `${makeFolder()}/world`;
    return { importing: await timed(() => bench.run(["import", "circle", SOURCE, world])) };
  });
  yield { name: "tbaMUD's world: import", figure: importing, unit: "ms", atMost: 2000 };

  addAccount(world, "Quillon");
  const began = performance.now();
  const first = await bench.serve(world);
  await first.join("Ann");
  const firstMs = rounded(performance.now() - began);
  await first.stop();
  /** @type {Record<string, () => ReturnType<typeof untilGreeting>>} */
  const contenders = { ours: () => untilGreeting(() => bench.serve(world)) };
  if (bench.tbamud) contenders.peer = async () => untilGreeting(await bench.prepareTbamud(`${bench.tbamud}/lib`));
  const { ours, peer } = await bench.inTurn(contenders);
  const note = `${rounded(ours.cpu)} ms of CPU; the first start, which parses and spawns everything, takes ${firstMs} ms`;
  yield { name: "tbaMUD's world: restart", figure: ours.ready, unit: "ms", atMost: 300, note };
  yield { name: "tbaMUD's world: memory", figure: ours.memory, unit: "MiB", atMost: 60 };
  yield {
    // Not the time until its greeting, most of which tbaMUD spends asleep.
    name: "tbaMUD's world: CPU for a restart, against tbaMUD",
    figure: peer && ours.cpu / peer.cpu,
    unit: "×",
    atMost: 1,
    note: peer ? `tbaMUD: ${rounded(peer.ready)} ms, ${rounded(peer.cpu)} of CPU` : "needs --tbamud",
  };
  yield {
    name: "tbaMUD's world: memory, against tbaMUD",
    figure: peer && ours.memory / peer.memory,
    unit: "×",
    atMost: 1,
    note: peer ? `tbaMUD: ${rounded(peer.memory)} MiB` : "needs --tbamud",
  };
  const { shown, stall, cpu } = await bench.repeat(() => edit(bench, world));
  yield {
    name: "tbaMUD's world: an edit shows",
    figure: shown,
    unit: "ms",
    atMost: 200,
    note: `${rounded(cpu)} ms of CPU, ${rounded(stall)} of them on the loop`,
  };

  // Long enough for each wanderer to have its turn. One player stands in the temple.
  const idleMs = bench.quick ? 5000 : 40_000;
  const server = await bench.serve(world);
  await server.join("Ann", "connect");
  const before = cpuMs(server.pid);
  await sleep(idleMs);
  const figure = (100 * (cpuMs(server.pid) - before)) / idleMs;
  yield { name: "tbaMUD's world: idle", figure, unit: "% of a core", atMost: 3 };
  await server.stop();
}
