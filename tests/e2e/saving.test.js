// What the real server tells and keeps when its disk stalls or fails, or its files are meddled with.
import assert from "node:assert/strict";
import fs from "node:fs";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { Disk } from "./disk.js";
import * as support from "./support.js";
import { TEXT, frame, openWebSocket } from "./websocket.js";
import { wireWorld } from "./wire-world.js";

const { Child, PASSWORD, Server, Transcript, makeFolder, mudlark, startServer, writeFiles } =
  support;

/** A world whose admin, Ann, is on the quay. */
async function play(t, env) {
  const folder = `${makeFolder()}/world`;
  writeFiles(folder, wireWorld);
  const server = await startServer(folder, { env });
  t.after(() => server.kill());
  const ann = await server.join("Ann");
  await ann.ask(/claim \S+/.exec(server.log.text)[0], /admin/i);
  return { folder, server, ann };
}

async function assertAnnIsIn(room, folder) {
  const server = await startServer(folder);
  assert.match((await server.join("Ann", "connect")).text, room);
  await server.stop();
}

/** Its transcript is the frames' payloads. */
async function joinByBrowser(server, name) {
  const heard = new Transcript();
  const { socket } = await openWebSocket(`${server.url}play`, (_, bytes) => heard.add(`${bytes}`));
  socket.write(frame(TEXT, Buffer.from(`create ${name} ${PASSWORD}`)));
  await heard.expect("Exits");
  return heard;
}

test("no word, page or hang-up goes before its sync, and nobody is dropped meanwhile", async (t) => {
  const disk = new Disk();
  const { server, ann } = await play(t, disk.env);
  const [bob, cat] = [await server.join("Bob"), await server.join("Cat")];
  const browser = await joinByBrowser(server, "Dan");
  await sleep(300);
  disk.stall();
  const everyone = [ann, bob, cat, browser];
  cat.send("say nothing is unsynced");
  await Promise.all(everyone.map((client) => client.expect("nothing is unsynced")));

  for (const client of everyone) client.unread = "";
  ann.send("east");
  await sleep(50);
  cat.send("quit");
  const page = fetch(`${server.url}healthz`);
  // Far more than a connection may have waiting.
  const shouts = 3000;
  bob.send(`${`say ${"a".repeat(3000)}\r\n`.repeat(shouts)}say done`);
  await server.log.expect("the disk is slow to sync");
  assert.deepEqual(
    everyone.map((client) => [client.unread, client.ended]),
    everyone.map(() => ["", false]),
  );
  assert.equal(await Promise.race([page, sleep(10, "waiting")]), "waiting");

  disk.resume();
  await ann.expect("Net Lane");
  await browser.expect("Ann");
  await cat.closed;
  assert.equal((await page).status, 200);
  await ann.ask("west", "The Quay");
  await bob.expect(/a{50}/);
  assert.doesNotMatch(server.log.text, /too far behind/);
  assert.ok(!bob.ended);
});

test("a failed sync stops the server, and nobody is told of the change", async (t) => {
  const disk = new Disk();
  const { server, ann } = await play(t, disk.env);
  disk.break();
  await assert.rejects(ann.ask("east", "Net Lane"), /closed/);
  assert.equal(await server.exited, 1);
  assert.match(server.log.text, /cannot sync \S+journal\d: Input\/output error/);
});

test("mudlark account reports no change that it could not sync", async () => {
  const disk = new Disk();
  const folder = makeFolder(wireWorld);
  support.addAccount(folder, "Eve");
  disk.break();
  const command = [support.binary, "account", folder, "set", "Eve", "--level", "builder"];
  const child = new Child(command, { env: disk.env });
  assert.equal(await child.exited, 1);
  assert.match(child.log.text, /cannot sync/);
  assert.equal(child.output.text, "");
});

test("a clean stop waits for the sync in hand", async (t) => {
  const disk = new Disk();
  const { server, ann } = await play(t, disk.env);
  disk.stall();
  ann.send("east");
  await server.log.expect("the disk is slow to sync");
  const stopped = server.stop();
  await sleep(300);
  assert.doesNotMatch(ann.text, /Net Lane/);
  disk.resume();
  await ann.expect("Net Lane");
  await stopped;
});

function otherDatabase() {
  const folder = makeFolder(wireWorld);
  support.addAccount(folder, "Eve");
  return `${folder}/world.db`;
}

const mishaps = {
  "world.db is removed": (state) => fs.rmSync(state),
  "another is renamed over it": (state) => fs.renameSync(otherDatabase(), state),
  "another is copied over it": (state) => fs.copyFileSync(otherDatabase(), state),
  "it is emptied": (state) => fs.truncateSync(state),
  "its -wal is removed": (state) => fs.rmSync(`${state}-wal`),
  "a journal is removed": (state) => fs.rmSync(`${state}.journal1`),
  "its folder is removed": (state, folder) => fs.rmSync(folder, { recursive: true }),
};

for (const [name, befall] of Object.entries(mishaps))
  test(`when ${name}, the state is put in a new file`, async (t) => {
    const { folder, server, ann } = await play(t);
    await ann.ask("east", "Net Lane");
    await sleep(600);
    // As in any older world, the -wal alone is not the whole state.
    await (await browse(folder, "PRAGMA wal_checkpoint(TRUNCATE)")).kill();
    befall(`${folder}/world.db`, folder);
    await server.log.expect("while in use");
    assert.equal(await server.exited, 1);
    const [, command, file] = /`mudlark (restore \S+ ([^\s`]+).*)`/.exec(server.log.text);

    if (fs.existsSync(folder)) {
      const refused = new Server(folder);
      assert.equal(await refused.exited, 1);
      assert.ok(refused.log.text.includes(file), refused.log.text);
    }
    writeFiles(folder, wireWorld);
    const { status, stderr } = mudlark(command.split(" "));
    assert.equal(status, 0, stderr);
    await assertAnnIsIn(/Net Lane/, folder);
  });

test("no change, savedatabase or stop is confirmed once the database is removed", async (t) => {
  const finishes = [(ann) => ann.send("east"), (ann) => ann.send("savedatabase"), (_, server) => server.kill("SIGTERM")];
  for (const finish of finishes) {
    const { folder, server, ann } = await play(t);
    ann.unread = "";
    fs.rmSync(`${folder}/world.db`);
    finish(ann, server);
    assert.equal(await server.exited, 1);
    await ann.closed;
    assert.doesNotMatch(ann.unread, /saved|Net Lane/i);
    assert.match(server.log.text, /The whole state is now in/);
  }
});

/** Runs SQL as a database browser would, and stays connected. */
async function browse(folder, sql) {
  const browser = new Child(["sqlite3", "-bail", `${folder}/world.db`]);
  browser.process.stdin.write(`.timeout 5000\n${sql}; SELECT 'done';\n`);
  await browser.output.expect("done");
  return browser;
}

test("play, saving and stopping go on while a database browser holds the write lock", async (t) => {
  const { folder, server, ann } = await play(t);
  let browser = await browse(folder, "PRAGMA wal_checkpoint; BEGIN IMMEDIATE");
  await ann.ask("east", "Net Lane");
  await server.log.expect("another program has locked");
  await ann.ask("cleanup\r\nwest", "The Quay");
  await ann.ask("savedatabase", /saved/i);
  await browser.kill();
  await server.log.expect("no longer locked");

  browser = await browse(folder, "BEGIN IMMEDIATE");
  await ann.ask("east", "Net Lane");
  await server.stop();
  assert.match(server.log.text, /The last of the play is in the journals/);
  await browser.kill();
  await assertAnnIsIn(/Net Lane/, folder);
});
