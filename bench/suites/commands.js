// Every command that the server lists, over each carrier, and the worst that a player can type.
import assert from "node:assert";
import fs from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { PASSWORD, addAccount, makeFolder } from "../../tests/e2e/support.js";
import { CARRIERS, cost, logIn, tlsSettings, type } from "../carriers.js";
import { loopCost, median, rounded, worst } from "../harness.js";
import { townFiles } from "../town.js";

/** @typedef {import("../harness.js").Bench} Bench */
/** @typedef {import("../harness.js").Figures} Figures */
/** @typedef {import("../../tests/e2e/support.js").Client} Client */
/** @typedef {import("../../tests/e2e/support.js").Server} Server */

/** @param {string} text */
const split = (text) => text.trim().split(/\s*[|\n]\s*/);

// Each tour leaves the world much as it found it. A command that is in neither gets its own example.
const PLAYER_TOUR = split(`
  look | look grocer | look in chest | read notice | go east | west | items | listitems
  drop sword | get sword | drop 3 coins | get 3 coins | give find to dummy | put flask in bag
  get flask from bag | close chest | lock chest | unlock chest | open chest | loot
  wield sword | wear all | equipment | remove sword | remove cap | light lantern | extinguish lantern
  drink flask | empty flask | fill flask | list | buy 2 bread | value bread | sell bread | eat bread
  talk grocer | 1 | consider dummy | kill dummy | assist | flee | west | follow Bob | unfollow
  lose Bob | group Bob | gtell Ready? | ungroup | ignore Bob | unignore Bob | tell Bob Hello.
  reply Hello. | say Hello. | emote waves. | smile Bob | chat Hello. | ooc Hello. | newbie Hello.
  shout Hello. | alias x look | x | unalias x | quiet off | /quiet on | colour 256 | width 72
  screenreader off | report Bob He is in my way. | bug It is wet. | typo Teh. | idea Boats.
  sit | rest | sleep | wake | stand | afk | afk | finger Bob | ask grocer about bread | diagnose dummy
  junk bread | shop | window close | window inventory | window close | trade Bob | offer 2 coins | trade cancel | mail
`).concat(
  ["password", PASSWORD, PASSWORD, PASSWORD].join("\r\n"),
  ["description", "Muddy to the knees.", "."].join("\r\n"),
  ["mail Bob Boots", "They leak.", "."].join("\r\n"),
);

const STAFF_TOUR = split(`
  teleport z1/r1001 | teleport z1/r1O01 | teleport town/market | spawnitem bread | destroyitem bread
  spawnitem braed | spawncharacter dummy | destroycharacter 2.dummy | inspect grocer | inspect region
  addlogic well bell | do well Ring | messagelogic well bell Ring | dellogic well bell
  command grocer say Fish! | mute Bob 1m | unmute Bob | freeze Bob | unfreeze Bob | ban Cy 1m
  sanctions | unban Cy | kick Cy | level Cy admin | level Cy player | rename Cy to Di | rename Di to Cy
  resetpassword Cy | shutdown 50 | shutdown cancel | builders Hello. | reloadregion town
  modifyattribute well depth 3 | template item oar | define item:oar plural oars | demolish item:oar
  dig up loft | up | retitle here Loft | describe here Dry. | place bread | unplace bread | undo | undo
  link east z0/r5 | door east | undoor east | unlink east | revert here description | down
  demolish loft | look | newregion isle shore | undo | teleport town/market
  confine Bob town | unconfine Bob | trace grocer | trace off | spawnitem bread | destroyall bread
`);

/** They end the connection, or replace the program. `quit` is timed apart, and `upgrade` has a suite. */
const LEAVING = ["quit", "upgrade"];

const ROUND_MS = 200;
const ROOM = 4000; // for arguments, in a line of 4,096 bytes
/** @param {string} piece */
const filled = (piece) => piece.repeat(Math.floor(ROOM / Buffer.byteLength(piece)));

/** What may follow any verb. A name goes on matching for as long as its words do. */
const HOSTILE = {
  "one long word": filled("a"),
  "one word, over and over": `${filled("find ")}x`,
  "one letter, over and over": `${filled("a ")}x`,
  "all, and many words": `all.${filled("a ")}x`,
  "many words, from the chest": `all.${filled("a ")}x from chest`,
  "many words, in the bag": `${filled("a ")}x in bag`,
  "many prepositions": filled("in to from at "),
  "many ordinals": filled("2."),
  "a great ordinal": "999999999.find",
  "a great quantity": "2147483647 find",
  accents: filled("é\u0301"),
  Chinese: filled("泥"),
  markup: filled("{red}%s$*"),
  spaces: `a${filled(" ")}x`,
};

/** @type {Record<string, string>} What ends the question that a verb asks, whatever follows it. */
const WAY_OUT = { password: "\r\n", description: "\r\n.q" };

const ALL_FORMS = split(`
  get all | drop all.find | get all.find | put all.find in bag | get all from bag
  put all.find in chest | get all from chest | sell all.bottle | give all.pipe to dummy
`);

/** Ten commands in one line, each with as much of it as an alias can take. */
const ALIASES = [
  ["look", ""],
  ["who", ""],
  ["commands", ""],
  ["list", ""],
  ["look in chest", ""],
  ["say $*", filled("a ")],
  ["chat $*", filled("a ")],
  ["get $*", `${filled("a ")}x`],
  ["put all.find in bag;get all from bag", ""],
];

/**
 * The names that `commands` gives.
 * @param {Client} client On telnet.
 */
async function listCommands(client) {
  const lists = /Commands:[^>]+/.exec(await type(client, "commands"))?.[0] ?? "";
  return lists.split(/Commands:|For the \w+ level:|[,\s]+/).filter((name) => /^[a-z]+$/.test(name));
}

/**
 * The tour, and a line for each command that it leaves out.
 * @param {Client} client
 * @param {string[]} names
 * @param {string[]} tour
 */
async function complete(client, names, tour) {
  const lines = [...tour];
  for (const name of names.filter((name) => !tour.some((line) => line.split(/\s/)[0] === name)))
    lines.push(/example: (.*)/i.exec(await type(client, `help ${name}`))?.[1] ?? name);
  return lines;
}

/**
 * The median cost of each line.
 * @param {Server} server
 * @param {Client} client
 * @param {[label: string, line: string][]} lines
 * @param {number} rounds
 * @returns {Promise<Figures>}
 */
async function costs(server, client, lines, rounds) {
  /** @type {number[][]} */
  const runs = lines.map(() => []);
  for (let round = 0; round < rounds; round++)
    for (const [i, [, line]] of lines.entries()) {
      if (line === "flee") await sleep(3 * ROUND_MS); // one try a round, or the fight would go on
      runs[i].push(await cost(server, client, line));
    }
  /** @type {Figures} */
  const slowest = {};
  for (const [i, [label]] of lines.entries())
    slowest[label] = Math.max(slowest[label] ?? 0, median(runs[i]));
  return slowest;
}

/**
 * @param {string[]} lines
 * @returns {[string, string][]}
 */
const labelled = (lines) => lines.map((line) => [`\`${line.split("\r")[0]}\``, line]);

/**
 * @param {Server} server
 * @param {Client} client
 * @param {string[]} verbs
 * @param {number} rounds
 */
async function provoke(server, client, verbs, rounds) {
  /** @type {[string, string][]} */
  const lines = labelled(ALL_FORMS);
  for (const [what, words] of Object.entries(HOSTILE)) {
    lines.push([`${what}, as a verb`, words]);
    for (const verb of verbs)
      lines.push([`\`${verb}\` with ${what}`, `${verb} ${words}${WAY_OUT[verb] ?? ""}`]);
  }
  for (const verb of verbs)
    lines.push(["a prefix", `${verb.slice(0, 2)} x`], ["a misspelling", `q${verb.slice(1)}`]);
  // One run finds the suspects, and only they are worth more.
  const first = await costs(server, client, lines, 1);
  const bar = Object.values(first).sort((a, b) => b - a)[30];
  const suspects = lines.filter(([label], i) => first[label] > bar || i < ALL_FORMS.length);
  return costs(server, client, suspects, rounds);
}

/**
 * An alias runs as many tasks, so what counts is the longest that a bystander waits.
 * @param {Bench} bench
 * @param {Client} client
 * @param {Client} bystander
 */
async function expand(bench, client, bystander) {
  /** @type {Figures} */
  const waits = {};
  for (const [commands, words] of ALIASES) {
    const parts = Array(10 / commands.split(";").length).fill(commands);
    await type(client, `alias x ${parts.join(";")}`);
    const during = await bench.waitsDuring(type(client, `x ${words}`), bystander);
    waits[`\`${commands}\``] = Math.max(...during);
  }
  return waits;
}

/**
 * @param {Bench} bench
 * @param {number} size
 */
async function measure(bench, size) {
  const folder = makeFolder(townFiles(size));
  addAccount(folder, "Keeper");
  const settings = { ...tlsSettings(folder), "attributes.round": `${ROUND_MS}ms` };
  const server = await bench.serve(folder, { settings });
  await bench.populate(server, 100 * size, ["go east"]);
  const [bob, cy] = [await server.join("Bob"), await server.join("Cy")];
  await cy.close();
  const verbs = (await listCommands(bob)).filter((name) => !LEAVING.includes(name));
  const playerLines = await complete(bob, verbs, PLAYER_TOUR);
  const keeper = await logIn(server, "telnet", "Keeper");
  const staffVerbs = (await listCommands(keeper)).filter((name) => ![...verbs, ...LEAVING].includes(name));
  const staffLines = await complete(keeper, staffVerbs, STAFF_TOUR);

  /** @type {Record<string, Figures>[]} */
  const [players, staff] = [{}, {}];
  for (const carrier of Object.keys(CARRIERS)) {
    const name = `Ada${carrier.replace(/\d/, "").toLowerCase()}`;
    await (await server.join(name)).close();
    const ada = await logIn(server, carrier, name);
    players[carrier] = await costs(server, ada, labelled(playerLines), bench.rounds);
    // The close can overtake the last words, while they are still being inflated.
    const quit = () => ada.ask("quit", "Goodbye").catch((error) => assert(ada.ended, error));
    players[carrier]["`quit`"] = await loopCost(server.pid, quit);
    await ada.closed;
    const admin = await logIn(server, carrier, "Keeper");
    const lines = staffLines.filter((line) => carrier === "telnet" || !/^reload\w/.test(line));
    staff[carrier] = await costs(server, admin, labelled(lines), 1);
    bob.text = bob.unread = "";
  }
  await type(bob, "east");
  const eve = await server.join("Eve");
  const aliases = await bench.repeat(() => expand(bench, eve, bob));
  await bob.close();
  const hostile = await provoke(server, eve, verbs, bench.rounds);
  await bench.killStarted();
  fs.rmSync(folder, { recursive: true });
  // A staff command runs once on each carrier, and a partial reload on one, since some take seconds.
  const medians = Object.keys(staff.telnet).map((line) => [
    line,
    median(Object.values(staff).flatMap((figures) => figures[line] ?? [])),
  ]);
  const count = verbs.length + 1;
  const staffCount = staffVerbs.length;
  return { players, hostile, aliases, count, staff: Object.fromEntries(medians), staffCount };
}

/**
 * @param {Bench} bench
 * @returns {AsyncGenerator<import("../harness.js").Target>}
 */
export default async function* (bench) {
  for (const size of bench.quick ? [1] : [1, 10]) {
    const { players, staff, hostile, aliases, count, staffCount } = await measure(bench, size);
    const town = `A town of ${rounded(10_000 * size)} rooms`;
    for (const [carrier, figures] of Object.entries(players))
      yield worst(`${town}: slowest of ${count} commands, ${carrier}`, figures, "ms", 10 * size);
    yield worst(`${town}: slowest line meant to overload`, hostile, "ms", 10 * size);
    yield worst(`${town}: longest wait behind a ten-part alias`, aliases, "ms", 10 * size);
    yield worst(`${town}: slowest of ${staffCount} staff commands`, staff, "ms", 100 * size);
  }
}
