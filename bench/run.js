// Runs the suites and prints one table of their targets. Start it with scripts/bench.
import fs from "node:fs";
import { parseArgs } from "node:util";
import { Bench, rounded } from "./harness.js";

/** @typedef {import("./harness.js").Target} Target */

const USAGE =
  "Usage: scripts/bench [--quick] [--fluffos DRIVER] [--tbamud DIR] [--markdown FILE] [--plot FILE] [SUITE...]";
const folder = new URL("suites/", import.meta.url);

/**
 * @param {string} message
 * @returns {never}
 */
function misuse(message) {
  console.error(`${message}\n${USAGE}`);
  process.exit(2);
}

function readArguments() {
  try {
    return parseArgs({
      allowPositionals: true,
      options: {
        quick: { type: "boolean" },
        fluffos: { type: "string" },
        tbamud: { type: "string" },
        markdown: { type: "string" },
        plot: { type: "string" },
        help: { type: "boolean", short: "h" },
      },
    });
  } catch (error) {
    return misuse(/** @type {Error} */ (error).message);
  }
}

/** @param {Target} target */
function verdict({ figure, atLeast = -Infinity, atMost = Infinity }) {
  if (figure === undefined) return "skipped";
  if (Number.isFinite(figure) && atLeast === -Infinity && atMost === Infinity) return "";
  return Number.isFinite(figure) && figure >= atLeast && figure <= atMost ? "met" : "missed";
}

/** @param {Target} target */
function cells(target) {
  const { name, figure, spread, unit, atLeast, atMost, note = "" } = target;
  /** @param {number | undefined} number */
  const amount = (number) =>
    number === undefined || Number.isNaN(number) ? "" : `${rounded(number)} ${unit ?? ""}`.trim();
  const bound = atLeast ?? atMost;
  const limit = bound === undefined ? "" : `${atLeast === undefined ? "≤" : "≥"} ${amount(bound)}`;
  return [name, amount(figure), spread?.map(rounded).join(" to ") ?? "", limit, verdict(target), note];
}

/**
 * Markdown, aligned so that it reads in a terminal too.
 * @param {Target[]} targets
 */
function table(targets) {
  const rows = [["Target", "Figure", "Spread", "Limit", "Result", "Note"], ...targets.map(cells)];
  const widths = rows[0].map((_, i) => Math.max(...rows.map((row) => row[i].length)));
  const rule = widths.map((width) => "-".repeat(width));
  return [rows[0], rule, ...rows.slice(1)]
    .map((row) => `| ${row.map((cell, i) => cell.padEnd(widths[i])).join(" | ")} |\n`)
    .join("");
}

/**
 * A suite that fails counts as a miss, and keeps the rows that it had given.
 * @param {Bench} bench
 * @param {string} name
 */
async function runSuite(bench, name) {
  /** @type {Target[]} */
  const targets = [];
  const began = performance.now();
  try {
    const suite = await import(new URL(`${name}.js`, folder).href);
    for await (const target of await suite.default(bench)) {
      console.error(`${name}: ${cells(target).filter(Boolean).join("; ")}`);
      targets.push(target);
    }
  } catch (error) {
    console.error(`${name}:`, error);
    targets.push({ name: `The ${name} suite runs to its end`, figure: NaN });
  }
  await bench.killStarted();
  console.error(`${name}: took ${rounded((performance.now() - began) / 1000)} s`);
  return targets;
}

const { values, positionals } = readArguments();
const known = fs.readdirSync(folder).flatMap((file) => /^.+(?=\.js$)/.exec(file) ?? []);
if (values.help) {
  console.log(`${USAGE}\nSuites: ${known.join(", ")}`);
  process.exit(0);
}
for (const name of positionals)
  if (!known.includes(name)) misuse(`There is no suite "${name}", only ${known.join(", ")}.`);
if (values.fluffos && !fs.existsSync(values.fluffos)) misuse(`There is no ${values.fluffos}.`);
if (values.plot && positionals.length && !positionals.includes("latency"))
  misuse("--plot needs the latency suite.");

const bench = new Bench(values);
const targets = [];
for (const name of positionals.length ? positionals : known)
  targets.push(...(await runSuite(bench, name)));
console.log(`\n${table(targets)}`);
if (values.markdown) fs.writeFileSync(values.markdown, table(targets));
process.exitCode = targets.some((target) => verdict(target) === "missed") ? 1 : 0;
