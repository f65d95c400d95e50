// Kills the server at random moments while people play, and checks after each restart that the
// world is exactly as they were told. Every other kill is a power cut, which also takes what was not
// synced. CRASH_ROUNDS sets how many kills, and CRASH_SEED the dice.
//
// Each file in plays/ is a kind of play, and gets a room of its own. Its default export has:
//   players                    how many
//   files                      what it adds to the world, by path
//   room                       what its room has besides a name, as in a region file
//   level                      optional: its players' level
//   absent                     optional: the name of a player who comes once, and never again
//   start(names)               its first state: any plain data
//   move(state, names, dice, folder)
//                              changes the state, and returns {actor, line, told}. `line` must be
//                              one task; `told` matches what anyone in the room is then shown.
//                              `prelude` may list [name, line]s to type first, which store nothing
//   observe(names, ask)        reads the state from the game, with `await ask(name, line)`
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { isDeepStrictEqual } from "node:util";
import { Disk } from "./disk.js";
import { Server, makeFolder, mudlark } from "./support.js";

const ROUNDS = Number(process.env.CRASH_ROUNDS ?? 100);
const SEED = Number(process.env.CRASH_SEED ?? 1);
const WORLDS = 4; // side by side, because most of a round is waiting
const LONGEST_ROUND_MS = 600; // two folds

const plays = {};
for (const file of fs.readdirSync(new URL("plays", import.meta.url)))
  plays[file.replace(".js", "")] = (await import(`./plays/${file}`)).default;

function makeDice(seed) {
  const below = (bound) => {
    seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0;
    return Math.floor((seed / 2 ** 32) * bound);
  };
  return { below, pick: (list) => list[below(list.length)], fork: () => makeDice(~below(2 ** 31)) };
}

/** The players of one play. They take turns, so at most one move is in doubt at a kill. */
class Party {
  clients = new Map();
  asked = 0;
  moves = 0;

  constructor(key, dice, folder) {
    Object.assign(this, { key, dice, folder, play: plays[key] });
    const stem = key[0].toUpperCase() + key.slice(1);
    this.names = [..."abcdefgh".slice(0, this.play.players)].map((letter) => stem + letter);
    this.state = this.play.start(this.names);
  }

  async arrive(server) {
    if (this.play.absent) await server.join(this.play.absent);
    for (const name of this.names) {
      const client = await server.join(name);
      await client.ask(`go ${this.key}`, "Exits:");
    }
  }

  async join(server, name) {
    this.clients.set(name, await server.join(name, "connect"));
  }

  /** All that the line shows. A word to oneself marks the end. */
  ask = (name, line) => {
    const mark = `mark${this.asked++}`;
    return this.clients.get(name).ask(`${line}\r\ntell ${name} ${mark}`, mark);
  };

  async check(server) {
    await Promise.all(this.names.map((name) => this.join(server, name)));
    const found = await this.play.observe(this.names, this.ask);
    if (this.inDoubt && isDeepStrictEqual(found, this.inDoubt)) this.state = found;
    assert.deepEqual(found, this.state);
    this.inDoubt = undefined;
  }

  async move() {
    const next = structuredClone(this.state);
    const move = this.play.move(next, this.names, this.dice, this.folder);
    const { actor, line, told, prelude = [] } = move;
    const clients = [...this.clients.values()];
    for (const [name, step] of prelude) await this.ask(name, step);
    // Once everyone has caught up, whatever they are told next is about this move.
    await Promise.all(this.names.map((name) => this.ask(name, "")));
    for (const client of clients) client.unread = "";
    this.inDoubt = next;
    try {
      await this.clients.get(actor).ask(line, told);
    } catch (error) {
      if (!this.clients.get(actor).ended) throw error;
      await Promise.all(clients.map((client) => client.closed));
      if (!clients.some((client) => told.test(client.unread))) throw error;
    }
    this.state = next;
    this.inDoubt = undefined;
    this.moves++;
  }

  async quitAndReturn(server) {
    const name = this.dice.pick(this.names);
    const client = this.clients.get(name);
    await this.ask(name, "");
    client.send("quit");
    client.socket.end();
    await client.closed;
    await this.join(server, name);
  }

  /** Returns when the server has gone. */
  async playOn(server) {
    try {
      for (; ; await sleep(this.dice.below(4)))
        await (this.dice.below(12) ? this.move() : this.quitAndReturn(server));
    } catch (error) {
      if (!error.message.startsWith("closed") || !server.isDoomed) throw error;
    }
  }
}

function makeWorld() {
  const keys = Object.keys(plays);
  const rooms = { lobby: { name: "Lobby", exits: Object.fromEntries(keys.map((k) => [k, k])) } };
  for (const key of keys) rooms[key] = { name: key, exits: { out: "lobby" }, ...plays[key].room };
  return makeFolder({
    "world.yaml": "name: Crash\nstart: hall/lobby\npack_after: 0\n", // so that kills meet packs
    "regions/hall.yaml": JSON.stringify({ name: "Hall", rooms }),
    ...Object.assign({}, ...keys.map((key) => plays[key].files)),
  });
}

/** From now on every write fails, so anything told before it was written shows up as lost. */
async function fillDisk(server) {
  execFileSync("prlimit", [`--pid=${server.pid}`, "--fsize=0"]);
  assert.equal(await server.exited, 1, server.log.text);
  assert.match(server.log.text, /world\.db.*(File too large|disk I\/O error)/);
}

async function live(rounds, dice, t) {
  const folder = makeWorld();
  const parties = Object.keys(plays).map((key) => new Party(key, dice.fork(), folder));
  const all = (step) => Promise.all(parties.map(step));

  let server = new Server(folder);
  t.after(() => server.kill());
  await server.ready();
  await all((party) => party.arrive(server));
  await server.kill();
  // Not addAccount, whose passwords are costly to check at every login.
  for (const { play, names } of parties)
    for (const name of play.level ? names : [])
      assert.equal(mudlark(["account", folder, "set", name, "--level", play.level]).status, 0);

  for (let round = 0, startMs = 0, disk; ; round++) {
    if (round % 3 === 1) {
      server = new Server(folder);
      await sleep(dice.below(startMs));
      assert.equal(await server.kill(), "SIGKILL", server.log.text);
    }
    const began = Date.now();
    const wasCut = Boolean(disk);
    disk = round % 2 && round < rounds ? new Disk() : undefined;
    server = new Server(folder, { env: disk?.env });
    await server.ready();
    startMs = Date.now() - began;
    if (!wasCut) assert.doesNotMatch(server.log.text, /skipped/);
    await all((party) => party.check(server));
    if (round >= rounds + Math.ceil(rounds / 5)) break;

    const end = async () => {
      await sleep(dice.below(LONGEST_ROUND_MS));
      server.isDoomed = true;
      if (round >= rounds) await fillDisk(server);
      else assert.equal(await server.kill(), "SIGKILL", server.log.text);
    };
    await Promise.all([all((party) => party.playOn(server)), end()]);
    disk?.cutPower(folder);
  }

  // A backup of the running world is as good.
  const copy = `${folder}/copy.db`;
  assert.equal(mudlark(["backup", folder, copy]).status, 0);
  await server.stop();
  assert.equal(mudlark(["restore", folder, copy]).status, 0);
  server = new Server(folder);
  await server.ready();
  await all((party) => party.check(server));
  await server.stop();
  return parties;
}

test(`${ROUNDS} kills and power cuts lose nothing that anyone was told (seed ${SEED})`, async (t) => {
  const dice = makeDice(SEED);
  const lives = Array.from({ length: WORLDS }, () =>
    live(Math.ceil(ROUNDS / WORLDS), dice.fork(), t),
  );
  const parties = (await Promise.all(lives)).flat();
  for (const key of Object.keys(plays)) {
    const moves = parties.reduce((sum, party) => sum + (party.key === key ? party.moves : 0), 0);
    t.diagnostic(`${key}: ${moves} moves`);
    assert.ok(moves >= ROUNDS / 2, `${key} was hardly played`);
  }
});
