// Bots that play, and know what they have been told. For the tests of kills and upgrades.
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
import fs from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { isDeepStrictEqual } from "node:util";
import { makeFolder } from "./support.js";

export const plays = {};
for (const file of fs.readdirSync(new URL("plays", import.meta.url)))
  plays[file.replace(".js", "")] = (await import(`./plays/${file}`)).default;

export function makeDice(seed) {
  const below = (bound) => {
    seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0;
    return Math.floor((seed / 2 ** 32) * bound);
  };
  return { below, pick: (list) => list[below(list.length)], fork: () => makeDice(~below(2 ** 31)) };
}

/** The players of one play. They take turns, so at most one move is in doubt at a kill. */
export class Party {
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

export function makeWorld() {
  const keys = Object.keys(plays);
  const rooms = { lobby: { name: "Lobby", exits: Object.fromEntries(keys.map((k) => [k, k])) } };
  for (const key of keys) rooms[key] = { name: key, exits: { out: "lobby" }, ...plays[key].room };
  return makeFolder({
    "world.yaml": "name: Crash\nstart: hall/lobby\npack_after: 0\n", // so that kills meet packs
    "regions/hall.yaml": JSON.stringify({ name: "Hall", rooms }),
    ...Object.assign({}, ...keys.map((key) => plays[key].files)),
  });
}
