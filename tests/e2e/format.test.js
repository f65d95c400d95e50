// format1/ holds a world as a kill left it, in format 1. Its files are never written again: every
// later version must open them whole. The last gift is in the journal alone. In killed/, Ada
// has gone on to take 1 coin, which the backup has, then 2, in the -wal, and 4, in a journal.
import assert from "node:assert/strict";
import fs from "node:fs";
import { test } from "node:test";
import { PASSWORD, makeFolder, mudlark, serve } from "./support.js";

function copy(state) {
  const folder = makeFolder();
  fs.cpSync(new URL("format1", import.meta.url), folder, { recursive: true });
  for (const [kept, name] of Object.entries(state))
    fs.renameSync(`${folder}/${kept}`, `${folder}/${name}`);
  return folder;
}

test("a world played in format 1 opens whole", async (t) => {
  const server = await serve(t, copy({ database: "world.db", journal: "world.db.journal0" }));
  const ada = await server.join("Ada", "connect");
  assert.match(ada.text, /Cellar/);
  if (!ada.text.includes("a rat")) await ada.expect("A rat appears"); // by its stored timer
  assert.match(await ada.ask("items", /carrying.*\n/), /a bag, a sword \(wielded\), 28 coins/);
  await ada.ask("purse", "a box");
  await ada.ask("get box from bag\r\nlook in box", "25 coins");
  await ada.ask("inspect me", 'diary: {"days": [1, -2.5, {"wet": true}], "seen": false}');
  assert.match(await ada.ask("up", /Lying here.*\n/), /Lying here: 40 coins\n/);

  let bytes = "";
  ada.socket.on("data", (piece) => (bytes += piece));
  await ada.ask("colour 16\r\nlook mural", "A heron by Zoë.");
  assert.match(bytes, /31mheron/);

  await (await server.join("Zoë", "connect")).ask("items", "7 coins");
  await server.connect().ask(`connect Mal ${PASSWORD}`, /banned.*Looting/);
  await server.connect().ask("connect Ada wrong-password", "Wrong password");
  await server.stop();
});

test("the gift is not in its database", async (t) => {
  const server = await serve(t, copy({ database: "world.db" }));
  await (await server.join("Zoë", "connect")).ask("items", "nothing");
});

const BACKUP = "world.db.backup-20200101-000000";
const KILLED = {
  "killed/database": "world.db",
  "killed/wal": "world.db-wal",
  "killed/journal0": "world.db.journal0",
  "killed/journal1": "world.db.journal1",
  "killed/backup": BACKUP,
};
const formatOf = (file) => fs.readFileSync(file).readUInt32BE(60);

async function coinsOfAda(t, folder) {
  const server = await serve(t, folder);
  const items = await (await server.join("Ada", "connect")).ask("items", /\d+ coins/);
  await server.stop();
  return Number(/(\d+) coins/.exec(items)[1]);
}

test("a crash's -wal and journals are migrated, after a backup in the old format", async (t) => {
  const folder = copy(KILLED);
  assert.equal(mudlark(["check", folder]).status, 0);
  assert.equal(mudlark(["backup", folder, `${folder}/mine`]).status, 0);
  assert.deepEqual([formatOf(`${folder}/world.db`), formatOf(`${folder}/mine`)], [1, 1]);

  assert.equal(await coinsOfAda(t, folder), 35);
  assert.equal(await coinsOfAda(t, folder), 35);
  const [kept, ...more] = fs.readdirSync(folder).filter((name) => name.includes(".format1-"));
  assert.deepEqual([formatOf(`${folder}/world.db`), formatOf(`${folder}/${kept}`), more], [2, 1, []]);

  for (const [file, coins] of [[BACKUP, 29], [kept, 35]]) {
    assert.equal(mudlark(["restore", folder, `${folder}/${file}`]).status, 0);
    assert.equal(await coinsOfAda(t, folder), coins);
  }
});

test("format 1's backups are never rotated away", async (t) => {
  const folder = copy(KILLED);
  const server = await serve(t, folder, { settings: { "backups.every": "2s", "backups.keep": 1 } });
  await server.log.expect("Backed up to");
  await server.stop();
  assert.ok(fs.existsSync(`${folder}/${BACKUP}`));
});

test("format 1's backups show up a missing, stale or foreign database", async (t) => {
  const refused = (folder) => {
    const { status, stderr } = mudlark(["account", folder, "set", "Ada", "--level", "admin"]);
    assert.equal(status, 1);
    assert.ok(stderr.includes(`mudlark restore ${folder} ${folder}/${BACKUP}`), stderr);
  };
  refused(copy({ "killed/backup": BACKUP }));
  const stale = copy({ database: "world.db", "killed/backup": BACKUP });
  refused(stale);
  const foreign = copy({});
  assert.equal(mudlark(["account", foreign, "add", "Ada"], PASSWORD).status, 0);
  fs.renameSync(`${foreign}/killed/backup`, `${foreign}/${BACKUP}`);
  refused(foreign);

  // Unless it is stale because somebody restored it.
  fs.copyFileSync(`${stale}/${BACKUP}`, `${stale}/world.db.replaced-20200102-000000`);
  await (await serve(t, stale)).stop();
});
