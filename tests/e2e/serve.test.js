import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { PASSWORD, makeFolder, mudlark, startServer, writeFiles } from "./support.js";

const REGION = "name: Town\nrooms:\n  square: {name: Square, exits: {up: square}}\n";
const smallWorld = () =>
  makeFolder({ "world.yaml": "name: Small\nstart: town/square\n", "regions/town.yaml": REGION });

test("the printed code makes one admin, who can stop the server", async () => {
  const server = await startServer(smallWorld(), { limited: true });
  const [claim] = /claim \w+/.exec(server.log.text);
  const [ann, bob] = [await server.join("Ann"), await server.join("Bob")];
  await ann.ask("shutdown", "needs the admin level");
  await ann.ask("claim guess", "not the code");
  await ann.ask(claim, "now an admin");
  await bob.ask(claim, "not the code");
  ann.send("shutdown");
  await bob.expect("The server is stopping.");
  assert.equal(await server.exited, 0);
  assert.ok(!server.log.text.includes(PASSWORD));

  const again = await startServer(server.folder);
  assert.doesNotMatch(again.log.text, /claim/);
  await again.join("Bob", "connect");
  assert.equal(await again.kill("SIGINT"), 0);
});

test("fifty pasted lines are slowed, and none is lost", async () => {
  const server = await startServer(smallWorld(), {
    limited: true,
    settings: { "passwords.cost": "minimum" },
  });
  const ann = await server.join("Ann");
  const began = Date.now();
  ann.send(Array.from({ length: 50 }, (_, n) => `say line ${n}`).join("\r\n"));
  for (let n = 0; n < 50; n++) await ann.expect(`You say, "line ${n}"`);
  assert.ok(Date.now() - began > 500);
  await server.stop();
});

test("accounts are made and changed from a shell", async () => {
  const folder = smallWorld();
  const account = (args, input) => mudlark(["account", folder, ...args], input);
  assert.equal(account(["add", "Ann", "--level", "builder"], "old password\n").status, 0);
  assert.match(account(["add", "ANN"], "old password\n").stderr, /taken/);
  assert.match(account(["add", "Bob"], "").stderr, /at least 6/);
  assert.match(account(["set", "Bob", "--level", "admin"]).stderr, /no account "Bob"/);
  assert.match(account(["set", "Ann", "--level", "king"]).stderr, /not a level/);
  assert.equal(account(["set", "ann", "--password"], `${PASSWORD}\r\n`).status, 0);

  const server = await startServer(folder);
  await (await server.join("Ann", "connect")).ask("inspect here", "room town/square");
  assert.match(account(["set", "Ann", "--level", "admin"]).stderr, new RegExp(`${server.pid}`));
  await server.stop();
});

test("a wrong option, port or world is refused by name", async () => {
  const folder = smallWorld();
  const refusal = (...args) => {
    const { status, stderr } = mudlark(["serve", ...args]);
    assert.notEqual(status, 0);
    return stderr;
  };
  assert.match(refusal(folder, "--tellnet", "1"), /unknown option --tellnet/);
  assert.match(refusal(folder, "--telnet", "70000"), /70000/);
  assert.match(refusal(folder, "--set", "limits.comands_per_second=1"), /commands_per_second/);
  assert.match(refusal(folder, "--listen", "0.0.0.0", "--set", "passwords.cost=minimum"), /loopback/);

  const server = await startServer(smallWorld());
  const taken = `${server.telnetPort}`;
  assert.match(refusal(folder, "--telnet", taken, "--web", "0"), new RegExp(`${taken}.*in use`, "i"));
  await server.stop();

  writeFiles(folder, { "regions/town.yaml": REGION.replace("up: square", "up: sqare") });
  assert.match(refusal(folder), /regions\/town.yaml:3: .*did you mean "town\/square"/);
});

test("with --watch, saving a file reloads it, and --data moves the state", async () => {
  const folder = smallWorld();
  const data = path.join(makeFolder(), "world.db");
  const server = await startServer(folder, { args: ["--watch", "--data", data] });
  const ann = await server.join("Ann");
  writeFiles(folder, { "regions/town.yaml": "rooms: [" });
  await server.log.expect("nothing was reloaded");
  writeFiles(folder, { "regions/town.yaml": REGION.replace("Square", "Market") });
  await server.log.expect("info: reloaded");
  await ann.ask("look", "Market");
  await server.stop();
  assert.ok(fs.existsSync(data) && !fs.existsSync(path.join(folder, "world.db")));
});

test("health is for all, and metrics for this machine alone", async () => {
  const server = await startServer(smallWorld());
  await (await server.join("Ann")).ask("look", "Exits:");
  assert.equal(await (await fetch(`${server.url}healthz`)).text(), "ok\n");
  const metrics = await (await fetch(`${server.url}metrics`)).text();
  assert.match(metrics, /^mudlark_players 1$/m);
  assert.match(metrics, /^mudlark_commands_total 2$/m);
  assert.match(metrics, /^mudlark_turn_seconds_count [1-9]/m);
  const headers = { "X-Forwarded-For": "192.0.2.7" };
  assert.equal((await fetch(`${server.url}metrics`, { headers })).status, 404);
  await server.stop();
});

test("the audit trail outlasts the log's level, and holds no password", async () => {
  const server = await startServer(smallWorld(), { settings: { "log.level": "error" } });
  const [ann] = [await server.join("Ann"), await server.join("Bob")];
  await ann.ask(/claim \w+/.exec(server.log.text)[0], "now an admin");
  const reply = await ann.ask("resetpassword Bob", /password \w+ and/);
  await server.stop();
  assert.match(server.log.text, /audit: Ann: resetpassword Bob/);
  assert.doesNotMatch(server.log.text, /info:/);
  assert.ok(!server.log.text.includes(/password (\w+) and/.exec(reply)[1]));
  for (const name of fs.readdirSync(server.folder).filter((each) => each.startsWith("world.db")))
    assert.equal(fs.statSync(path.join(server.folder, name)).mode & 0o077, 0, name);
});
