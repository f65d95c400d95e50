// A real world of 12,700 rooms, tbaMUD's: its import, a restart, and what it costs to leave running.
import fs from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { makeFolder } from "../../tests/e2e/support.js";
import { cpuMs, residentMiB, rounded, timed } from "../harness.js";

const SOURCE = process.env.TBAMUD_WORLD ?? "../shared/data/circle/tbamud";

/**
 * @param {import("../harness.js").Bench} bench
 * @param {string} world
 */
async function restart(bench, world) {
  const began = performance.now();
  const server = await bench.serve(world);
  await server.join("Ann", "connect");
  return { server, ready: performance.now() - began, memory: residentMiB(server.pid) };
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

  const began = performance.now();
  const first = await bench.serve(world);
  await first.join("Ann");
  const note = `the first start, which spawns everything, takes ${rounded(performance.now() - began)} ms`;
  await first.stop();
  const { ready, memory } = await bench.repeat(async () => {
    const { server, ...figures } = await restart(bench, world);
    await server.stop();
    return figures;
  });
  yield { name: "tbaMUD's world: restart", figure: ready, unit: "ms", atMost: 300, note };
  yield { name: "tbaMUD's world: memory", figure: memory * 1.048576, unit: "MB", atMost: 60 };

  // Long enough for each wanderer to have its turn. One player stands in the temple.
  const idleMs = bench.quick ? 5000 : 40_000;
  const { server } = await restart(bench, world);
  const before = cpuMs(server.pid);
  await sleep(idleMs);
  const figure = (100 * (cpuMs(server.pid) - before)) / idleMs;
  yield { name: "tbaMUD's world: idle", figure, unit: "% of a core", atMost: 3 };
  await server.stop();
}
