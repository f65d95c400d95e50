// Whether a state belongs where it is found, who may write it, and whose backups are rotated.
import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { PASSWORD, Server, addAccount, binary, makeFolder, mudlark, serve, writeFiles } from "./support.js";

const FILES = { "world.yaml": "start: town/square\n", "regions/town.yaml": "rooms: {square: {name: Square}}\n" };
const OFTEN = { "backups.every": "2s", "backups.keep": 2 };
const backupsIn = (folder) => fs.readdirSync(folder).filter((name) => name.includes(".backup-"));
const hasAccount = (folder, name) => mudlark(["account", folder, "set", name, "--level", "admin"]).status === 0;

function world(...accounts) {
  const folder = makeFolder(FILES);
  for (const name of accounts) addAccount(folder, name);
  return folder;
}

function backUp(folder, day) {
  const name = `world.db.backup-2020010${day}-000000`;
  assert.equal(mudlark(["backup", folder, `${folder}/${name}`]).stderr, "");
  return name;
}

async function nextBackup(server) {
  return /world\.db\.backup-[\d-]+/.exec(await server.log.expect(/Backed up to .*\n/))[0];
}

/** Returns what `serve` said. */
async function refusal(folder, reason) {
  const server = new Server(folder);
  await server.log.expect(reason);
  assert.equal(await server.exited, 1);
  return server.log.text;
}

function follow(advice, aim) {
  const command = RegExp(`${aim}, run \`mudlark (.*)\``).exec(advice)[1];
  execFileSync("sh", ["-c", `"$0" ${command}`, binary]);
}

test("every command refuses a missing or empty state, and its advice works", async () => {
  const folder = `${makeFolder()}/Ann's world`;
  writeFiles(folder, FILES);
  addAccount(folder, "Ann");
  backUp(folder, 9);
  addAccount(folder, "Bob");
  backUp(folder, 1); // the later, by a clock that was put back
  const state = `${folder}/world.db`;
  fs.rmSync(state);
  for (const args of [["check"], ["map"], ["backup", `${folder}/copy`], ["account", "add", "Cat"]]) {
    const { status, stdout, stderr } = mudlark([args[0], folder, ...args.slice(1)], PASSWORD);
    assert.match(stdout + stderr, /world\.db is missing, but .*backup-20200101/, args[0]);
    assert.equal(status, 1);
  }
  assert.match(mudlark(["party", "--web", "0", "--listen", "127.0.0.1", "--data", state]).stderr, /is missing/);
  assert.ok(!fs.existsSync(state));

  fs.writeFileSync(state, "");
  const advice = await refusal(folder, "world.db is empty");
  follow(advice, "To restore a backup");
  assert.ok(hasAccount(folder, "Bob"));
  follow(advice, "To start afresh");
  addAccount(folder, "Bob");
  assert.ok(!hasAccount(folder, "Ann"));
});

test("a laptop's state is refused: another world's, a stale copy, or one played on", async () => {
  const folder = world("Ann");
  backUp(folder, 1);
  const [stale, diverged] = [makeFolder(), makeFolder()];
  for (const laptop of [stale, diverged]) fs.cpSync(folder, laptop, { recursive: true });
  addAccount(folder, "Bob");
  const latest = backUp(folder, 2);
  for (const name of ["Cat", "Dan"]) addAccount(diverged, name);
  backUp(diverged, 3);

  let advice;
  for (const laptop of [world("Ann", "Bob", "Cat"), stale, diverged]) {
    fs.cpSync(laptop, folder, { recursive: true });
    advice = await refusal(folder, RegExp(`not the state that belongs here.*${latest}`));
  }
  follow(advice, "To go on with this state");
  assert.ok(hasAccount(folder, "Dan"));
  follow(advice, "To restore a backup");
  assert.ok(hasAccount(folder, "Bob") && !hasAccount(folder, "Dan"));
});

test("a crash's files show up a missing or diverged state, and are kept", async (t) => {
  const [folder, laptop] = [world("Ann"), makeFolder()];
  fs.cpSync(folder, laptop, { recursive: true });
  addAccount(laptop, "Cat");
  const hasJournal = () => [0, 1].some((n) => fs.statSync(`${folder}/world.db.journal${n}`).size);
  let name = "Bob";
  do {
    const server = await serve(t, folder);
    await server.join((name += "b"));
    await server.kill();
  } while (!hasJournal());

  const move = (from, to) => fs.renameSync(`${folder}/${from}`, `${folder}/${to}`);
  move("world.db", "kept");
  await refusal(folder, /is missing, but .*journal/);
  move("world.db-wal", "kept-wal");
  fs.copyFileSync(`${laptop}/world.db`, `${folder}/world.db`);
  await refusal(folder, /not the state that belongs here.*journal/);
  move("kept", "world.db");
  move("kept-wal", "world.db-wal");
  assert.ok(hasAccount(folder, name));
});

test("rotation keeps the latest play whatever the names say, and no other state loses a backup", async (t) => {
  const folder = world("Old");
  const others = [backUp(folder, 1)];
  assert.equal(mudlark(["reset", folder]).status, 0);
  addAccount(folder, "Ann");
  const base = backUp(folder, 2);
  addAccount(folder, "Undone");
  others.push(backUp(folder, 3));
  assert.equal(mudlark(["restore", folder, `${folder}/${base}`]).status, 0);
  const future = `${folder}/world.db.backup-29990101-000000`;
  fs.renameSync(`${folder}/${base}`, future);
  fs.utimesSync(future, new Date("2099-01-01"), new Date("2099-01-01"));
  others.push(`${base}-precious`, "world.db.backup-20190101-000000");
  fs.copyFileSync(future, `${folder}/${others[2]}`);
  writeFiles(folder, { [others[3]]: "not a database", [`${base}.partial-abcdef`]: "" });
  addAccount(folder, "Bob");
  const recent = backUp(folder, 4);

  const server = await serve(t, folder, { settings: OFTEN });
  const made = await nextBackup(server);
  await server.stop();
  assert.deepEqual(backupsIn(folder).sort(), [...others, recent, made].sort());
});

test("removing the lock lets no second writer in", async (t) => {
  const folder = world("Ann");
  const copy = `${folder}/${backUp(folder, 1)}`;
  const server = await serve(t, folder);
  for (const args of [["account", folder, "add", "Cat"], ["restore", folder, copy], ["reset", folder]]) {
    fs.rmSync(`${folder}/world.db.lock`);
    assert.match(mudlark(args, PASSWORD).stderr, /in use by another mudlark/);
  }
  fs.rmSync(`${folder}/world.db.lock`);
  await refusal(folder, "in use by another mudlark");
  await server.join("Bob");
  await server.stop();
  assert.ok(hasAccount(folder, "Bob"));
});

test("a row that has vanished stops a start, and a backup", async () => {
  const folder = world("Ann");
  const bytes = fs.readFileSync(`${folder}/world.db`);
  const pageSize = bytes.readUInt16BE(16);
  const page = Math.floor(bytes.indexOf("$argon2") / pageSize) * pageSize;
  bytes.writeUInt16BE(bytes.readUInt16BE(page + 3) - 1, page + 3); // the page's count of rows
  fs.writeFileSync(`${folder}/world.db`, bytes);
  await refusal(folder, /world\.db is damaged: entity \d+ has \d+ rows, and should have/);
  assert.match(mudlark(["backup", folder, `${folder}/copy`]).stderr, /world\.db is damaged/);
  assert.ok(!fs.existsSync(`${folder}/copy`));
});

test("a clock that was a year ahead stops no backup and lengthens no sanction", async (t) => {
  const tools = makeFolder({
    ahead: "",
    "clock.c": `#include <stdlib.h>
      #include <time.h>
      #include <unistd.h>
      time_t time(time_t *unused) {
        struct timespec now;
        clock_gettime(CLOCK_REALTIME, &now);
        return now.tv_sec + (access(getenv("AHEAD"), F_OK) ? 0 : 365 * 86400);
      }`,
  });
  execFileSync("cc", ["-shared", "-fPIC", "-o", "clock.so", "clock.c"], { cwd: tools });
  const env = {
    AHEAD: `${tools}/ahead`,
    LD_PRELOAD: `${tools}/clock.so`,
    ASAN_OPTIONS: `${process.env.ASAN_OPTIONS ?? ""}:verify_asan_link_order=0`,
  };
  const folder = world("Ann");
  const server = await serve(t, folder, { env, settings: OFTEN });
  const [ann, bob] = [await server.join("Ann", "connect"), await server.join("Bob")];
  const early = await nextBackup(server);
  ann.send("mute Bob 2s");
  await bob.expect(/until/);
  fs.rmSync(env.AHEAD);

  for (const name of ["Cat", "Dan"]) {
    server.log.unread = "";
    await server.join(name);
    while ((await nextBackup(server)) >= early);
  }
  assert.ok(!backupsIn(folder).includes(early));
  await sleep(2500);
  await bob.ask("say hello", 'You say, "hello"');
  await server.stop();
});

test("the service moves a world's state out of reach of deploys, where commands find it", async (t) => {
  const unit = fs.readFileSync("packaging/mudlark.service", "utf8").replaceAll("\\\n", " ");
  const env = { ...process.env, PATH: `${path.dirname(binary)}:${process.env.PATH}` };
  const prepare = (cwd) =>
    unit.match(/(?<=^ExecStartPre=).*/gm).every((line) => !spawnSync("sh", ["-c", line], { cwd, env }).status);
  const fresh = makeFolder();
  assert.ok(prepare(fresh));
  assert.deepEqual(fs.readdirSync(fresh).sort(), ["world", "world.state"]);

  const home = makeFolder();
  const folder = `${home}/world`;
  fs.cpSync(world("Ann"), folder, { recursive: true });
  const backup = backUp(folder, 1);
  let server = await serve(t, folder);
  assert.ok(!prepare(home), "while the old server runs");
  await server.join("Bob");
  await server.kill();
  fs.mkdirSync(`${home}/world.moving`); // as a move that was cut short leaves it
  fs.renameSync(`${folder}/world.db`, `${home}/world.moving/world.db`);
  assert.ok(prepare(home));
  assert.deepEqual(fs.readdirSync(folder).sort(), ["regions", "world.yaml"]);
  assert.deepEqual(backupsIn(`${home}/world.state`), [backup]);

  fs.rmSync(folder, { recursive: true });
  fs.cpSync(world("Laptop"), folder, { recursive: true });
  assert.ok(prepare(home));
  addAccount(`${folder}/`, "Cat");
  const data = /^ExecStart=.*--data (\S+)/m.exec(unit)[1];
  server = await serve(t, folder, { args: ["--data", `${home}/${data}`] });
  for (const name of ["Ann", "Bob", "Cat"]) await server.join(name, "connect");
  await server.stop();
});
