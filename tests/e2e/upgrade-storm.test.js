// Upgrades the server again and again while people play. UPGRADE_ROUNDS sets how often, and
// UPGRADE_SEED the dice.
import assert from "node:assert/strict";
import fs from "node:fs";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { Party, makeDice, makeWorld, plays } from "./parties.js";
import { Child, mudlark, serve } from "./support.js";

const ROUNDS = Number(process.env.UPGRADE_ROUNDS ?? 6);
const dice = makeDice(Number(process.env.UPGRADE_SEED ?? 1));

const folder = makeWorld();
// One that reloads is left out, because it rewrites the files that a dry run is reading.
const keys = Object.keys(plays).filter((key) => key !== "reloads");
const parties = keys.map((key) => new Party(key, dice.fork(), folder));
const all = (step) => Promise.all(parties.map(step));

/** Everyone plays until the work is done, and must never be cut off. */
async function playDuring(server, work) {
  let isDone = false;
  const play = async (party) => {
    for (; !isDone; await sleep(party.dice.below(20)))
      await (party.dice.below(12) ? party.move() : party.quitAndReturn(server));
  };
  await Promise.all([all(play), work().finally(() => (isDone = true))]);
}

/** Taken just after an upgrade with nobody playing. */
async function footprint(server) {
  await server.upgrade();
  await all((party) => party.ask(party.names[0], ""));
  const status = fs.readFileSync(`/proc/${server.pid}/status`, "utf8");
  return {
    descriptors: fs.readdirSync(`/proc/${server.pid}/fd`).length,
    children: fs.readFileSync(`/proc/${server.pid}/task/${server.pid}/children`, "utf8"),
    kilobytes: Number(/RssAnon:\s*(\d+)/.exec(status)[1]),
  };
}

test(`${ROUNDS} upgrades in a row cut nobody off, leak nothing and never free the lock`, async (t) => {
  let server = await serve(t, folder);
  await all((party) => party.arrive(server));
  await server.stop();
  for (const { play, names } of parties)
    for (const name of play.level ? names : [])
      assert.equal(mudlark(["account", folder, "set", name, "--level", play.level]).status, 0);
  server = await serve(t, folder);
  await all((party) => party.check(server));

  // Each sleeps in the kernel until the lock is free, however briefly.
  const rivals = ["world.db.lock", "world.db"].map((name) => new Child(["flock", `${folder}/${name}`, "echo", "taken"]));
  const before = await footprint(server);
  await playDuring(server, async () => {
    for (let round = 0; round < ROUNDS; round++) await server.upgrade();
  });
  const after = await footprint(server);
  assert.deepEqual([after.descriptors, after.children], [before.descriptors, ""]);
  await all(async (party) => assert.deepEqual(await party.play.observe(party.names, party.ask), party.state));
  assert.deepEqual(rivals.map((rival) => rival.output.text), ["", ""]);
  await server.stop();
  for (const rival of rivals) await rival.output.expect("taken");
  await Promise.all(rivals.map((rival) => rival.exited));

  // Play has made the world larger, so memory is compared with a new process on the same state.
  server = await serve(t, folder);
  await all((party) => party.check(server));
  const fresh = await footprint(server);
  await server.stop();
  t.diagnostic(JSON.stringify({ before, after, fresh }));
  assert.ok(after.kilobytes < fresh.kilobytes * 1.15);
});

test(`${ROUNDS} upgrades with kills among them lose and double nothing`, async (t) => {
  let kills = 0;
  for (let round = 0; round < ROUNDS; kills++) {
    const server = await serve(t, folder);
    await all((party) => party.check(server));
    const upgradeAndKill = async () => {
      let took, pause;
      for (let left = 1 + dice.below(2); left--; round++) {
        const began = Date.now();
        pause = Number(/paused for (\d+)/.exec(await server.upgrade())[1]);
        took = Date.now() - began;
      }
      server.process.kill("SIGUSR2");
      round++;
      // Half are aimed at the handover itself, which comes last.
      await sleep(dice.below(2) ? dice.below(took) : took - dice.below(pause));
      server.isDoomed = true;
      assert.equal(await server.kill(), "SIGKILL", server.log.text);
    };
    await Promise.all([all((party) => party.playOn(server)), upgradeAndKill()]);
  }
  const server = await serve(t, folder);
  await all((party) => party.check(server));
  await server.stop();
  t.diagnostic(`${kills} kills; moves: ${parties.map((party) => `${party.key} ${party.moves}`).join(", ")}`);
  for (const party of parties) assert.ok(party.moves >= ROUNDS, `${party.key} was hardly played`);
});
