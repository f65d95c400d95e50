// The kits and interfaces of fair.js, at the usual size and at ten times that.
import { once } from "node:events";
import { addAccount, inLetters, makeFolder } from "../../tests/e2e/support.js";
import { logIn, type } from "../carriers.js";
import { FEATURES, fairFiles } from "../fair.js";
import { loopCost, median, request, timed, worst } from "../harness.js";

/** @typedef {import("../harness.js").Bench} Bench */
/** @typedef {import("../harness.js").Figures} Figures */
/** @typedef {import("../../tests/e2e/support.js").Client} Client */
/** @typedef {import("../../tests/e2e/support.js").Server} Server */

const ROUNDS = 3;
const BACKUP = "backup-20300101-000000";

/** Below this, a cost is mostly that of any line, and says nothing of growth. */
const NOISE_MS = 0.5;

/**
 * @param {Server} server
 * @param {Client} client
 * @param {string} line Or GET and a page.
 */
async function send(server, client, line) {
  if (!line.startsWith("GET ")) return type(client, line);
  const [response] = await once(request(server, line.slice(4)), "response");
  return Buffer.concat(await response.toArray()).toString();
}

/**
 * The median cost of each step, and its first, which may load what it needs. At size 1, ten players are in the room.
 * @param {Bench} bench
 * @param {import("../fair.js").Feature} feature
 * @param {number} size
 */
async function measure(bench, feature, size) {
  const server = await bench.serve(makeFolder(fairFiles(feature, size)));
  const first = await server.join("Ada");
  await type(first, `outfit${"\r\nsetup".repeat(feature.setups ?? 1)}`);
  await first.close();
  await server.join("Bob");
  for (let n = 2; n < 10 * size; n++) await onlooker(server, n);

  /** @type {Figures} */
  const figures = {};
  for (const carrier of ["telnet", "WebSocket"]) {
    const ada = await logIn(server, carrier, "Ada");
    const steps = feature.steps.filter(([, , isTextOnly]) => carrier === "telnet" || !isTextOnly);
    /** @type {number[][]} */
    const runs = steps.map(() => []);
    for (let round = 0; round < ROUNDS; round++)
      for (const [i, [line, outcome]] of steps.entries()) {
        let reply = "";
        runs[i].push(await loopCost(server.pid, async () => (reply = await send(server, ada, line))));
        // A browser may be answered with a window, which has no text to check.
        if (/went wrong/.test(reply) || (carrier === "telnet" && !outcome.test(reply)))
          throw new Error(`${line}: ${reply.slice(0, 500)}\n${server.log.text.slice(-500)}`);
      }
    for (const [i, [line]] of steps.entries()) {
      const label = `\`${line.split("\r")[0]}\``;
      if (carrier === "telnet") figures[`the first ${label}`] = runs[i][0];
      figures[carrier === "telnet" ? label : `${label} in a browser`] = median(runs[i]);
    }
    await ada.close();
  }
  await bench.killStarted();
  return figures;
}

/**
 * Brings in a player who only reads. Every other one has a browser.
 * @param {Server} server
 * @param {number} n
 */
async function onlooker(server, n) {
  const name = `P${inLetters(n)}x`;
  let client = await server.join(name);
  if (n % 2) client = await client.close().then(() => logIn(server, "WebSocket", name));
  client.socket.removeAllListeners("data").resume();
}

/**
 * What it takes to export, restore and erase the account of a player with a full mailbox and full hands.
 * @param {Bench} bench
 * @param {number} size
 * @returns {Promise<Figures>}
 */
async function account(bench, size) {
  const folder = makeFolder(fairFiles(FEATURES.Mail(size), size));
  addAccount(folder, "Keeper");
  const server = await bench.serve(folder);
  const [keeper, ada] = [await server.join("Keeper", "connect"), await server.join("Ada")];
  await ada.ask("outfit\r\nsetup\r\nquit", "Goodbye");
  const exporting = await timed(() => bench.run(["account", folder, "export", "Ada"]));
  await bench.run(["backup", folder, `${folder}/world.db.${BACKUP}`]);
  const restore = () => keeper.ask(`restorecharacter Ada ${BACKUP}`, "is restored");
  const restoring = await loopCost(server.pid, restore);
  const erasing = await loopCost(server.pid, () => keeper.ask("eraseaccount Ada forever", "is erased"));
  await bench.killStarted();
  return { "`account export`": exporting, "`restorecharacter`": restoring, "`eraseaccount`": erasing };
}

/**
 * @param {Bench} bench
 * @returns {AsyncGenerator<import("../harness.js").Target>}
 */
export default async function* (bench) {
  /** @type {Figures} */
  const growth = {};
  for (const [name, feature] of Object.entries(FEATURES)) {
    const usual = await measure(bench, feature(1), 1);
    yield worst(`${name}: slowest line`, usual, "ms", 10);
    const tenfold = await measure(bench, feature(10), 10);
    yield worst(`${name}, at ten times the size: slowest line`, tenfold, "ms", 50);
    for (const [line, ms] of Object.entries(usual))
      growth[`${name}: ${line}`] = tenfold[line] / Math.max(ms, NOISE_MS);
  }
  yield worst("An account with 500 letters and 500 things", await account(bench, 10), "ms", 100);
  yield worst("Feature that slows most at ten times the size", growth, "×", 16);
}
