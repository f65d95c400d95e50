// Keeps all the server's threads busy at once: hashing passwords, reading files, folding and
// backing up. It tells most on the `tsan` preset, where a race makes the server exit with an error.
import assert from "node:assert/strict";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { PASSWORD, addAccount, startServer, starterWorld, writeFiles } from "./support.js";

const SECONDS = Number(process.env.THREADS_SECONDS ?? 3);

test("logins, reloads, folds and backups run side by side", async (t) => {
  const folder = starterWorld();
  addAccount(folder, "Admin");
  const settings = { "backups.every": "1s", "backups.keep": 2 };
  const server = await startServer(folder, { settings, args: ["--watch"] });
  t.after(() => server.kill());
  const admin = await server.join("Admin", "connect");
  const end = Date.now() + SECONDS * 1000;
  const counts = { logins: 0, reloads: 0 };

  const visit = async (name) => {
    for (let how = "create"; Date.now() < end; how = "connect", counts.logins++) {
      const client = await server.join(name, how);
      await client.ask("get all\r\nscore\r\nhelp get\r\ndrop all\r\nsay done", 'You say, "done');
      await client.close();
      const hasty = server.connect(); // gone before its hash is
      hasty.socket.end(`connect ${name} wrong-${PASSWORD}\r\n`);
      await hasty.closed;
      await sleep(20);
    }
  };
  const edit = async () => {
    for (; Date.now() < end; counts.reloads++) {
      writeFiles(folder, { "logics/bell.lua": `return {} -- ${Date.now()}` });
      await admin.ask("reload", "Reloaded");
      await admin.ask("savedatabase", "saved");
      await admin.ask("cleanup", "Cleaned");
      await (await fetch(`${server.url}metrics`)).text();
      await sleep(200);
    }
  };
  await Promise.all([edit(), ...["Ida", "Joss", "Kezia", "Lubin"].map(visit)]);
  await server.log.expect(/world\.db\.backup-/);

  admin.send("reload"); // to stop with one under way
  await server.stop();
  assert.doesNotMatch(server.log.text, /Sanitizer|\berror\b/);
  const backups = server.log.text.match(/world\.db\.backup-/g).length;
  t.diagnostic(JSON.stringify({ ...counts, backups }));
});
