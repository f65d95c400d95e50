// Mudlet's package, fed by a real server.
import assert from "node:assert/strict";
import { after, before, test } from "node:test";
import { DO, GMCP, Package, Wire } from "./mudlet-support.js";
import { PASSWORD, makeFolder, startServer } from "./support.js";

const world = {
  "world.yaml": "name: Fen\nstart: town/quay\nplayers: [hero]\n",
  "regions/town.yaml": `name: Town
rooms:
  quay: {name: Quay, description: Wet., exits: {east: lane, up: loft}, spawns: [{character: ogre}]}
  lane: {name: Lane, description: Nets., exits: {west: quay, north: yard}}
  yard: {name: Yard, description: Mud., exits: {south: lane, west: shed}}
  shed: {name: Shed, description: Tools., exits: {east: yard}}
  loft: {name: Loft, description: Dust., logics: [dark], exits: {down: quay}}
  vault: {name: Vault, description: Gold.}
portals:
  gate:
    name: the gate
    logics: [door]
    attributes: {closed: false}
    paths: [{from: quay, direction: north, to: shed}, {from: shed, direction: south, to: quay}]
  hatch:
    name: the hatch
    logics: [door]
    attributes: {closed: false, key: key}
    paths: [{from: quay, direction: down, to: vault}, {from: vault, direction: up, to: quay}]
`,
  "templates/things.yaml": `items:
  key: {name: a key}
characters:
  ogre: {name: an ogre, attributes: {hp: 900, max_hp: 900}}
  hero: {name: a hero, attributes: {hp: 50, max_hp: 50}}
`,
  "commands/tricks.lua": `return {
  { name = "bolt", syntax = "WAY", run = function(who, way) who:exit(way).portal:set("locked", true) end },
  { name = "conjure", syntax = "", run = function(who) world.raise({ type = "SpawnItem", template = "key", room = who.room }) end },
  { name = "perish", syntax = "", run = function(who) require("death").kill(who, who:find("ogre", "characters")) end },
  { name = "tickle", syntax = "", run = function(who)
    world.raise({ type = "AttemptEmote", who = who:find("ogre", "characters"), content = "giggles." })
  end },
}`,
};

/** @type {import("./support.js").Server} */
let server;
before(async () => (server = await startServer(makeFolder(world))));
after(() => server.stop());

/**
 * @param {import("node:test").TestContext} t
 * @param {string} login
 * @param {Package} [earlier]
 */
async function play(t, login, earlier) {
  const mudlet = earlier ?? new Package(t, await (await fetch(`${server.url}mudlet/mudlark.xml`)).text());
  const wire = await new Wire(t, server.telnetPort).greet();
  mudlet.connect(wire);
  /** Returns once the package has had all that the lines led to. */
  const type = async (/** @type {string[]} */ ...lines) => {
    await mudlet.read(`raiseEvent("sysDataSendRequest", "look") or ""`);
    for (const line of lines) await wire.ask(`${line}\r\nzzzz\r\n`, /zzzz/);
  };
  /** Returns the steps that the package sent, once this many steps have been answered. */
  const walk = async (/** @type {string} */ room, /** @type {number} */ steps) => {
    const start = mudlet.output.text.length;
    mudlet.run(`double_click("${room}")`);
    while (steps--) await wire.next("Room.Step");
    await mudlet.read("nil");
    return [...mudlet.output.text.slice(start).matchAll(/"direction":"(\w+)"/g)].map(([, text]) => text).join();
  };
  await type(`${login} ${PASSWORD}`);
  return { mudlet, wire, type, walk, place: () => mudlet.read("gmcp.Room.Info.name") };
}

test("a walk goes round a door that it saw locked from the other side", async (t) => {
  const { mudlet, type, walk, place } = await play(t, "create Ann");
  await type("e", "n", "w", "s");
  assert.equal(await walk("Shed", 1), "north");
  await type("bolt south");
  assert.equal(await mudlet.read("by_name.Quay.doors.n"), "3");
  assert.equal(await walk("Quay", 3), "east,south,west");
  assert.equal(await place(), "Quay");
});

test("a refused walk is over, and with the key it goes through", async (t) => {
  const { mudlet, wire, type, walk, place } = await play(t, "create Bob");
  await type("d", "u", "bolt down");
  assert.equal(await walk("Vault", 1), "down");
  assert.match(wire.text, /have the key/);
  assert.match(mudlet.output.text, /could not go down/);
  const other = await play(t, "create Cat");
  await other.type("conjure", "get key", "unlock down", "open down");
  await wire.expect('"d":"open"');
  await mudlet.read("nil");
  assert.equal(mudlet.output.text.match(/GMCP Room.Step/g)?.length, 1);

  await type("close down", "bolt down", "conjure", "get key");
  assert.equal(await walk("Vault", 1), "down");
  assert.equal(await place(), "Vault");
});

test("a walk that ends in the dark has arrived", async (t) => {
  const { mudlet, walk, place } = await play(t, "create Ivy");
  mudlet.run("by_name.Loft = { id = by_name.Quay.exits.up }");
  assert.equal(await walk("Loft", 1), "up");
  assert.equal(await place(), "");
  assert.doesNotMatch(mudlet.output.text, /cannot walk/);
});

test("a step is taken only from the room that it was meant for", async (t) => {
  const { mudlet, wire, type, place } = await play(t, "create Dan");
  const from = Number(await mudlet.read("gmcp.Room.Info.num"));
  await type("e");
  for (const step of [{ from, direction: "north" }, {}, "north"]) {
    wire.send("Room.Step", step);
    await wire.expect("the walk ends");
    assert.deepEqual(await wire.next("Room.Step"), { arrived: false });
  }
  assert.equal(await place(), "Lane");
});

test("a walk says why it cannot start, and types into no editor or password", async (t) => {
  const { mudlet, wire, type, walk, place } = await play(t, "create Eve");
  await type("e", "sleep");
  assert.equal(await walk("Quay", 0), "");
  assert.match(mudlet.output.text, /cannot see where you are/);
  await type("wake", "stand");
  for (const [line, prompt, exit] of [["password", "Current password", "back"], ["mail Eve Hello", '".q"', ".q"]]) {
    await wire.ask(`${line}\r\n`, prompt);
    const start = wire.text.length;
    await walk("Quay", 1);
    assert.match(wire.text.slice(start), /Clicks do nothing/);
    await wire.ask("/ look\r\n", "Clicks do nothing");
    await type(exit);
  }
  assert.equal(await place(), "Lane");
});

test("a new login shows nothing of the last, but is told of a death that it may have missed", async (t) => {
  const { mudlet, wire, type } = await play(t, "create Fay");
  await type("say Hello.", "kill ogre");
  assert.equal(await mudlet.read(`widgets["mudlark.opponent"].is_hidden`), "false");
  await wire.ask("perish\r\n", "You die");
  mudlet.run(`receive("Char.Opponent", { name = "an ogre", health = 50 }) raiseEvent("sysDisconnectionEvent")`);
  assert.equal(await mudlet.read(`widgets["mudlark.opponent"].is_hidden`), "true");

  const back = await play(t, "connect Fay", mudlet);
  assert.match(back.wire.text, /You were killed by an ogre/);
  assert.match(back.wire.text, /Char.Opponent \{\}/);
  assert.match(await mudlet.read(`widgets["mudlark.chat.All"].shown`), /Hello/);
  assert.doesNotMatch((await play(t, "connect Fay", mudlet)).wire.text, /killed/);
  await play(t, "create Gus", mudlet);
  assert.equal(await mudlet.read(`widgets["mudlark.chat.All"].shown`), "");
});

test("chat wraps again on a resize, and has the emotes of players alone", async (t) => {
  const { mudlet, wire, type } = await play(t, "create Hal");
  const chat = async () => (await mudlet.read(`widgets["mudlark.chat.Room"].shown`)).replace(/\d\d:\d\d /g, "");
  await type("tickle", "emote has walked since dawn, and wants a pie.");
  assert.match(wire.text, /ogre giggles/);
  assert.equal(await chat(), "Hal has walked since dawn, and \n  | wants a pie. \n");
  mudlet.run("resize(640, 480)");
  assert.equal(await chat(), "Hal has walked since \n  | dawn, and wants a pie. \n");
  mudlet.run("resize(500, 480)");
  assert.ok(500 - Number(await mudlet.read("getBorderRight()")) >= 40 * 8, "the column leaves 40 characters");
});

test("a password is taken out of the input line, and other lines are left", async (t) => {
  const { mudlet } = await play(t, "create Jo");
  for (const [verb, left] of [[251, ""], [252, "sesame"]]) {
    mudlet.run(`command_line = "sesame" raiseEvent("sysTelnetEvent", ${verb}, 1) raiseEvent("sysDataSendRequest", command_line)`);
    assert.equal(await mudlet.read("command_line"), left);
  }
  for (const [reset, left] of [["", "connect Jo sesame"], [`raiseEvent("sysConnectionEvent") receive("Char.Login.Default", {})`, ""]]) {
    mudlet.run(`${reset} command_line = "connect Jo sesame" raiseEvent("sysDataSendRequest", command_line)`);
    assert.equal(await mudlet.read("command_line"), left);
  }
});

test("a step from a client with no links is no password either", async (t) => {
  const wire = new Wire(t, server.telnetPort);
  await wire.ask(`${DO}${GMCP}create Kit ${PASSWORD}\r\n`, /Room.Info/);
  const from = Number(/"num":(\d+)/.exec(await wire.expect(/"num":\d+\D/))[1]);
  await wire.ask("password\r\n", "Current password");
  wire.send("Room.Step", { from, direction: "east" });
  await wire.expect("Clicks do nothing");
});
