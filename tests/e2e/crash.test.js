// Kills the server at random moments while people play, and checks after each restart that the
// world is exactly as they were told. Every other kill is a power cut, which also takes what was not
// synced. CRASH_ROUNDS sets how many kills, and CRASH_SEED the dice.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { Disk } from "./disk.js";
import { Party, makeDice, makeWorld, plays } from "./parties.js";
import { Server, mudlark } from "./support.js";

const ROUNDS = Number(process.env.CRASH_ROUNDS ?? 100);
const SEED = Number(process.env.CRASH_SEED ?? 1);
const WORLDS = 4; // side by side, because most of a round is waiting
const LONGEST_ROUND_MS = 600; // two folds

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
