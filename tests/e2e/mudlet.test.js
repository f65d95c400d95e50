// What Mudlet gets, from a client that opens as Mudlet 4.18 does.
import assert from "node:assert/strict";
import { after, before, test } from "node:test";
import { CHARSET, DO, MSSP, MXP, SB, SE, TTYPE, WILL, Wire } from "./mudlet-support.js";
import { PASSWORD, makeFolder, startServer } from "./support.js";

const link = (command, text) => `\x1b[4z<send href="/ ${command}">${text}\x1b[4z</send>`;

const CRONE = {
  start: { text: "Well?", choices: [{ text: "Who are you?", view: "coin" }] },
  coin: { text: "Have a coin.", choices: [{ text: "Thanks.", view: "start" }] },
};

const world = {
  "world.yaml": "name: Fen\nstart: town/quay\nlisting: {contact: keeper@example.org}\n",
  "regions/town.yaml": `name: Town
rooms:
  quay:
    name: The Quay
    description: "A café. {send}bad]]x{/}"
    attributes: {terrain: road}
    exits: {east: lane, up: loft, down: cellar}
    spawns: [{item: pebble}]
  lane: {name: Net Lane, description: Nets., exits: {west: quay}, spawns: [{character: crone}]}
  cellar: {name: The Cellar, description: Damp., logics: [dark], exits: {up: quay}, spawns: [{item: lamp}]}
  loft: {name: The Loft, description: Dust., logics: [barred], exits: {down: quay}}
`,
  "templates/things.yaml": "items:\n  pebble: {name: a pebble}\n  lamp: {name: a lamp, logics: [light], attributes: {lit: true}}\n" +
    "characters:\n  crone: {name: a crone, dialog: crone}\n",
  "logics/barred.lua": `return { CanEnterRoom = function() return false, "The ladder is gone." end }`,
  "commands/chime.lua": `local sounds = require("sounds")
return { syntax = "", run = function(who)
  sounds.play(who.room, "bell.wav", { volume = 80 })
  sounds.stop(who)
  who:send("Client.Map", { url = "x" })
end }`,
  "commands/menu.lua": `return { syntax = "", run = function(who) who:tell(world.message("own.menu")) end }`,
  "messages.yaml": `own: {menu: "{send}1{/}) Take the long way round  (far)\\n{red}Ouch{/} {underline}this line is also too long{/}"}`,
  "dialogs/crone.json": JSON.stringify(CRONE),
  "windows/dial.lua": `return function(who)
  local rig = ui.radios("Rig", { name = "rig", options = { "Sloop", "Brig" } })
  return ui.window("Dial", { ui.button("Turn", function() who:tell("It turns.") end), rig })
end`,
  "commands/dial.lua": `return { syntax = "", run = function(who) who:open_window("dial") end }`,
  "help/saga.txt": Array.from({ length: 60 }, (_, i) => `Verse ${i}.`).join("\n"),
  "sounds/bell.wav": "RIFF",
  "sounds/notes.txt": "private",
};

let server;
before(async () => (server = await startServer(makeFolder(world))));
after(() => server.stop());

const types = (...names) => WILL + TTYPE + names.map((name) => `${SB}${TTYPE}\0${name}${SE}`).join("");

const mudlet = (t, port = server.telnetPort) => new Wire(t, port).greet();

async function playing(t, name) {
  const wire = await mudlet(t);
  wire.socket.write(`create ${name} ${PASSWORD}\r\n`);
  return wire;
}

test("the package and the sounds are offered, and served where it says", async (t) => {
  const wire = await mudlet(t);
  const offer = await wire.next("Client.GUI");
  assert.equal(offer.url, `${server.url}mudlet/mudlark.xml`);
  const scripts = [...(await (await fetch(offer.url)).text()).matchAll(/<!\[CDATA\[([^]*?)\]\]>(.{9})/g)];
  assert.ok(scripts.some(([, lua]) => lua.includes("gmcp.Room.Info")));
  for (const [, , following] of scripts) assert.equal(following, "</script>");

  const { url } = await wire.next("Client.Media.Default");
  const bell = await fetch(`${url}bell.wav`);
  assert.deepEqual([bell.headers.get("content-type"), await bell.text()], ["audio/wav", "RIFF"]);
  for (const name of ["notes.txt", "%2e%2e%2fworld.yaml"]) assert.equal((await fetch(url + name)).status, 404);
});

test("web.url names the host, and a world can withhold the package", async (t) => {
  const settings = { "web.url": "https://fen.example.org:4080/", "mudlet.package": false };
  const other = await startServer(makeFolder(world), { settings });
  t.after(() => other.stop());
  const wire = await mudlet(t, other.telnetPort);
  assert.deepEqual(await wire.next("Client.Media.Default"), { url: "https://fen.example.org:4080/sounds/" });
  assert.ok(!wire.text.includes("Client.GUI"));
  await wire.ask(DO + MSSP, "\x01HOSTNAME\x02fen.example.org\x01WEBSITE\x02https://fen.example.org:4080/\x01CONTACT\x02keeper@example.org");
});

test("a stored name and password go straight in, and wrong ones are reported", async (t) => {
  await (await server.join("Stored")).close();
  const wire = await mudlet(t);
  assert.deepEqual(await wire.next("Char.Login.Default"), { type: ["password-credentials"] });
  wire.send("Char.Login.Credentials", {});
  for (const account of ["Nobody", "Stored"]) {
    wire.send("Char.Login.Credentials", { account, password: "not the one" });
    assert.equal((await wire.next("Char.Login.Result")).success, false);
  }
  wire.send("Char.Login.Credentials", { account: "Stored", password: PASSWORD });
  assert.deepEqual(await wire.next("Char.Login.Result"), { success: true });
  assert.equal((await wire.next("Char.Status")).name, "Stored");
  assert.ok(!wire.text.includes("Enter the game"));
});

test("rooms have coordinates and terrain, and a refused step is worded for a mapper", async (t) => {
  const wire = await playing(t, "Walker");
  const quay = await wire.next("Room.Info");
  assert.equal(quay.terrain, "road");
  await wire.ask("up\r\n", "You can't go that way. The ladder is gone.");
  wire.socket.write("east\r\n");
  assert.deepEqual((await wire.next("Room.Info")).coordinates, { ...quay.coordinates, x: quay.coordinates.x + 1 });
});

test("scripts play and stop sounds, and reach what Mudlet does not list", async (t) => {
  const wire = await playing(t, "Ringer");
  wire.socket.write("chime\r\n");
  assert.deepEqual(await wire.next("Client.Media.Play"), { name: "bell.wav", volume: 80 });
  assert.deepEqual(await wire.next("Client.Media.Stop"), {});
  assert.deepEqual(await wire.next("Client.Map"), { url: "x" });
});

test("links and lists of items work, through an upgrade too", async (t) => {
  const wire = await playing(t, "Clicker");
  await wire.expect(link("go east", "east"));
  assert.match(wire.text, /A caf\xc3\xa9\. bad\]\]x/);
  await wire.ask("charset ascii\r\n", "now ascii");
  await server.upgrade();
  await wire.ask("look\r\n", "A cafe.");
  const [, look] = /href="(\/ look #x\w+)"/.exec(await wire.expect(/href="\/ look[^>]*>/));
  await wire.ask(`${look}\r\nget pebble\r\n`, /You (get|take|pick)/);
  const lists = [await wire.next("Char.Items.List"), await wire.next("Char.Items.List")];
  assert.deepEqual(Object.fromEntries(lists.map(({ location, items }) => [location, items.map(({ name }) => name)])), {
    inv: ["a pebble"],
    room: [],
  });
});

test("all of a choice is a link, no margin is underlined, and dark colours are lightened", async (t) => {
  const wire = await playing(t, "Reader");
  await wire.ask("width 20\r\nmenu\r\n", `${link("1", "1) Take the long way")}\r\n  ${link("1", "round")}  (far)`);
  await wire.expect("\x1b[0;38;2;224;90;90mOuch");
  await wire.expect("this line is\x1b[0m\r\n  \x1b[0;4malso");
});

/** What the next link with this text sends. */
const nextLink = async (wire, text) => /href="([^"]*)"[^<]*$/.exec(await wire.expect(new RegExp(`href="[^>]*>${text}`)))[1] + "\r\n";

test("a link answers only the question that it was made for", async (t) => {
  const OLD = "That link is from earlier";
  const wire = await mudlet(t);
  await wire.ask("/ go north\r\n", OLD);
  wire.socket.write(`new\r\nLinker\r\n${PASSWORD}\r\n${PASSWORD}\r\n`);
  const enter = await nextLink(wire, "1. Enter");
  await wire.ask(enter, "first make one");
  for (const line of [enter, "/ look\r\n"]) await wire.ask(line, OLD);
  await wire.ask("1\r\n", "Linker is ready"); // as Enter alone sends it after a typed choice
  await wire.ask(await nextLink(wire, "1. Enter"), "The Quay");

  wire.socket.write("east\r\ntalk crone\r\n");
  const first = await nextLink(wire, "1. Who");
  await wire.ask("talk\r\n", "Who are you");
  await wire.ask(first, "Have a coin");
  const second = await nextLink(wire, "1. Thanks");
  for (const line of [first, enter]) await wire.ask(line, OLD);
  await wire.ask("/ 1\r\nlook\r\n", "Nets.");
  assert.doesNotMatch(wire.text, /You: Thanks/);
  await server.upgrade();
  await wire.ask(second, "You: Thanks");

  wire.socket.write("dial\r\n");
  const turn = await nextLink(wire, "1. Turn");
  await wire.ask(second, OLD);
  await wire.ask(turn + turn, /It turns[^]*It turns/);
  wire.socket.write("2\r\n");
  await wire.ask(await nextLink(wire, "2 2"), "Rig [Brig]");
  await wire.ask(`talk crone\r\n${turn}`, OLD);
});

test("Enter alone, which sends the last line again, turns a page", async (t) => {
  const wire = await playing(t, "Pager");
  await wire.ask("help saga\r\n", "Enter for more");
  assert.doesNotMatch(await wire.ask("help saga\r\n", "Verse 30."), /Verse 0/);
});

test("one who stays put is told when the place goes dark, and when it can be seen again", async (t) => {
  const bearer = await server.join("Bearer");
  t.after(() => bearer.close());
  await bearer.ask("down", "a lamp");
  await bearer.ask("get lamp", "a lamp");
  const wire = await playing(t, "Sitter");
  await wire.next("Room.Info");
  await wire.ask("down\r\n", '"name":"The Cellar"');
  for (const [line, name] of [["extinguish lamp", ""], ["light lamp", "The Cellar"], ["up", ""]]) {
    await bearer.ask(line, "");
    assert.equal((await wire.next("Room.Info")).name, name, line);
  }
  await bearer.ask("quit", "");
});

test("another client with MXP is known by its terminal type", async (t) => {
  const wire = new Wire(t, server.telnetPort);
  await wire.ask(types("mushclient"), WILL + MXP);
  await wire.ask(`${DO}${MXP}create Mush ${PASSWORD}\r\n`, link("go east", "east"));
});

test("a plain client gets no links, and the refusal as it was written", async (t) => {
  const wire = new Wire(t, server.telnetPort);
  await wire.ask(`${types("xterm")}create Plain ${PASSWORD}\r\nup\r\n`, "The ladder is gone.");
  for (const unwanted of [WILL + MXP, "<send", "You can't go"]) assert.ok(!wire.text.includes(unwanted), unwanted);
});

test("a client without UTF-8 gets ASCII, unless the player chooses", async (t) => {
  const withoutBit = types("OLD", "ANSI", "MTTS 1");
  const cases = [
    ["Mtts", withoutBit, "A cafe."],
    ["Latin", `${SB}${CHARSET}\x01;ISO-8859-1${SE}`, "A cafe."],
    ["Agreed", `${SB}${CHARSET}\x02UTF-8${SE}${withoutBit}`, "A caf\xc3\xa9."],
  ];
  for (const [name, opening, seen] of cases) {
    const wire = new Wire(t, server.telnetPort);
    await wire.ask(`${opening}create ${name} ${PASSWORD}\r\n`, seen);
    await wire.ask("charset utf8\r\nlook\r\n", "A caf\xc3\xa9.");
  }
});
