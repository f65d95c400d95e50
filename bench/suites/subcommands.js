// Every subcommand that the program lists, at the usual size and at ten times that.
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import { PASSWORD, binary, makeFolder, writeFiles } from "../../tests/e2e/support.js";
import { timed, worst } from "../harness.js";
import { lines, townFiles } from "../town.js";
import { dialogOf } from "./dialog.js";

/** @typedef {import("../harness.js").Bench} Bench */

/**
 * @param {number} buttons
 * @param {number} shift
 */
const gump = (buttons, shift) =>
  `gump 1 1009 50 60\n${lines(buttons, (n) => `button ${n + (n % 3 ? 0 : shift)} 5 247 248 1 0 ${n}\nserial ${n + 1}`)}texts\n`;

/**
 * A CircleMUD world of one zone.
 * @param {number} rooms
 */
const circle = (rooms) => ({
  "circle/wld/index": "0.wld\n$\n",
  "circle/wld/0.wld": `${lines(rooms, (n) => `#${n}\nReach ${n}~\nMud.\n~\n0 0 0\nD0\n~\n~\n0 -1 ${(n + 1) % rooms}\nS`)}$\n`,
  "circle/zon/index": "0.zon\n$\n",
  "circle/zon/0.zon": `#0\nFlats~\n0 ${rooms} 10 2\nS\n$\n`,
});

/**
 * In the order in which they can run. Some end in what they read on standard input.
 * @param {number} size
 */
const uses = (size) => [
  "version",
  "messages",
  "stock",
  "new fresh",
  "check town",
  "map town z0",
  "test town",
  "serve town --telnet 0 --web 0",
  `account town add Ada < ${PASSWORD}\n`,
  "account town set Ada --level builder",
  "account town export Ada",
  "backup town copy",
  "restore town copy",
  "reset town",
  "party --web 0 --listen 127.0.0.1 --data party.db",
  "import circle circle imported",
  "dialog check tale.json",
  "dialog graph tale.json",
  "dialog schema",
  `dialog play tale.json < ${"1\n".repeat(1000 * size)}3\n`,
  "gump show old.gump",
  "gump encode --compress old.gump",
  "gump diff old.gump new.gump",
  "gump decode packet.bin",
  "gump apply old.gump update.bin",
];

/**
 * Runs it to its end, or a server until it listens and has stopped again.
 * @param {Bench} bench
 * @param {string} folder
 * @param {string} use
 */
async function run(bench, folder, use) {
  const [command, input] = use.split(" < ");
  const child = bench.start([binary, ...command.split(" ")], folder);
  child.process.stdin.end(input);
  if (command.includes("--web")) {
    await Promise.any([child.log, child.output].map((text) => text.expect("http://", 300_000)));
    child.kill("SIGTERM");
  }
  if ((await child.exited) !== 0) throw new Error(`${command}: ${child.log.text}${child.output.text}`);
}

/**
 * @param {Bench} bench
 * @param {number} size
 * @param {string[]} names
 */
async function measure(bench, size, names) {
  const folder = makeFolder({
    ...circle(3000 * size),
    "tale.json": dialogOf(1000 * size),
    "old.gump": gump(100 * size, 0),
    "new.gump": gump(100 * size, 7),
    "town/tests/walk.story": lines(100 * size, () => "Ada: east\nAda sees: Net Lane\nAda: west"),
  });
  writeFiles(`${folder}/town`, townFiles(size));
  /** @param {string} args */
  const packet = (args) => execFileSync(binary, ["gump", ...args.split(" ")], { cwd: folder });
  fs.writeFileSync(`${folder}/packet.bin`, packet("encode old.gump"));
  fs.writeFileSync(`${folder}/update.bin`, packet("diff --profile full old.gump new.gump"));

  /** @type {import("../harness.js").Figures} */
  const figures = {};
  for (const use of uses(size).filter((use) => names.includes(use.split(" ")[0]))) {
    const label = use.match(/^(?:dialog \w+|gump \w+|account town \w+|\w+)/)?.[0].replace(" town", "");
    figures[`\`${label}\``] = await timed(() => run(bench, folder, use));
  }
  fs.rmSync(folder, { recursive: true });
  return figures;
}

/** Below this, a time is mostly noise, and says nothing of growth. */
const NOISE_MS = 30;

/**
 * @param {Bench} bench
 * @returns {AsyncGenerator<import("../harness.js").Target>}
 */
export default async function* (bench) {
  const names = (await bench.run(["--help"])).match(/(?<=^ {2})[a-z]+/gm) ?? [];
  const forgotten = names.filter((name) => !uses(1).some((use) => use.split(" ")[0] === name));
  if (forgotten.length) throw new Error(`nothing times ${forgotten.join(", ")}`);

  const usual = await measure(bench, 1, names);
  yield worst(`Slowest of ${names.length} subcommands, on a town of 10,000 rooms`, usual, "ms", 1500);
  if (bench.quick) return;
  const tenfold = await measure(bench, 10, names);
  const growth = Object.entries(usual).map(([use, ms]) => [use, tenfold[use] / Math.max(ms, NOISE_MS)]);
  yield worst("Slowest subcommand, on a town of 100,000 rooms", tenfold, "ms", 15_000);
  yield worst("Subcommand that slows most: 100,000 rooms against 10,000", Object.fromEntries(growth), "×", 16);
}
