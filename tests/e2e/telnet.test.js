// The bytes that the whole server puts on the wire. tests/net has the protocol's details.
import assert from "node:assert/strict";
import { once } from "node:events";
import net from "node:net";
import { after, before, test } from "node:test";
import { PASSWORD, Transcript, makeFolder, startServer } from "./support.js";
import { wireWorld } from "./wire-world.js";

const [WILL, WONT, DO, DONT, SB, SE] = [..."\xfb\xfc\xfd\xfe\xfa\xf0"].map((byte) => `\xff${byte}`);
const [GA, MARK] = ["\xff\xf9", "\xff\xef"];
const [ECHO, EOR, NAWS] = "\x01\x19\x1f";

let server;
before(async () => (server = await startServer(makeFolder(wireWorld))));
after(() => server.stop());

/** A connection whose transcript has every byte, as Latin-1. */
function wire(t) {
  const socket = net.connect(server.telnetPort, "127.0.0.1").setNoDelay();
  const seen = new Transcript();
  socket.on("data", (bytes) => seen.add(bytes.toString("latin1")));
  socket.on("error", () => {}).on("close", () => seen.end());
  t.after(() => socket.destroy());
  const ask = (bytes, wanted) => {
    socket.write(bytes, "latin1");
    return seen.expect(wanted);
  };
  return { socket, seen, ask };
}

test("a name, a password and a command in the first write all run", async (t) => {
  await (await server.join("Early")).close();
  const { ask } = wire(t);
  const text = await ask(`Early\r\n${PASSWORD}\r\n1\r\neast\r\n`, "Exits: west");
  assert.ok(!text.slice(text.indexOf("Wire")).includes("\xff"));
});

test("every question is marked, and only passwords are hidden", async (t) => {
  await (await server.join("Marked")).close();
  const { ask, seen } = wire(t);
  await seen.expect("): ");
  assert.equal(await ask(DO + EOR, MARK), MARK);
  assert.equal(await ask("Marked\r\n", MARK), `${WILL}${ECHO}Password: ${MARK}`);
  const refusal = await ask(`${DO}${ECHO}wrong\r\n`, MARK);
  assert.ok(refusal.startsWith("\r\n") && refusal.endsWith(`Password: ${MARK}`));
  assert.ok(!refusal.includes(WONT + ECHO), "typing stays hidden while the hash runs");
  assert.match(await ask(`${PASSWORD}\r\n1\r\n`, `> ${MARK}`), /Exits: east/);
  const switches = seen.text.split("\xff").filter((command) => command[1] === ECHO);
  assert.equal(switches.map((command) => command[0]).join(""), "\xfb\xfc");
});

test("go-ahead follows prompts only, and overheard text starts its own line", async (t) => {
  const { ask, seen } = wire(t);
  await ask(`${DONT}${EOR}create Hearer ${PASSWORD}\r\n`, /Exits:[^]*> \xff\xf9/);
  const speaker = await server.join("Speaker");
  for (const word of ["one", "two", "three"]) {
    speaker.send(`say ${word}`);
    assert.match(await seen.expect(new RegExp(`${word}.*\r\n> ${GA}`)), /^\r\n/);
  }
  assert.ok(!seen.text.includes(`\n${GA}`));
  await speaker.close();
});

test("a player's settings win over the client's", async (t) => {
  const { ask } = wire(t);
  const size = `${WILL}${NAWS}${SB}${NAWS}\x00\x28\x00\x18${SE}`;
  assert.match(await ask(`${size}create Picky ${PASSWORD}\r\n`, "Exits:"), /ladders,\r\nand/);
  await ask("colour off\r\nwidth 20\r\nlook\r\n", "Barges knock against\r\nthe rusty ladders,\r\n");
  await ask("screenreader on\r\nlook\r\n", /Barges knock against the rusty .* water\.\r\n/);
});

test("a player who stops reading is closed, and the others play on", async (t) => {
  const stalled = wire(t);
  await stalled.ask(`create Stalled ${PASSWORD}\r\n`, "Exits:");
  stalled.socket.pause();
  const talker = await server.join("Talker");
  for (let said = 0; !server.log.text.includes("too far behind"); said++) {
    assert.ok(said < 20_000);
    await talker.ask(`say ${"blah ".repeat(700)}done`, "done");
  }
  stalled.socket.resume();
  await once(stalled.socket, "close");
  assert.match(stalled.seen.text.slice(-40), /done.*\r\n$/);
  await talker.close();
});

test("a paste is slowed under the default limits, and none of it is lost", async () => {
  const limited = await startServer(makeFolder(wireWorld), { limited: true });
  const paster = await limited.join("Paster");
  const numbers = Array.from({ length: 50 }, (_, number) => `line${number}`);
  const began = performance.now();
  const text = await paster.ask(numbers.map((word) => `say ${word}`).join("\r\n"), "line49");
  assert.deepEqual(text.match(/line\d+/g), numbers);
  assert.ok(performance.now() - began > 1000);
  await paster.close();
  await limited.stop();
});
