// libgump's CPU time, as gump_timing.c measures it.
import { rounded } from "../harness.js";

/** Ten times the elements may take this many times as long: in line, with room for the cache. */
const GROWTH = 15;

/** @param {import("../harness.js").Bench} bench */
export default async function* (bench) {
  const micros = await bench.repeat(async () => {
    const timing = bench.start([bench.tool("gump_timing"), bench.quick ? "0.02" : "0.1"]);
    if ((await timing.exited) !== 0) throw new Error(timing.log.text);
    const rows = timing.output.text.trim().split("\n").map((line) => line.split(" "));
    return Object.fromEntries(rows.map(([name, count, time]) => [`${name} ${count}`, Number(time)]));
  });

  /** @type {(name: string, over: string, under: string, atMost: number) => import("../harness.js").Target} */
  const ratio = (name, over, under, atMost) => ({
    name,
    figure: micros[over] / micros[under],
    unit: "×",
    atMost,
    note: `${rounded(micros[over])} µs against ${rounded(micros[under])} µs`,
  });

  yield ratio("Gump of 200 elements: update one label, against a resend", "label 200", "encode 200", 0.5);
  const jobs = {
    label: "diff one label",
    insert: "diff one new element",
    move: "diff with all moved",
    shuffle: "diff with all reordered",
    apply: "apply",
    build: "build",
    parse: "parse",
  };
  for (const [job, what] of Object.entries(jobs)) {
    yield ratio(`Gump of 2,000 elements against 200: ${what}`, `${job} 2000`, `${job} 200`, GROWTH);
  }
}
