// The packages that Mudlet and the browser draw from, as a telnet client gets them.
import assert from "node:assert/strict";
import net from "node:net";
import test from "node:test";
import { clientWorld } from "./client-world.js";
import { addAccount, makeFolder, PASSWORD, startServer, Transcript, writeFiles } from "./support.js";

class Mudlet extends Transcript {
  constructor(server) {
    super();
    this.socket = net.connect(server.telnetPort, "127.0.0.1").setNoDelay();
    this.socket.on("data", (bytes) => this.add(bytes.toString("latin1"))).on("error", () => {});
    this.socket.write("\xff\xfd\xc9", "latin1");
  }

  type(line) {
    this.socket.write(`${line}\r\n`);
  }

  send(name, data) {
    this.socket.write(`\xff\xfa\xc9${name} ${JSON.stringify(data)}\xff\xf0`, "latin1");
  }

  async next(name) {
    await this.expect(`\xff\xfa\xc9${name} `);
    return JSON.parse(Buffer.from((await this.expect("\xff\xf0")).slice(0, -2), "latin1").toString());
  }
}

async function start(t, folder = makeFolder(clientWorld)) {
  const server = await startServer(folder);
  t.after(() => server.stop());
  return server;
}

test("state comes at login and on change", async (t) => {
  const folder = makeFolder(clientWorld);
  addAccount(folder, "Root");
  const server = await start(t, folder);
  const root = await server.join("Root", "connect");
  const ada = new Mudlet(server);
  ada.type(`create Ada ${PASSWORD}`);
  const { num, exits, coordinates, ...rest } = await ada.next("Room.Info");
  assert.equal(coordinates.z, 0);
  assert.deepEqual(rest, { name: 'The "Old" Quay', area: "The Fen", environment: "urban", details: [] });
  assert.deepEqual(Object.keys(exits), ["e", "u"]);
  assert.deepEqual(await ada.next("Char.Name"), { name: "Ada" });
  assert.deepEqual(await ada.next("Char.Vitals"), { hp: 20, maxhp: 30, xp: 1, maxxp: 100 });

  root.send("modifyattribute Ada mp 2.5");
  assert.deepEqual(await ada.next("Char.Vitals"), { hp: 20, maxhp: 30, xp: 1, maxxp: 100, mp: 2.5 });
  root.send('tell Ada a\\b "潮"');
  const { text, ...voice } = await ada.next("Comm.Channel.Text");
  assert.deepEqual(voice, { channel: "tell", talker: "Root" });
  assert.match(text, /^Root .*a\\b "潮"/);

  ada.type("east");
  const lane = await ada.next("Room.Info");
  assert.deepEqual([lane.num, lane.exits.w], [exits.e, num]);
  assert.ok(!root.text.includes("Room.Info"));
});

test("a client gets only what it supports, and the state when it asks late", async (t) => {
  const ada = new Mudlet(await start(t));
  ada.send("Core.Supports.Set", ["Char 1"]);
  ada.type(`create Ada ${PASSWORD}`);
  ada.type("say one");
  ada.type("look lantern");
  assert.doesNotMatch(await ada.expect("Dented brass"), /Room\.Info|Comm\.Channel|Login\./);
  ada.send("Core.Supports.Add", ["Room 1", "Input 1"]);
  assert.equal((await ada.next("Room.Info")).area, "The Fen");
  ada.send("Input.Complete", "SHUTD");
  assert.deepEqual(await ada.next("Input.Completions"), { prefix: "SHUTD", commands: [] });
  ada.send("Input.Complete", { not: "text" });
  ada.send("Input.Complete", "LOO");
  assert.ok((await ada.next("Input.Completions")).commands.includes("look"));
});

test("room numbers outlast a crash, new rooms and a renaming", async (t) => {
  const folder = makeFolder(clientWorld);
  const first = await startServer(folder);
  const before = new Mudlet(first);
  before.type(`create Ada ${PASSWORD}`);
  const old = await before.next("Room.Info");
  await first.kill();

  const edited = clientWorld["regions/fen.yaml"]
    .replace("  lane:\n", "  alley:\n    was: lane\n")
    .replace("east: lane, up: loft", "north: yard, east: alley")
    .replace("south: lane", "south: alley")
    .replace(/ {2}loft:\n(.*\n){3}/, "");
  writeFiles(folder, { "regions/fen.yaml": edited });
  const server = await start(t, folder);
  const after = new Mudlet(server);
  after.type(`connect Ada ${PASSWORD}`);
  const now = await after.next("Room.Info");
  assert.deepEqual([now.num, now.exits.e], [old.num, old.exits.e]);
  assert.equal(new Set([old.num, old.exits.e, old.exits.u, now.exits.n, 0]).size, 5);
  assert.doesNotMatch(server.log.text, /dormant/);
});

test("a script can refresh a feed, but a feed cannot", async (t) => {
  const feed = `local runs = 0
world.feed("Char.Runs", { follows = {}, get = function()
  for _, who in ipairs(world.list("online")) do world.refresh_feed(who, "Char.Runs") end
  runs = runs + 1
  return { runs = runs }
end })
return { run = function(who) world.refresh_feed(who, "Char.Runs") end }`;
  const server = await start(t, makeFolder({ ...clientWorld, "commands/recount.lua": feed }));
  const [ada, bob] = [new Mudlet(server), new Mudlet(server)];
  ada.type(`create Ada ${PASSWORD}`);
  await ada.next("Char.Runs");
  bob.type(`create Bob ${PASSWORD}`);
  const { runs } = await bob.next("Char.Runs");
  bob.type("recount");
  assert.deepEqual(await bob.next("Char.Runs"), { runs: runs + 1 });
});

test("a feed is sent when it changes, to those who want it, and across a reload and an upgrade", async (t) => {
  const feed = (unit) => `world.feed("Char.Air", {
  follows = { "air" },
  get = function(who)
    who:set("scribbled", true)
    assert(who.name ~= "Bob", "run for a client that does not want it")
    local diver = who:get("air") and who:find("Root", "characters")
    return diver and { ${unit} = who:get("air") + diver:get("air", 0) }
  end,
})
return {}`;
  const folder = makeFolder({ ...clientWorld, "modules/air.lua": feed("seconds") });
  addAccount(folder, "Root");
  const server = await start(t, folder);
  const root = await server.join("Root", "connect");
  await server.join("Bob");
  const ada = new Mudlet(server);
  ada.type(`create Ada ${PASSWORD}`);
  await ada.next("Char.Name");

  assert.deepEqual(await ada.next("Char.Air"), {});
  root.send("modifyattribute Bob air 1");
  root.send("modifyattribute Ada air 5");
  assert.deepEqual(await ada.next("Char.Air"), { seconds: 5 });
  await root.ask("modifyattribute Root air 0", "\n");
  root.send("modifyattribute Root air 2");
  assert.deepEqual(await ada.next("Char.Air"), { seconds: 7 });
  writeFiles(folder, { "modules/air.lua": feed("breaths") });
  root.send("reload");
  assert.deepEqual(await ada.next("Char.Air"), { breaths: 7 });
  await server.upgrade();
  assert.deepEqual(await ada.next("Char.Air"), { breaths: 7 });
  root.send("modifyattribute Root air 3");
  assert.deepEqual(await ada.next("Char.Air"), { breaths: 8 });
  assert.doesNotMatch(await root.ask("inspect Ada", /air.*\n[^]*> /), /scribbled/);
  assert.doesNotMatch(server.log.text, /does not want it/);
});
