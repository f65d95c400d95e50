// What players, clients and admins see of an upgrade in place.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import net from "node:net";
import { test } from "node:test";
import tls from "node:tls";
import zlib from "node:zlib";
import { launchBrowser } from "./browser.js";
import { Tab, until } from "./client-support.js";
import { Client, PASSWORD, Transcript, binary, makeFolder, mudlark, startServer, writeFiles } from "./support.js";
import { openWebSocket } from "./websocket.js";

const COMMANDS = `
local function lines(count, width)
  local all = {}
  for n = 1, count do all[n] = "line " .. n .. " " .. string.rep("x", width) end
  return table.concat(all, "\\n")
end
return {
  { name = "scroll", run = function(who) who:page(lines(60, 1)) end },
  { name = "gush", run = function(who) who:tell(lines(500, 60)) end },
}`;

/** A server that is run by a link, with Ann as its admin. */
async function serve(t, options = {}) {
  const folder = makeFolder();
  fs.cpSync("tests/window/world", folder, { recursive: true });
  writeFiles(folder, {
    "commands/long.lua": COMMANDS,
    "regions/yard.yaml": "scripted: true\nrooms:\n  ring: {name: The ring, spawns: [{character: dummy}]}\n",
    "templates/dummy.yaml": "characters:\n  dummy: {name: a dummy, attributes: {hp: 9000, damage: 0}}\n",
  });
  const request = "req -x509 -newkey ed25519 -nodes -subj /CN=quay -out cert -keyout key";
  execFileSync("openssl", request.split(" "), { cwd: folder, stdio: "ignore" });
  const program = `${makeFolder()}/mudlark`;
  fs.symlinkSync(binary, program);
  const server = await startServer(folder, { program, ...options });
  t.after(() => server.kill());
  const ann = await server.join("Ann");
  await ann.ask(/claim \w+/.exec(server.log.text)[0], "now an admin");
  return { server, ann, folder, program };
}

const WITH_TLS = { settings: { "tls.port": 0, "tls.certificate": "cert", "tls.key": "key" } };
const tlsPort = (server) => Number(/TLS: port (\d+)/.exec(server.log.text)[1]);
const childrenOf = ({ pid }) => fs.readFileSync(`/proc/${pid}/task/${pid}/children`, "utf8").match(/\d+/g) ?? [];

async function joinByTls(server, name) {
  const client = new Client(tls.connect({ host: "127.0.0.1", port: tlsPort(server), rejectUnauthorized: false }));
  await client.ask(`create ${name} ${PASSWORD}`, "Exits:");
  return client;
}

test("players go on with whatever they were doing", async (t) => {
  const { server, ann } = await serve(t, { settings: { "limits.commands_per_second": 10 } });
  const names = ["Typist", "Talker", "Reader", "Pointer", "Hasty", "Fighter"];
  const [typist, talker, reader, pointer, hasty, fighter] = await Promise.all(names.map((name) => server.join(name)));
  await ann.ask("level Fighter builder", "builder");
  await fighter.ask("goto yard/ring", "The ring");
  await fighter.ask("kill dummy", "dummy");
  await talker.ask("talk ferryman", "Any work?");
  await reader.ask("scroll", "Enter for more");
  await pointer.ask("get bag", "You pick up");
  await ann.ask("describe here", "What you type is added");
  await ann.ask("Gulls argue overhead.", "] ");
  const [stranger, newcomer] = [server.connect(), server.connect()];
  await stranger.ask("Ann", /password/i);
  await newcomer.ask(`new\r\nNewt\r\n${PASSWORD}`, /again/i);
  typist.socket.write(Buffer.from("say half a caf\xc3", "latin1"));
  const counting = Array.from({ length: 70 }, (_, n) => `tell Typist ${n}`);
  hasty.send(counting.join("\r\n")); // more than the rate allows at once

  await server.upgrade();
  await ann.expect("The server is now Mudlark");
  fighter.unread = "";
  typist.socket.write(Buffer.from("\xa9\r\n", "latin1"));
  await typist.expect(/You say.*half a café/);
  await talker.ask(/(\d)\) Any work/.exec(talker.text)[1], "Bring me two swords.");
  await reader.ask("", "line 30 ");
  await pointer.ask("drop it", "You drop a bag");
  await ann.ask(".\r\nlook", "Gulls argue overhead.");
  await stranger.ask("look", /wrong|not right/i);
  await stranger.ask(PASSWORD, /Enter/);
  await newcomer.ask(PASSWORD, /Newt/);
  await fighter.expect("dummy");
  await until(() => /Hasty.*69/.test(typist.text));
  assert.deepEqual([...typist.text.matchAll(/Hasty tells\D*(\d+)/g)].map((match) => Number(match[1])), [...counting.keys()]);
  assert.doesNotMatch(talker.text.split("Any work?")[1], /has left|arrives|The square/);
  await server.stop();
});

test("an upgrade is no way out of a fight, or of a mute", async (t) => {
  const { server, ann } = await serve(t);
  const [runner, loud] = [await server.join("Runner"), await server.join("Loud")];
  await ann.ask("mute Loud 1h noise", "Loud");
  await ann.ask("level Runner builder", "builder");
  await runner.ask("goto yard/ring", "The ring");
  await runner.ask("kill dummy", "dummy");
  await runner.close();
  await server.upgrade();
  await ann.ask("goto yard/ring", /Here:.*Runner/);
  await loud.ask("say hello", "noise");
  await server.stop();
});

test("one compressed stream runs through upgrades, with the client's options and waiting output", async (t) => {
  const { server, ann } = await serve(t);
  const socket = net.connect(server.telnetPort, "127.0.0.1");
  const [seen, inflater] = [new Transcript(), zlib.createInflate()];
  inflater.on("data", (bytes) => seen.add(bytes.toString("latin1")));
  let head = Buffer.alloc(0);
  socket.on("data", (bytes) => {
    if (!head) return void inflater.write(bytes);
    head = Buffer.concat([head, bytes]);
    const at = head.indexOf(Buffer.of(255, 250, 86, 255, 240));
    if (at < 0) return;
    inflater.write(head.subarray(at + 5));
    head = null;
  });
  const send = (text) => socket.write(Buffer.from(text, "latin1"));
  send("\xff\xfd\x56\xff\xfd\xc9\xff\xfb\x1f\xff\xfa\x1f\x00\x1e\x00\x18\xff\xf0"); // MCCP2, GMCP, 30 columns
  send(`\xff\xfa\xc9Core.Supports.Set ["Room 1"]\xff\xf0create Zip ${PASSWORD}\r\n`);
  await seen.expect("Exits:");

  const slow = await server.join("Slow");
  slow.socket.pause();
  slow.send(`${"gush\r\n".repeat(200)}say done`);
  await ann.ask("upgrade", "The server is now");
  await server.upgrade();
  slow.socket.resume();
  await slow.expect(/You say.*done/);
  const numbers = [...slow.text.matchAll(/line (\d+) x{60}\n/g)].map((match) => Number(match[1]));
  assert.equal(numbers.length, 200 * 500);
  assert.ok(numbers.every((number, at) => number === (at % 500) + 1));

  seen.unread = "";
  send("say one two three four five six seven\r\nnorth\r\n");
  const text = await seen.expect(/Room\.Info \{.*The lane/);
  assert.match(text, /one two[^\n]*\r\n[^\n]*seven/);
  assert.doesNotMatch(text, /Comm\.Channel/);
  send("quit\r\n");
  await once(socket, "end");
  await once(inflater.end(), "end"); // which checks the sum of the whole stream
  await server.stop();
});

test("players on TLS stay through a relay, which ends with the last of them", async (t) => {
  const { server } = await serve(t, WITH_TLS);
  const first = await joinByTls(server, "Opal");
  const late = net.connect(tlsPort(server), "127.0.0.1");
  await once(late, "connect");
  first.socket.write("say be");
  await server.upgrade();
  const shaken = new Client(tls.connect({ socket: late, rejectUnauthorized: false }));
  await shaken.ask(`create Late ${PASSWORD}`, "Exits:");
  const second = await joinByTls(server, "Pearl");
  await server.upgrade();
  assert.equal(childrenOf(server).length, 2);
  for (const relay of childrenOf(server))
    for (const descriptor of fs.readdirSync(`/proc/${relay}/fd`))
      assert.doesNotMatch(fs.readlinkSync(`/proc/${relay}/fd/${descriptor}`), /world\.db/);
  first.send("fore");
  await second.expect(/Opal says.*before/);
  await first.ask(`${"gush\r\n".repeat(20)}say done`, /You say.*done/);
  assert.equal(first.text.match(/line 500 /g).length, 20);

  first.send("quit");
  await Promise.all([first.closed, shaken.close()]);
  await until(() => childrenOf(server).length === 1);
  await server.stop();
  await second.closed;
  assert.match(second.unread, /stop/i);
});

test("when the new program cannot take over, the admin is told why and nothing changes", async (t) => {
  const { server, ann, folder, program } = await serve(t, WITH_TLS);
  const opal = await joinByTls(server, "Opal");
  const refused = (why) => ann.ask("upgrade", new RegExp(`not upgraded[^]*${why.replaceAll(" ", "\\s+")}`));
  const install = (text) => {
    fs.rmSync(program, { force: true });
    fs.writeFileSync(program, `#!/bin/sh\n${text}\n`, { mode: 0o755 });
  };
  await opal.ask("upgrade", /> $/);
  assert.doesNotMatch(server.log.text, /Upgrading/);

  writeFiles(folder, { "regions/bad.yaml": "rooms:\n  pit: {name: A pit, exits: {up: nowhere}}\n" });
  await refused("bad.yaml:2");
  fs.rmSync(`${folder}/regions/bad.yaml`);
  fs.renameSync(`${folder}/key`, `${folder}/lost`);
  await refused("key");
  fs.renameSync(`${folder}/lost`, `${folder}/key`);
  fs.rmSync(program);
  await refused("No such file");
  install("exit 0");
  await refused("did not answer");
  install("kill -SEGV $$");
  await refused("Segmentation fault");

  const descriptors = fs.readdirSync(`/proc/${server.pid}/fd`).length;
  install(`chmod -x "$0"; exec ${binary} "$@"`); // so it passes, and then the exec fails
  await refused("Permission denied");
  await opal.ask("say still here", "You say");
  assert.deepEqual(childrenOf(server), []);
  assert.equal(fs.readdirSync(`/proc/${server.pid}/fd`).length, descriptors);

  install(`exec ${binary} "$@"`);
  await ann.ask("upgrade", "The server is now");
  await opal.ask("say and still", "You say");
  await server.stop();
});

test("new settings take effect, and new connections wait", async (t) => {
  const { server, ann, folder } = await serve(t);
  const other = net.createServer().listen(0, "127.0.0.1");
  await once(other, "listening");
  const { port } = other.address();
  fs.appendFileSync(`${folder}/world.yaml`, `tls: {port: ${port}, certificate: cert, key: key}\n`);
  await ann.ask("reload", /new "tls.port" takes effect[^]*Reloaded/);
  await ann.ask("upgrade", /already\s+in\s+use/);
  await once(other.close(), "close");

  let isDone = false;
  const upgraded = server.upgrade().finally(() => (isDone = true));
  while (!isDone) {
    const caller = server.connect();
    await caller.expect(/name/i);
    await caller.close();
  }
  await upgraded;
  assert.equal(tlsPort(server), port);
  assert.doesNotMatch(await ann.ask("reload", "Reloaded"), /takes effect/);
  await joinByTls(server, "Opal");
  await server.stop();
});

test("no mistake in the ports cuts anyone off", async (t) => {
  const { server, ann, folder } = await serve(t);
  const settings = fs.readFileSync(`${folder}/world.yaml`, "utf8");
  const set = (lines) => fs.writeFileSync(`${folder}/world.yaml`, `${settings}${lines}\n`);
  set("telnet: 4080");
  assert.match(mudlark(["check", folder]).stdout, /world.yaml:\d+: "telnet.port" and "web.port" are both 4080/);

  // The dry run cannot try a port that the server has.
  set(`tls: {port: ${server.telnetPort}, certificate: cert, key: key}`);
  await ann.ask("upgrade", /server is now[^]*A port is closed[^]*already\s+in\s+use/);
  await server.join("Bob");
  set("tls: {port: 0, certificate: cert, key: key}");
  await ann.ask("upgrade", "The server is now");
  await joinByTls(server, "Opal");
  await server.stop();
});

test("a party game finishes first, and no other begins", async (t) => {
  const { server, ann } = await serve(t, { settings: { "party.countdown": 4, "party.play_time": 1 } });
  const post = async (...bytes) => {
    const reply = await fetch(server.url, { method: "POST", body: Buffer.from(bytes).toString("base64") });
    return Buffer.from(await reply.text(), "base64").toString("hex");
  };
  const types = [];
  await openWebSocket(server.url, (_, message) => types.push(Buffer.from(`${message}`, "base64")[0]));
  await openWebSocket(server.url, () => {});
  assert.equal(await post(1, 0, 1), "01010101");
  await ann.ask("upgrade", "waits for the party");
  assert.equal(await post(2, 0, 1), "0202");
  await post(1, 1, 2);
  await until(() => types.at(-1) === 11);
  await ann.ask("say time to read the score", "You say");
  assert.doesNotMatch(server.log.text, /Upgraded/);
  await ann.expect("The server is now");
  assert.equal(types.at(-1), 11);
  await server.stop();
});

test("a browser stays on its socket, and its windows keep what was typed", async (t) => {
  const { server, ann } = await serve(t);
  const browser = await launchBrowser();
  t.after(() => browser.close());
  const problems = [];
  const tab = await (await Tab.open(browser, server, problems, { wired: true })).join("Ada");
  await ann.ask("level Ada builder", "builder");
  await tab.type("list");
  const shop = tab.page.getByRole("dialog", { name: "smith" });
  await shop.getByText("You have 50 coins.").waitFor();
  await tab.type("describe here");
  const editor = tab.page.getByRole("dialog", { name: "Describing" });
  await editor.getByRole("textbox").first().fill("Not yet saved.");

  const [socket, frames] = [tab.wire.server, tab.wire.received.length];
  await server.upgrade();
  ann.send("say afterwards");
  await tab.sees("afterwards");
  assert.equal(tab.wire.server, socket);
  assert.deepEqual(tab.wire.received.slice(frames).filter((frame) => typeof frame !== "string"), []);
  await editor.getByRole("button", { name: "Save" }).click();
  await editor.waitFor({ state: "detached" });
  await tab.ask("look", "Not yet saved.");
  await shop.getByRole("button", { name: "Buy" }).first().click();
  await shop.getByText("You have 30 coins.").waitFor();
  assert.deepEqual(problems, []);
  await server.stop();
});
