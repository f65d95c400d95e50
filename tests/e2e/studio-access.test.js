// Every request of the studio is tried by those who may not make it.
import assert from "node:assert/strict";
import { after, before, test } from "node:test";
import { request, tokenOf } from "./studio-client.js";
import { addAccount, starterWorld, startServer } from "./support.js";

/** Some of what a builder who is confined may not ask at all. */
const NOT_FOR_CONFINED = ["complaints", "close_complaint", "parse"];
const tokens = {};
let server, root, names;

before(async () => {
  const folder = starterWorld();
  const levels = { Root: "admin", Pat: "player", Con: "builder", Dee: "builder", Mod: "moderator" };
  for (const [name, level] of Object.entries(levels)) addAccount(folder, name, level);
  server = await startServer(folder);
  root = await server.join("Root", "connect");
  for (const name of ["Pat", "Con", "Dee", "Mod"]) tokens[name] = await tokenOf(server, name);
  await root.ask("confine Con docks", /docks.*\n/);
  names = Object.keys((await ask("Dee", "hello")).may).filter((name) => name !== "hello");
  assert.ok(names.includes("build"));
});
after(() => server.stop());

const ask = (who, name, parameters) => request(server, tokens[who], name, parameters);
const build = (who, ...steps) => ask(who, "build", { label: "test", steps });
const versionOf = async (kind, key, field) => (await ask("Con", "thing", { kind, key })).fields[field]?.version;
const setting = async (kind, key, field, text) => ({ do: "set", kind, key, field, text, seen: await versionOf(kind, key, field) });

/** The requests that were not refused with this status. */
async function admitted(token, status) {
  const passed = [];
  for (const name of names) if ((await request(server, token, name)).status !== status) passed.push(name);
  return passed;
}

test("nobody, a wrong token and a player get nothing", async () => {
  assert.deepEqual(await admitted(null, 401), []);
  assert.deepEqual(await admitted(tokens.Dee.slice(0, 16) + "0".repeat(64), 401), []);
  assert.deepEqual(await admitted(tokens.Pat, 403), []);
  await server.log.expect("Pat: studio build (refused)");
});

test("a moderator gets only the staff's overview", async () => {
  assert.deepEqual((await admitted(tokens.Mod, 403)).sort(), ["backup", "close_complaint", "complaints", "online"]);
});

test("another site's page is not let in", async () => {
  const url = new URL("/studio/api/build", server.url);
  const headers = { Origin: "https://elsewhere.example", "Access-Control-Request-Headers": "authorization" };
  const preflight = await fetch(url, { method: "OPTIONS", headers });
  assert.deepEqual([preflight.status, preflight.headers.get("Access-Control-Allow-Origin")], [405, null]);
  assert.match((await fetch(new URL("/studio", server.url))).headers.get("Content-Security-Policy"), /frame-ancestors 'self'/);
});

test("a confined builder changes their own region and no other, whatever the step", async () => {
  const { may } = await ask("Con", "hello");
  for (const name of NOT_FOR_CONFINED) assert.equal(may[name], false, name);
  for (const name of names) if (!may[name]) assert.equal((await ask("Con", name)).status, 403, name);

  await build("Dee", { do: "room", region: "town", key: "shed" });
  const townBefore = await ask("Con", "map", { region: "town" });
  const steps = [
    { do: "newregion", key: "fen", room: "edge" },
    { do: "room", region: "town", key: "attic" },
    { do: "template", kind: "item template", key: "oar", region: "town" },
    { do: "link", from: "docks/quay", direction: "up", to: "town/square" },
    { do: "unlink", from: "town/square", direction: "north" },
    { do: "door", from: "town/square", direction: "north" },
    { do: "undoor", key: townBefore.rooms.flatMap(({ exits }) => exits).find(({ door }) => door).portal },
    { do: "place", kind: "item template", key: "coin", room: "town/square" },
    { do: "addlogic", kind: "room", key: "town/square", logic: "dark" },
    { do: "dellogic", kind: "character template", key: "baker", logic: "shop" },
    { do: "demolish", kind: "room", key: "town/shed" },
    await setting("room", "town/square", "name", "Mine"),
    await setting("item template", "coin", "attributes.value", "9"),
  ];
  const own = await setting("room", "docks/quay", "name", "Con's Quay");
  for (const step of steps) {
    const { status, error } = await build("Con", own, step);
    assert.equal(status, 422, JSON.stringify(step));
    assert.match(error, /regions/);
  }
  assert.deepEqual(await ask("Con", "map", { region: "town" }), townBefore);
  assert.equal((await build("Con", own)).status, 200);
  await server.log.expect("Con: studio build");
  assert.equal((await build("Con", { ...own, text: "Again" })).status, 409);
  await root.ask("goto docks/quay", "Con's Quay");
});

test("a map puts what is upstairs on the floor above", async () => {
  const { rooms } = await ask("Con", "map", { region: "town" });
  const [inn, loft] = ["town/inn", "town/loft"].map((key) => rooms.find((room) => room.key === key));
  assert.deepEqual([loft.x, loft.y, loft.floor], [inn.x, inn.y, inn.floor + 1]);
  assert.equal(new Set(rooms.map(({ x, y, floor }) => `${x} ${y} ${floor}`)).size, rooms.length);
});

test("bad requests are refused with a reason, and text stays text", async () => {
  for (const name of names)
    for (const parameters of [[], { steps: [null], kind: 1, key: {}, text: 2, type: "", id: "last", region: "\0" }]) {
      const { status, error } = await ask("Dee", name, parameters);
      assert.ok(status === 200 || (status < 500 && error), name);
    }
  assert.match((await build("Dee", await setting("room", "docks/quay", "name", "x".repeat(2000)))).error, /longer than/);
  assert.match((await build("Dee", await setting("item template", "coin", "attributes.value", "lots"))).error, /number/);
  await build("Dee", await setting("room", "docks/quay", "name", "One\x1b[2J\nTwo"));
  await root.ask("look", "One[2J Two");
});

test("a builder is out as soon as they are frozen or demoted", async () => {
  await root.ask("level Dee player", /Dee.*\n/);
  assert.deepEqual(await admitted(tokens.Dee, 403), []);
  await root.ask("freeze Con", /Con.*\n/);
  assert.deepEqual(await admitted(tokens.Con, 403), []);
});
