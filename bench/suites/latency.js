// The p99 reply of each server as its crowd grows, and with --plot the picture of that.
import fs from "node:fs";
import { rounded } from "../harness.js";
import { plot } from "../plot.js";
import { compare } from "./crowd.js";

/**
 * @param {import("../harness.js").Bench} bench
 * @returns {AsyncGenerator<import("../harness.js").Target>}
 */
export default async function* (bench) {
  const crowds = bench.quick ? [1000, 5000] : [1000, 2500, 5000, 7500, 10_000];
  /** @type {Record<string, [number, number][]>} */
  const points = {};
  for (const players of crowds) {
    const results = await compare(bench, "crowd", players, 1, 1);
    for (const [name, { p99_ms }] of Object.entries(results))
      (points[name] ??= []).push([players, p99_ms]);
    const { Mudlark, ...rivals } = results;
    const others = Object.entries(rivals).map(([name, it]) => `${name} ${rounded(it.p99_ms)} ms`);
    yield {
      name: `${rounded(players)} players: p99 reply`,
      figure: Mudlark.p99_ms,
      unit: "ms",
      note: others.join(", "),
    };
  }
  const series = Object.entries(points).map(([name, points]) => ({ name, points }));
  if (bench.plot) fs.writeFileSync(bench.plot, plot(series));
}
