// 5,000 items in one room or bag, under the stock container, carrier, litter and shop logics.
import { setTimeout as sleep } from "node:timers/promises";
import { makeFolder } from "../../tests/e2e/support.js";
import { type } from "../carriers.js";
import { loopCost, worst } from "../harness.js";
import { finds, lines } from "../town.js";

/** @typedef {import("../harness.js").Bench} Bench */
/** @typedef {import("../harness.js").Figures} Figures */

/**
 * Lines, with what shows that each has finished: a line that goes on being typed until its reply
 * matches. The lines that have none move no more than one item.
 * @type {[line: string, check?: string, outcome?: RegExp][]}
 */
const STEPS = [
  ["look"],
  ["listitems"],
  ["get 500.find"],
  ["drop find"],
  ["get nothing"],
  [`get ${"a ".repeat(2000)}x`],
  ["get all.find", "get find", /don't see/],
  ["items"],
  ["value find"],
  ["put all.find in sack", "look find", /don't see/],
  ["look in sack"],
  ["get all from sack", "get nothing from sack", /is empty/],
  ["drop all.find", "drop find", /n't (carrying|have)|not carrying/],
  ["get all.find", "get find", /don't see/],
  ["sell all.find", "sell nothing", /./],
  ["list"],
];

/**
 * @param {number} count
 * @param {number} kinds
 */
function heapWorld(count, kinds) {
  return makeFolder({
    "world.yaml": "start: r/quay\nplayers: [porter]\n",
    "regions/r.yaml": `\
logics: [litter]
rooms:
  quay: {name: Quay, exits: {down: shore}}
  shore:
    name: Shore
    exits: {up: quay}
    spawns:
      - {item: sack}
      - {character: dealer}
${lines(kinds, (n) => `      - {item: find${n}, quantity: ${count / kinds}}`)}`,
    "templates/t.yaml": `\
items:
  coin: {name: a coin, plural: coins, stackable: true}
  sack: {name: a sack, logics: [container], attributes: {max_weight: 90}}
${finds(kinds)}\
characters:
  porter: {name: a porter, logics: [carrier]}
  dealer: {name: the dealer, logics: [shop], attributes: {endless_cash: true}}
`,
  });
}

/**
 * For each step, the longest that a player in the next room waits, and the CPU for each item.
 * @param {Bench} bench
 * @param {number} count
 * @param {number} kinds
 */
async function measure(bench, count, kinds) {
  const server = await bench.serve(heapWorld(count, kinds));
  const [ada, bob] = [await server.join("Ada"), await server.join("Bob")];
  await type(ada, "down");
  /** @type {Figures[]} */
  const [waits, costs] = [{}, {}];
  for (const [line, check, outcome] of STEPS) {
    const label = line.length > 40 ? "`get` with 2,000 words" : `\`${line}\``;
    const work = async () => {
      await type(ada, line);
      // The stock rules go on in later tasks, for as long as there is news of them.
      if (check) for (ada.unread = "?"; ada.unread; await sleep(250)) ada.unread = "";
      if (check && outcome && !outcome.test(await type(ada, check)))
        throw new Error(`${label} left items behind`);
    };
    const spent = loopCost(server.pid, work);
    waits[label] = Math.max(waits[label] ?? 0, ...(await bench.waitsDuring(spent, bob)));
    if (check) costs[label] = Math.max(costs[label] ?? 0, (1000 * (await spent)) / count);
  }
  await bench.killStarted();
  return { waits, costs };
}

/**
 * @param {Bench} bench
 * @returns {AsyncGenerator<import("../harness.js").Target>}
 */
export default async function* (bench) {
  for (const [what, kinds] of Object.entries({ "one template": 1, "5,000 templates": 5000 })) {
    const { waits, costs } = await measure(bench, 5000, kinds);
    yield worst(`5,000 items of ${what}: longest wait of another player`, waits, "ms", 10);
    yield worst(`5,000 items of ${what}: CPU per item moved`, costs, "µs", 100);
  }
}
