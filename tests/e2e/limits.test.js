// Floods a server that has its default limits. Each flood must be refused, within a cap on memory,
// while a bystander is still answered. Each comes from a loopback address of its own.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import net from "node:net";
import { describe, it } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import {
  Client,
  PASSWORD,
  addAccount,
  inLetters,
  makeFolder,
  mudlark,
  startServer,
  writeFiles,
} from "./support.js";

const MEMORY_CAP_MIB = 400; // with ASan's own, and two password hashes of 64
const SLOWEST_ANSWER_MS = 2000; // loose, for busy machines; each test prints its figure
const ENDLESS = 256 << 20;

const FILES = {
  "world.yaml": "name: Levee\nstart: town/square\n",
  "regions/town.yaml": `
name: Town
rooms:
  square: {name: Square, exits: {east: beach, west: study}}
  study: {name: Study, exits: {east: square}}
  beach: {name: Beach, exits: {west: square}, spawns: [{character: pedlar}]}
`,
  "templates/things.yaml": `
items:
  coin: {name: a coin, plural: coins, stackable: true}
  pebble: {name: a pebble, plural: pebbles, attributes: {value: 0}}
characters:
  pedlar: {name: the pedlar, logics: [shop], attributes: {stock: [pebble]}}
`,
};

const times = (count, make) => Array.from({ length: count }, (_, i) => make(i));
const nameOf = (i) => `Guest${inLetters(i)}`;

let addresses = 1;
const newAddress = () => `127.0.0.${++addresses}`;
const dial = (port, localAddress) =>
  new Client(net.connect({ host: "127.0.0.1", port, localAddress }));

async function serve(t, { settings, prefix, folder = makeFolder(FILES) } = {}) {
  const server = await startServer(folder, {
    limited: true,
    settings: { "passwords.cost": "minimum", ...settings },
    prefix,
    env: { no_proxy: "*", ASAN_OPTIONS: `hard_rss_limit_mb=${MEMORY_CAP_MIB}:quarantine_size_mb=16` },
  });
  t.after(() => server.kill());
  return server;
}

async function join(server, name, address = newAddress()) {
  const client = dial(server.telnetPort, address);
  await client.ask(`create ${name} ${PASSWORD}`, "Exits:");
  return client;
}

async function withBystander(t, server, flood) {
  const bystander = await join(server, "Bystander");
  await bystander.ask("west", "Study");
  let isOver = false;
  let slowest = 0;
  const chat = async () => {
    for (; !isOver; await sleep(110)) {
      const began = performance.now();
      await bystander.ask("say still here", "still here");
      slowest = Math.max(slowest, performance.now() - began);
    }
  };
  await Promise.all([chat(), flood().finally(() => (isOver = true))]);
  await bystander.ask("say at last", "at last");
  const status = fs.readFileSync(`/proc/${server.pid}/status`, "utf8");
  const peak = /VmHWM:\s*(\d+)/.exec(status)[1] / 1024;
  t.diagnostic(`slowest answer ${slowest.toFixed(0)} ms, most memory ${peak.toFixed(0)} MiB`);
  assert.ok(slowest < SLOWEST_ANSWER_MS && peak < MEMORY_CAP_MIB);
  await server.stop();
}

/** A test that floods a server of its own. */
function survives(what, flood, options = () => ({})) {
  it(what, { timeout: 60_000 }, async (t) => {
    const server = await serve(t, options());
    await withBystander(t, server, () => flood(server));
  });
}

/** Writes the text over and over. Returns how much was taken before the connection closed. */
async function pour({ socket, closed }, text, size = ENDLESS) {
  const chunk = Buffer.alloc(text.length * Math.ceil(65536 / text.length), text, "latin1");
  let sent = 0;
  for (; sent < size && !socket.destroyed; sent += chunk.length)
    await Promise.race([new Promise((done) => socket.write(chunk, done)), closed]);
  return sent;
}

async function until(condition) {
  while (!condition()) await sleep(100, null, { ref: false });
}

function openFiles({ pid }) {
  return fs.readdirSync(`/proc/${pid}/fd`).flatMap((descriptor) => {
    try {
      return fs.readlinkSync(`/proc/${pid}/fd/${descriptor}`);
    } catch {
      return []; // just closed
    }
  });
}

function floods() {
  survives("an endless line", async (server) => {
    const client = await join(server, "Flooder");
    await pour(client, "x", ENDLESS / 8);
    await client.ask("\r\nsay after", /too long[^]*after/);
  });

  survives("an endless subnegotiation", async (server) => {
    const client = await join(server, "Flooder");
    client.socket.write("\xff\xfa\xc9", "latin1");
    await pour(client, "say inside\r\n", ENDLESS / 8);
    client.socket.write("\xff\xf0", "latin1");
    assert.doesNotMatch(await client.ask("say after", "after"), /inside/);
  });

  survives("endless commands", async (server) => {
    const client = await join(server, "Flooder");
    const pouring = pour(client, "who\r\n");
    await sleep(1000);
    await client.close();
    assert.ok((await pouring) < ENDLESS / 8);
    assert.ok(client.text.split("Online").length < 200);
  });

  survives("endless headers and bodies", async (server) => {
    const starts = [
      ["GET /", "x"],
      ["GET / HTTP/1.1\r\n", "Cookie: crumbs\r\n"],
      [`POST / HTTP/1.1\r\nHost: here\r\nContent-Length: ${ENDLESS * 2}\r\n\r\n`, "x"],
      ["POST / HTTP/1.1\r\nHost: here\r\nTransfer-Encoding: chunked\r\n\r\n", "1\r\nx\r\n"],
    ];
    for (const [start, filling] of starts) {
      const client = dial(server.webPort, newAddress());
      client.socket.write(start);
      await pour(client, filling, ENDLESS / 8);
      // A refused body is read and thrown away for a while, so that the refusal is not lost.
      await (start.includes("Length") ? client.expect("Connection: close") : client.closed);
    }
  });

  survives(
    "connections that never log in",
    async (server) => {
      const address = newAddress();
      const idlers = times(300, () => dial(server.telnetPort, address));
      await Promise.all(idlers.map((idler) => idler.closed));
      const told = (words) => idlers.filter((idler) => idler.text.includes(words)).length;
      assert.deepEqual([told("too long to log in"), told("too many connections")], [100, 200]);
    },
    () => ({ settings: { "limits.login_timeout": "3s" } }),
  );

  survives(
    "connections that never read",
    async (server) => {
      const deaf = await Promise.all(times(10, (i) => join(server, nameOf(i))));
      for (const client of deaf) client.socket.pause();
      const talkers = await Promise.all(times(5, (i) => join(server, nameOf(10 + i))));
      const talk = async (talker) => {
        while (server.log.text.split("too far behind").length <= deaf.length)
          await talker.ask(`say ${"blah ".repeat(790)}`, "You say");
      };
      await Promise.all(talkers.map(talk));
    },
    () => ({ settings: { "limits.commands_per_second": 0 } }), // or nobody could say enough
  );

  survives(
    "password guessing",
    async (server) => {
      const address = newAddress();
      const guessers = times(30, () => dial(server.telnetPort, address));
      for (const guesser of guessers) guesser.send("connect Bystander guesswork\r\n".repeat(9));
      await Promise.all(guessers.map((guesser) => guesser.expect("too many logins")));
      await (await join(server, "Newcomer")).close();
      const wrong = guessers.flatMap((guesser) => guesser.text.match(/Wrong password/g) ?? []);
      assert.ok(wrong.length >= 2 && wrong.length < 5, `${wrong.length} guesses were judged`);
    },
    () => ({ settings: { "passwords.cost": "normal", "limits.logins_per_minute": 2 } }),
  );

  survives("an account flood", async (server) => {
    const address = newAddress();
    let made = 0;
    for (let i = 0; i < 200; i++) {
      const client = dial(server.telnetPort, address);
      const reply = await client.ask(`create ${nameOf(i)} ${PASSWORD}`, /Exits:|oo many/);
      made += reply.endsWith("Exits:");
      await client.close();
    }
    assert.equal(made, 60);
  });

  survives("an item flood by plain players", async (server) => {
    const address = newAddress();
    const hoard = async (i) => {
      const client = await join(server, nameOf(i), address);
      await client.ask("east", "Beach");
      for (let load = 0; ; load++) {
        assert.ok(load < 5, "the floor takes any number of things");
        await client.ask(`${"buy 100 pebbles\r\n".repeat(11)}tell ${nameOf(i)} bought`, "bought");
        const reply = await client.ask(`drop all\r\ntell ${nameOf(i)} dropped`, "dropped");
        if (reply.includes("no room")) return client.ask("look", "pebbles");
      }
    };
    await Promise.all(times(6, hoard));
  });

  survives(
    "YAML that is deep, or multiplies",
    async (server) => {
      const builder = await server.join("Builder", "connect");
      const tenfold = (n) => `a${n + 1}: &a${n + 1} [${times(10, () => `*a${n}`)}]\n`;
      const faults = [
        ["[".repeat(1 << 20), /bad\.yaml:1: .*deep/],
        [`a0: &a0 lol\n${times(12, tenfold).join("")}`, /bad\.yaml:\d+: .*alias/],
      ];
      for (const [text, message] of faults) {
        writeFiles(server.folder, { "templates/bad.yaml": text });
        await builder.ask("reload", message);
      }
    },
    () => {
      const folder = makeFolder(FILES);
      addAccount(folder, "Builder");
      return { folder };
    },
  );

  survives(
    "running out of file descriptors",
    async (server) => {
      const admin = await server.join("Admin", "connect");
      const ports = [server.telnetPort, server.webPort];
      const address = newAddress();
      const callers = times(160, (i) => dial(ports[i % 2], address));
      await server.log.expect("cannot take more connections");
      // The reserve lets it read its files, save and back up all the same.
      await admin.ask("reload", "Reloaded");
      await admin.ask("savedatabase", "saved");
      await server.log.expect(/world\.db\.backup-/);
      await Promise.all(callers.map((caller) => caller.close()));
      await until(() => openFiles(server).length < 40);
      await join(server, "Latecomer");
    },
    () => {
      const folder = makeFolder(FILES);
      addAccount(folder, "Admin");
      return { folder, prefix: ["prlimit", "--nofile=100"], settings: { "backups.every": "1s" } };
    },
  );
}

/** These only wait, so they do it side by side. */
function stalls() {
  survives("a request that never ends, and a connection left idle", async (server) => {
    const [slow, idle] = times(2, () => dial(server.webPort, newAddress()));
    slow.send("GET / HTTP/1.1");
    const dripping = setInterval(() => slow.send("Cookie: crumb"), 500);
    await idle.ask("GET /healthz HTTP/1.1\r\nHost: here\r\n", "200");
    await Promise.all([slow.closed.then(() => clearInterval(dripping)), idle.closed]);
  });

  survives("a reply that is never read", async (server) => {
    writeFiles(server.folder, { "art/map.png": "x".repeat(16 << 20) });
    const isSending = () => openFiles(server).some((file) => file.endsWith("map.png"));
    const socket = net.connect(server.webPort, "127.0.0.1").on("error", () => {});
    socket.write("GET /art/map.png HTTP/1.1\r\nHost: here\r\n\r\n");
    await once(socket, "readable");
    assert.ok(isSending());
    await until(() => !isSending());
    socket.destroy();
  });

  it("a site that never answers", { timeout: 60_000 }, async (t) => {
    const site = net.createServer((socket) => socket.resume());
    await once(site.listen(0, "127.0.0.1"), "listening");
    t.after(() => site.close());
    const url = `http://127.0.0.1:${site.address().port}`;
    const folder = makeFolder({
      ...FILES,
      "commands/call.lua": `return { run = function(who)
        world.raise({ type = "AddLogic", entity = who, logic = "caller" })
        who:request({ url = "${url}/", answer = "Got", tries = 1 })
      end }`,
      "logics/caller.lua": 'return { Got = function(self, got) self:tell("Got " .. got.error) end }',
    });
    const server = await serve(t, { folder, settings: { "http.hosts": `["${url}"]` } });
    const caller = await join(server, "Caller");
    const began = performance.now();
    caller.send("call");
    await until(() => caller.text.includes("Got "));
    assert.ok(performance.now() - began > 19_000, caller.text);
    await server.stop();
  });

  survives(
    "TLS handshakes that never finish",
    async (server) => {
      const ports = [Number(/TLS: port (\d+)/.exec(server.log.text)[1]), server.webPort];
      const callers = times(4, (i) => dial(ports[i % 2], newAddress()));
      for (const caller of callers.slice(2)) caller.socket.write("\x16\x03\x01\x02\x00\x01");
      await Promise.all(callers.map((caller) => caller.closed));
    },
    () => {
      const folder = makeFolder(FILES);
      const request = "req -x509 -newkey ed25519 -nodes -subj /CN=levee -out cert -keyout key";
      execFileSync("openssl", request.split(" "), { cwd: folder, stdio: "ignore" });
      return { folder, settings: { "tls.port": 0, "tls.certificate": "cert", "tls.key": "key" } };
    },
  );
}

it("a story past the size limit is refused", () => {
  const folder = makeFolder({ ...FILES, "tests/long.story": "# and so on\n".repeat(400_000) });
  const { status, stdout, stderr } = mudlark(["test", folder]);
  assert.equal(status, 1);
  assert.match(stdout + stderr, /long\.story: a story is at most 4 MiB/);
});

describe("the server survives", { concurrency: true }, () => {
  describe("floods", { concurrency: 1 }, floods);
  describe("stalls", { concurrency: true }, stalls);
});
