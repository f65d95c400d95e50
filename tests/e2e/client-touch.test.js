// Menus, the status display, the map and small screens.
import assert from "node:assert/strict";
import { after, before, test } from "node:test";
import { launchBrowser } from "./browser.js";
import { Clicker, seriousFaults } from "./clicker.js";
import { PHONE, Tab, until } from "./client-support.js";
import { addAccount, makeFolder, PASSWORD, startServer, writeFiles } from "./support.js";

const world = {
  "world.yaml": `name: Fen End
start: fen/quay
players: [wader]
kits: [abilities]
attributes: {heal_every: 1h, round: 1h, flee_chance: 100}
`,
  "regions/fen.yaml": `name: The Fen
rooms:
  quay:
    name: The Quay
    description: Rusty ladders.
    exits: {east: lane, up: loft}
    spawns: [{item: coin, quantity: 20}, {item: whirligig}, {item: creel}, {character: crab}, {character: carter}]
  lane: {name: Net Lane, description: Nets., exits: {west: quay, east: yard}}
  yard: {name: The Yard, description: A boat., exits: {west: lane, down: hold}}
  loft: {name: The Loft, description: Tar., exits: {down: quay}}
  hold: {name: The Hold, description: Bilge., logics: [dark], exits: {up: yard}}
  shed: {name: The Shed, description: Oars.}
portals:
  gate:
    name: a gate
    logics: [door]
    paths: [{from: quay, direction: north, to: shed}, {from: shed, direction: south, to: quay}]
`,
  "templates/all.yaml": `items:
  coin: {name: a coin, plural: coins, stackable: true}
  pebble: {name: a pebble}
  creel: {name: a creel, logics: [container]}
  whirligig: {name: a whirligig, logics: [arcade, fixture]}
characters:
  wader: {name: a wader, attributes: {hp: 20, max_hp: 30}, items: {pebble: 1}}
  carter: {name: the carter, room_line: Somebody is greasing an axle., attributes: {accepts_gifts: true}}
  crab: {name: a shore crab, attributes: {hp: 200, damage: 1d1}}
`,
  "data/classes.yaml": "witch: {pools: {mp: 50}, abilities: {spark: 1, ward: 1}}\n",
  "data/abilities.yaml": `spark: {target: enemy, cooldown: 90s, cost: {mp: 5}, does: [{damage: 50}]}
ward: {target: ally, does: [{effect: warded}]}
`,
  "data/effects.yaml": "warded: {duration: 10m}\n",
  "modules/sure.lua": 'world.extend("abilities", { chance = function() return 100 end })\nreturn {}\n',
};

let browser;
before(async () => (browser = await launchBrowser()));
after(() => browser.close());

async function start(t, screen = {}) {
  const folder = makeFolder(world);
  addAccount(folder, "Root");
  const server = await startServer(folder);
  const problems = [];
  const tab = await Tab.open(browser, server, problems, screen);
  t.after(async () => {
    await tab.close();
    await server.stop();
    assert.deepEqual(problems, []);
  });
  const button = (name) => tab.page.getByRole("button", { name, exact: true });
  return { server, tab, page: tab.page, ann: new Clicker(tab, screen), button };
}

/** By telnet, as a witch. */
async function join(server, name) {
  const client = await server.connect();
  client.send(`${name === "Root" ? "connect" : "create"} ${name} ${PASSWORD}`);
  client.send("1");
  await client.expect("Rusty ladders");
  return client;
}

const meterIs = (page, name, text) => page.locator(`[role=meter][aria-label="${name}"][aria-valuetext="${text}"]`).waitFor();
const placeIs = (page, name) => page.locator("#place", { hasText: name }).waitFor({ state: "attached" });

test("a click means that very thing, and a menu fills in a second one", async (t) => {
  const { server, tab, page, ann, button } = await start(t);
  await ann.create("Ann");
  await ann.use("20 coins", "get");
  await tab.sees(/> get 20 coins.*You .* 20 coins/);
  await ann.use("20 coins", "drop");
  await tab.ask("get coins", "20 coins");
  await tab.ask("put 5 coins in creel", "You put");
  await tab.ask("look in creel", "holds");
  await ann.use("5 coins", "get");
  await tab.sees(/> get 5 coins from creel.*You take 5 coins/);

  await tab.story.getByText("greasing an axle").click();
  await ann.menu.getByRole("button", { name: /^give/ }).waitFor();
  assert.equal(await button("kill").count(), 0);
  assert.deepEqual(await seriousFaults(page), []);
  await ann.menu.getByRole("button", { name: /^give/ }).click();
  await button("a pebble").click();
  await tab.sees("You give a pebble to the carter.");

  const bob = await join(server, "Bob");
  bob.send(`say http://example.org/a and ${server.url}party.`);
  await tab.sees("example.org");
  assert.deepEqual(await tab.story.locator("a[href]").evaluateAll((all) => all.map(({ href }) => href)), [`${server.url}party`]);
  await ann.use("a whirligig", "play");
  const [game] = await Promise.all([page.context().waitForEvent("page"), tab.story.getByRole("link", { name: "/party/play#" }).click()]);
  await game.waitForLoadState();
  assert.deepEqual(await seriousFaults(game), []);
  for (const address of ["party", "party/play"]) {
    await game.goto(server.url + address, { waitUntil: "networkidle" });
    assert.deepEqual(await seriousFaults(game), []);
  }
});

test("the opponent, the group, effects and abilities are shown as they change", async (t) => {
  const { server, tab, page, ann, button } = await start(t, { wired: true });
  await ann.create("Ann");
  const [root, bob] = [await join(server, "Root"), await join(server, "Bob")];
  await button("ward").click();
  await page.getByRole("list", { name: "Effects" }).getByText("warded10m").waitFor();

  await tab.ask("group Bob", "Bob");
  await bob.expect("group");
  bob.send("group Ann");
  await page.getByRole("meter", { name: "Bob" }).waitFor();
  root.send("modifyattribute Bob hp 7");
  await meterIs(page, "Bob", "7 / 30");

  await button("spark").click();
  await button("a shore crab").click();
  await page.getByRole("button", { name: /^spark ?\d+s$/ }).waitFor();
  root.send("modifyattribute crab hp 20");
  await meterIs(page, "a shore crab", "10%");
  assert.deepEqual(await seriousFaults(page), []);
  await tab.wire.cut();
  await page.getByRole("meter", { name: "a shore crab" }).waitFor({ state: "hidden" });
  tab.wire.isDown = false;
  await meterIs(page, "a shore crab", "10%");
  await meterIs(page, "Bob", "7 / 30");
  await button("Flee").click();
  await page.getByRole("meter", { name: "a shore crab" }).waitFor({ state: "hidden" });

  assert.equal(await page.locator("#prompt").textContent(), "> ");
  await tab.type("prompt {hp} left");
  root.send("modifyattribute Ann hp 9");
  await page.locator("#prompt", { hasText: "9 left" }).waitFor();
  await meterIs(page, "Health", "9 / 30");

  const sent = () => tab.wire.received.join().match(/"Char\.(Opponent|Group|Effects|Abilities)"/g).length;
  const before = sent();
  await tab.ask("say nothing has changed", "You say");
  root.send("modifyattribute crab hp 10");
  root.send("tell Ann done");
  await tab.sees("done");
  assert.equal(sent(), before);
  bob.send("ungroup");
  await page.getByRole("meter", { name: "Bob" }).waitFor({ state: "detached" });
});

test("the map walks, shows doors and darkness, and is there in a new tab", async (t) => {
  const { server, tab, page, ann, button } = await start(t);
  await ann.create("Ann");
  await page.locator(".stairs").click();
  await placeIs(page, "The Loft");
  await page.waitForTimeout(400);
  await ann.go("down", "east", "east");
  await ann.press(page.locator(".room", { hasText: "The Quay" }));
  await placeIs(page, "The Quay");

  await page.waitForTimeout(400);
  assert.ok(await page.locator(".doors").getAttribute("d"));
  await ann.useDoor("north", "open");
  await button("north").waitFor();
  assert.equal(await page.locator(".doors").getAttribute("d"), "");

  await ann.go("north");
  await tab.ask("close gate", "You close");
  await ann.press(page.locator(".room", { hasText: "Net Lane" }));
  await tab.sees(/> go south\s*You open[^]*> go east\s*Net Lane/);
  await page.waitForTimeout(400);
  await ann.go("west");
  await tab.ask("close gate", "You close");
  await page.waitForTimeout(400);
  await page.locator(".room", { hasText: "The Shed" }).dblclick({ delay: 40 });
  await placeIs(page, "The Shed");
  await page.waitForTimeout(400);
  await ann.go("south");

  await page.waitForTimeout(400);
  await button("east").dblclick({ delay: 40 });
  await tab.ask("say here", "You say");
  assert.equal(await page.locator("#place").textContent(), "Net Lane");

  await tab.type("east");
  await tab.type("down");
  await placeIs(page, "An unknown place");
  assert.equal(await page.locator(".room").count(), 0);
  await button("up?").click();
  await placeIs(page, "The Yard");

  await until(() => page.evaluate(() => Object.values(localStorage).join().includes("The Yard")));
  const second = new Tab(await page.context().newPage());
  await second.page.goto(server.url);
  await second.join("Ann", "connect");
  await second.page.locator(".room.seen", { hasText: "The Quay" }).waitFor();
  await tab.loggedOut();
  await second.type("quit");
  await until(() => page.evaluate(() => !localStorage.length));
});

test("a refused walk is over, even if the door is then opened", async (t) => {
  const { server, tab, page, ann } = await start(t);
  await ann.create("Ann");
  await ann.useDoor("north", "open");
  await ann.go("north", "south", "east");
  const root = await server.join("Root", "connect");
  await root.ask("close gate", "You close");
  await root.ask("modifyattribute gate locked true", "Changed");
  await page.waitForTimeout(400);
  await ann.press(page.locator(".room", { hasText: "The Shed" }));
  await tab.sees("keyhole");
  await root.ask("modifyattribute gate locked false", "Changed");
  await root.ask("open gate", "You open");
  await page.locator("#exits").getByText("north", { exact: true }).waitFor();
  await tab.ask("say here", "You say");
  assert.equal(await page.locator("#place").textContent(), "The Quay");
});

test("a toolbar button brings its window to the front", async (t) => {
  const { page, ann } = await start(t, PHONE);
  await ann.create("Ann");
  const front = () => ann.windows.evaluateAll((all) => all.sort((a, b) => b.style.zIndex - a.style.zIndex)[0]?.querySelector("h2").textContent);
  for (const name of ["Inventory", "Quests", "Inventory"]) {
    await page.getByRole("navigation", { name: "Windows" }).getByRole("button", { name }).tap();
    await until(async () => (await front()) === name);
  }
});

test("small screens keep the form, the panes and the command box in view", async (t) => {
  const { tab, page, ann, button } = await start(t, PHONE);
  async function onEachScreen(moment, ...parts) {
    for (const [width, height] of [[1280, 800], [390, 844], [844, 390], [667, 331], [390, 400]]) {
      await page.setViewportSize({ width, height });
      await page.evaluate(() => new Promise(requestAnimationFrame)); // "resize" comes with the next frame
      if (process.env.SHOTS) await page.screenshot({ path: `${process.env.SHOTS}/${moment}-${width}x${height}.png` });
      for (const part of parts) {
        const box = await page.locator(part).boundingBox();
        const isWhole = box && box.x >= 0 && box.y >= 0 && box.x + box.width <= width && box.y + box.height <= height;
        assert.ok(isWhole && box.height >= 18, `${part} at ${width}x${height}, ${moment}: ${JSON.stringify(box)}`);
      }
    }
  }
  await page.getByLabel("Name").fill("Ann");
  await page.getByLabel("Password").fill(PASSWORD);
  await page.keyboard.press("Enter");
  await button("Create Ann").waitFor();
  await onEachScreen("refused", "#name", "#refusal", "#create");
  await page.keyboard.press("Enter");
  await ann.enter();
  await button("ward").tap();
  await tab.ask("kill crab", "crab");
  await tab.ask("say Mind the claws!", "You say");
  await button("Flee").waitFor();
  await button("Map").tap();
  await onEachScreen("map", "#chart", "#story", "#exits", "#command");
  await button("Chat").tap();
  await onEachScreen("chat", "#chat", "#story", "#command");
  await button("Chat").tap();
  await button("Here").tap();
  await button("a pebble").waitFor();
  await onEachScreen("menu", "#verbs");
});

/** A second of silence: 8,000 samples of one byte. */
function silence() {
  const wave = Buffer.alloc(44 + 8000, 128);
  wave.write("RIFF....WAVEfmt \x10\0\0\0\x01\0\x01\0\x40\x1f\0\0\x40\x1f\0\0\x01\0\x08\0data\x40\x1f\0\0", "latin1");
  wave.writeUInt32LE(wave.length - 8, 4);
  return wave;
}

test("a script's music plays once until it is stopped or the login ends, and can be muted", async (t) => {
  const { server, tab, page, button } = await start(t, { wired: true });
  writeFiles(server.folder, { "sounds/sea song.wav": silence() });
  await page.evaluate(() => {
    const { prototype } = AudioBufferSourceNode;
    for (const verb of ["start", "stop"]) {
      const original = prototype[verb];
      prototype[verb] = function () {
        document.body.dataset.heard = `${document.body.dataset.heard ?? ""}${verb} ${Math.round(this.buffer.duration)};`;
        original.call(this);
      };
    }
  });
  await tab.join("Root", "connect");
  const play = `require("sounds").play(me, "sea song.wav", {type = "music", loops = -1})`;
  await tab.type(`eval ${play} ${play}`);
  await page.locator('[data-heard="start 1;"]').waitFor();
  await button("Mute").click();
  assert.equal(await button("Mute").getAttribute("aria-pressed"), "true");
  await tab.type(`eval require("sounds").stop(me)`);
  await page.locator('[data-heard="start 1;stop 1;"]').waitFor();
  await tab.type(`eval ${play}`);
  await page.locator('[data-heard="start 1;stop 1;start 1;"]').waitFor();
  tab.wire.losesReceived = true; // so the page gets no goodbye
  await tab.type("quit");
  await until(() => tab.wire.received.some((frame) => frame.includes("Core.Goodbye")));
  await tab.wire.cut();
  tab.wire.isDown = false;
  await page.locator('[data-stage="door"][data-heard="start 1;stop 1;start 1;stop 1;"]').waitFor();
  await page.reload();
  await page.locator('#mute[aria-pressed="true"]').waitFor({ state: "attached" });
});
