// 500 players who walk and fight in tbaMUD's world, on Mudlark and on tbaMUD itself.
import fs from "node:fs";
import net from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import { Client, PASSWORD, inLetters, makeFolder } from "../../tests/e2e/support.js";
import { cpuMs, rounded, summary } from "../harness.js";
import { SOURCE } from "./import.js";

const PLAYERS = 500;
const STRONGEST_PREY = 15;
const DIRECTIONS = { n: "north", e: "east", s: "south", w: "west", u: "up", d: "down" };

// Both servers run this in the temple, so that they start with the same players in the same places.
const OUTFITTER = `#3098
Outfitter~
2 c 100
venture~
nop %actor.level(15)%
nop %actor.hitroll(10)%
nop %actor.damroll(25)%
nop %actor.maxhitp(5000)%
nop %actor.hitp(5000)%
nop %actor.maxmove(2000)%
nop %actor.move(2000)%
dg_affect %actor% infra 1 100
%teleport% %actor% %arg%
%force% %actor% look
~
`;

/**
 * What a player must recognise in a server's text.
 * @typedef {{exits: RegExp, fighting: RegExp, atPeace: RegExp, won: RegExp}} Wording
 */

/** @type {Wording} */
const OURS = {
  exits: /^Exits: (.*)/gm,
  fighting: /in a fight/,
  atPeace: /Hero\w+ (is|has) /,
  won: /You gain \d+ exp/g,
};

/** @type {Wording} */
const PEERS = {
  exits: /\[ Exits: (.*)\]/g,
  fighting: /fighting for your life/,
  atPeace: /Diagnose who/,
  won: /You receive \S+ (lousy )?exp/g,
};

/** @param {string} world A copy of tbaMUD's `lib/world`. */
function addOutfitter(world) {
  /** @type {(file: string, from: RegExp, to: string) => void} */
  const edit = (file, from, to) => {
    const text = fs.readFileSync(`${world}/${file}`, "latin1");
    fs.writeFileSync(`${world}/${file}`, text.replace(from, to), "latin1");
  };
  edit("trg/30.trg", /^#3099/m, `${OUTFITTER}$&`);
  edit("wld/30.wld", /^#3002/m, "T 3098\n$&");
}

/**
 * The weak mobs, as a keyword for each line that shows one, and the rooms that they start in.
 * @param {string} world
 */
function readPrey(world) {
  /** @param {string} part */
  const read = (part) =>
    (fs.readFileSync(`${world}/${part}/index`, "latin1").match(/^\d+\.\w+/gm) ?? [])
      .map((file) => fs.readFileSync(`${world}/${part}/${file}`, "latin1"))
      .join("");
  const MOB = /^#(\d+)\n(\w+)[^~]*~[^~]*~\n([^~\n]*)[^~]*~[^~]*~\n.*\n(\d+) /gm;
  const weak = [...read("mob").matchAll(MOB)].filter((mob) => Number(mob[4]) <= STRONGEST_PREY);
  const numbers = new Set(weak.map((mob) => mob[1]));
  const resets = [...read("zon").matchAll(/^M \d (\d+) \d+ (\d+)/gm)];
  return {
    keywords: new Map(weak.map((mob) => [mob[3].trim(), mob[2]])),
    rooms: [...new Set(resets.filter((reset) => numbers.has(reset[1])).map((reset) => reset[2]))],
  };
}

/** One player. It attacks any weak mob that it sees, watches the fight, and otherwise wanders. */
class Adventurer {
  isFighting = false;
  /** @type {string[]} */
  exits = [];

  /**
   * @param {Client} client
   * @param {Wording} wording
   * @param {Map<string, string>} keywords
   * @param {number} seed
   */
  constructor(client, wording, keywords, seed) {
    this.client = client;
    this.wording = wording;
    this.keywords = keywords;
    this.dice = seed + 1;
  }

  /** @param {string} seen All that came since its last line. */
  decide(seen) {
    const shown = [...seen.matchAll(this.wording.exits)].at(-1);
    if (shown) this.exits = shown[1].match(/(?<![(\w])([neswud]|north|east|south|west|up|down)\b/g) ?? [];
    if (this.isFighting && this.wording.atPeace.test(seen)) {
      this.isFighting = false;
      return "get all corpse";
    }
    this.isFighting ||= this.wording.fighting.test(seen);
    if (this.isFighting) return "diagnose";
    const prey = seen.split("\n").find((line) => this.keywords.has(line));
    if (prey) {
      this.isFighting = true;
      return `kill 1.${this.keywords.get(prey)}`;
    }
    this.dice = (this.dice * 48271) % 2147483647;
    const way = this.exits[this.dice % this.exits.length];
    return way ? DIRECTIONS[/** @type {keyof DIRECTIONS} */ (way[0])] : "look";
  }
}

/**
 * Has each player type a line a second, and measures the server after a warm-up.
 * @param {import("../harness.js").Bench} bench
 * @param {{pid: number, wording: Wording, join: (name: string) => Promise<Client>}} server
 * @param {ReturnType<typeof readPrey>} prey
 */
async function play(bench, { pid, wording, join }, { keywords, rooms }) {
  /** @type {Adventurer[]} */
  const players = [];
  for (let first = 0; first < PLAYERS; first += 4) {
    const names = [0, 1, 2, 3].map((i) => `Hero${inLetters(1000 + first + i).replace(/./g, "$&o")}`);
    for (const client of await Promise.all(names.map(join))) {
      client.send(`venture ${rooms[Math.floor((players.length * rooms.length) / PLAYERS)]}`);
      players.push(new Adventurer(client, wording, keywords, players.length));
    }
  }
  /** @param {number} seconds */
  async function during(seconds) {
    const [began, before] = [performance.now(), cpuMs(pid)];
    const counts = { rooms: 0, kills: 0 };
    for (let turn = 0; turn < seconds * PLAYERS; turn++) {
      const early = began + (turn * 1000) / PLAYERS - performance.now();
      if (early > 0) await sleep(early);
      const player = players[turn % PLAYERS];
      const seen = player.client.unread;
      player.client.unread = "";
      counts.rooms += seen.match(wording.exits)?.length ?? 0;
      counts.kills += seen.match(wording.won)?.length ?? 0;
      player.client.send(player.decide(seen));
    }
    return { ...counts, cost: ((cpuMs(pid) - before) * 1000) / (seconds * PLAYERS) };
  }
  await during(10);
  return during(bench.quick ? 15 : 40);
}

/**
 * @param {number} port
 * @param {string} name
 */
async function joinPeer(port, name) {
  const client = new Client(net.connect(port, "127.0.0.1"));
  await client.expect("By what name");
  for (const line of [name, "y", PASSWORD, PASSWORD, "m", "w", "go on", "1"]) client.send(line);
  return client;
}

/**
 * @param {import("../harness.js").Bench} bench
 * @returns {AsyncGenerator<import("../harness.js").Target>}
 */
export default async function* (bench) {
  const name = "tbaMUD's world, with 500 who walk and fight: CPU for each command";
  if (!bench.tbamud && !fs.existsSync(SOURCE)) {
    yield { name, note: "needs --tbamud, or TBAMUD_WORLD" };
    return;
  }
  const lib = makeFolder();
  if (bench.tbamud) fs.cpSync(`${bench.tbamud}/lib`, lib, { recursive: true });
  else fs.cpSync(SOURCE, `${lib}/world`, { recursive: true });
  addOutfitter(`${lib}/world`);
  const prey = readPrey(`${lib}/world`);

  async function ours() {
    const world = `${makeFolder()}/world`;
    await bench.run(["import", "circle", lib, world]);
    const server = await bench.serve(world);
    return play(bench, { pid: server.pid, wording: OURS, join: (who) => server.join(who) }, prey);
  }
  async function peer() {
    const { pid, telnetPort } = await bench.serveTbamud(lib);
    // Its first character runs the game, and triggers ignore it.
    await (await joinPeer(telnetPort, "Quillon")).expect("Exits:");
    return play(bench, { pid, wording: PEERS, join: (who) => joinPeer(telnetPort, who) }, prey);
  }
  /** @type {Record<string, () => Promise<import("../harness.js").Figures>>} */
  const contenders = bench.tbamud ? { ours, peer } : { ours };
  const runs = await bench.runsInTurn(contenders);
  /** @param {import("../harness.js").Figures[]} all */
  const row = (all) => ({
    ...summary(all.map((run) => run.cost)),
    unit: "µs",
    note: `${rounded(all[0].rooms)} rooms were shown, and ${rounded(all[0].kills)} mobs killed`,
  });
  yield { name, ...row(runs.ours) };
  if (!runs.peer) {
    yield { name: "That load, against tbaMUD", note: "needs --tbamud" };
    return;
  }
  yield { name: "That load on tbaMUD", ...row(runs.peer) };
  const ratios = runs.ours.map((run, i) => run.cost / runs.peer[i].cost);
  yield { name: "That load, against tbaMUD", ...summary(ratios), unit: "×", atMost: 0.5 };
}
