// The p99 reply of each server as its crowd grows, with rules on in Mudlark,
// and with --plot the picture of that.
import fs from "node:fs";
import { compareCrowds } from "../compare.js";
import { rounded } from "../harness.js";
import { plot } from "../plot.js";

/**
 * @param {import("../harness.js").Bench} bench
 * @returns {AsyncGenerator<import("../harness.js").Target>}
 */
export default async function* (bench) {
  const crowds = bench.quick ? [1000, 5000] : [1000, 2500, 5000, 7500, 10_000];
  /** @type {Record<string, [number, number][]>} */
  const points = {};
  for (const players of crowds) {
    const runs = await compareCrowds(bench, { conns: players, rate: 1, secs: 3 }, ["with rules"], 1);
    const { "with rules": ours, ...rivals } = runs;
    for (const [name, [{ p99_ms }]] of Object.entries({ ...rivals, Mudlark: ours }))
      (points[name] ??= []).push([players, p99_ms]);
    const others = Object.entries(rivals).map(([name, [it]]) => `${name} ${rounded(it.p99_ms)} ms`);
    yield {
      name: `${rounded(players)} players, with rules: p99 reply in one run`,
      figure: ours[0].p99_ms,
      unit: "ms",
      note: others.join(", "),
    };
  }
  const series = Object.entries(points).map(([name, points]) => ({ name, points }));
  if (bench.plot) fs.writeFileSync(bench.plot, plot(series));
}
