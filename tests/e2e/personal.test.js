// One player's data: restored from a backup, exported and erased.
import assert from "node:assert/strict";
import fs from "node:fs";
import { test } from "node:test";
import { PASSWORD, addAccount, makeFolder, mudlark, startServer } from "./support.js";

const BACKUP = "backup-20300101-000000";

async function serve(t, folder) {
  const server = await startServer(folder, { settings: { pack_after: 0, "limits.logins_per_minute": 1000 } });
  t.after(() => server.kill());
  return server;
}

async function begin(t) {
  const folder = makeFolder({
    "world.yaml": "start: town/square\nplayers: [hero]\n",
    "regions/town.yaml": "rooms: {square: {name: Square, spawns: [{item: hat}]}}\n",
    "templates/all.yaml": `items:
  coin: {name: a coin, plural: coins, stackable: true}
  hat: {name: a hat}
  gem: {name: a gem}
  sword: {name: a sword, attributes: {slot: weapon}}
  bag: {name: a bag, logics: [container], items: {gem: 1}}
characters:
  hero: {name: a hero, items: {coin: 9, sword: 1, bag: 1}}`,
    "commands/probe.lua": `return {
      { name = "mark", run = function(who, text)
        who:set("mark", text)
        who:account():set("mark", text)
        who:record("diary"):set("mark", text)
        who:after(text == "first" and "1h" or "9h", "Bell")
        who:tell("Marked.")
      end },
      { name = "scribble", run = function(who) who:edit("a note", "Unsent", { type = "Written" }) end },
      { name = "probe", run = function(who)
        local hours = math.ceil((who:remaining("Bell") or 0) / 3600)
        who:tell(("%s %dh, %d gems."):format(who:get("mark"), hours, #world.list("item", "gem")))
      end } }`,
  });
  addAccount(folder, "Ada");
  const server = await serve(t, folder);
  const [ada, bob] = [await server.join("Ada", "connect"), await server.join("Bob")];
  await bob.ask("mark first", "Marked.");
  return { folder, server, ada, bob };
}

async function quit(player, witness) {
  player.send("quit");
  await witness.expect("Bob");
  await player.closed;
}

test("a character is restored with what it carried, and nothing is doubled", async (t) => {
  const { folder, server, ada, bob } = await begin(t);
  await ada.ask("restorecharacter Bob", "There are no backups");
  await bob.ask("wield sword", "sword");
  assert.equal(mudlark(["backup", folder, `${folder}/world.db.${BACKUP}`]).status, 0);
  for (const line of ["remove sword", "get gem from bag", "drop bag", "drop 4 coins", "get hat"])
    await bob.ask(line, "You ");
  await bob.ask("mark second", "Marked.");
  await ada.ask("restorecharacter Bob ../world.db", new RegExp(`no backup called[^]*after the character: ${BACKUP}`));
  await ada.ask(`restorecharacter Cat ${BACKUP}`, "has no character called Cat");
  await ada.ask(`restorecharacter Bob ${BACKUP}`, "Bob is in the game");
  assert.deepEqual(fs.readdirSync(folder).filter((name) => name.includes("before-")), []);
  await quit(bob, ada);
  const reply = await ada.ask(`restorecharacter Bob world.db.${BACKUP}`, "stay there: 1.");
  const [undo] = /before-[\d-]+\d/.exec(reply);
  await server.kill();

  const again = await serve(t, folder);
  let back = await again.join("Bob", "connect");
  await back.ask("probe", "first 1h, 2 gems.");
  await back.ask("equipment", "sword");
  const items = await back.ask("items;probe", "gems.");
  assert.match(items, /9 coins/);
  assert.match(items, /a gem/);
  assert.doesNotMatch(items, /hat|bag/);

  const admin = await again.join("Ada", "connect");
  await quit(back, admin);
  await admin.ask(`restorecharacter Bob ${undo}`, "Bob is restored");
  back = await again.join("Bob", "connect");
  assert.match(await back.ask("items;probe", "second 9h"), /a hat/);

  await quit(back, admin);
  const menu = again.connect();
  for (const line of ["Bob", PASSWORD, "delete", "Bob"]) menu.send(line);
  await menu.expect("has been deleted");
  await admin.ask(`restorecharacter Bob ${undo}`, "Bob is restored");
  back = await again.join("Bob", "connect");
  assert.match(await back.ask("items;probe", "second 9h"), /a hat/);
  assert.match(mudlark(["account", folder, "export", "Bob"]).stdout, /diary\/\d+": \{\s+"mark": "second"/);
  await again.stop();
});

test("a text that was left in the editor is erased with its writer", async (t) => {
  const { folder, server, ada, bob } = await begin(t);
  await bob.ask("scribble", "Unsent");
  await bob.ask("More.\n.p", "More.");
  bob.socket.destroy();
  await ada.expect("Bob leaves");
  assert.match(mudlark(["account", folder, "export", "bob"]).stdout, /Unsent/);
  await ada.ask("eraseaccount Bob forever", "is erased");
  assert.equal(mudlark(["backup", folder, `${folder}/after`]).status, 0);
  assert.doesNotMatch(fs.readFileSync(`${folder}/after`, "latin1"), /Unsent/);
  await server.stop();
});

test("an account is exported, and then erased from the state", async (t) => {
  const { folder, server, ada, bob } = await begin(t);
  await bob.ask("bug The well is dry.", /thank/i);
  await ada.ask("mute Bob 7d", "mute by Ada");
  await ada.ask("mark private", "Marked.");
  const { stdout } = mudlark(["account", folder, "export", "bob"]);
  const { account, characters, records, reports } = JSON.parse(stdout);
  assert.deepEqual(Object.keys(account).sort(), ["last", "mute", "name"]);
  assert.equal(account.name, "Bob");
  assert.equal(Math.round((Date.parse(account.mute.until) - Date.now()) / 86400000), 7);
  assert.equal(characters[0].room, "town/square");
  assert.equal(characters[0].attributes.mark, "first");
  assert.equal(characters[0].items.find((item) => item.template === "bag").items[0].template, "gem");
  assert.deepEqual(Object.values(records), [{ mark: "first" }, { mark: "first" }]);
  assert.equal(reports[1].text, "The well is dry.");
  assert.doesNotMatch(stdout, /argon|private/);
  assert.equal(mudlark(["backup", folder, `${folder}/world.db.${BACKUP}`]).status, 0);

  await ada.ask("eraseaccount Ada forever", "Another admin can");
  await ada.ask("eraseaccount Bob forever", 'Type "kick Bob"');
  await quit(bob, ada);
  await ada.ask("eraseaccount Bob", "If you are sure");
  await ada.ask("eraseaccount Bob forever", "is erased");
  await ada.ask(`restorecharacter Bob ${BACKUP}`, "is not in this world");
  assert.match(mudlark(["account", folder, "export", "bob"]).stderr, /no account/);
  assert.equal(mudlark(["backup", folder, `${folder}/after`]).status, 0);
  // Without Ada's salt and hash, whose random letters could spell one of these.
  const state = fs.readFileSync(`${folder}/after`, "latin1").replace(/\$[\w+/]{22}\$[\w+/]{43}/, "");
  assert.doesNotMatch(state, /bob|first|is dry/i);
  assert.match(state, /private/);
  await (await server.join("Bob")).ask("probe", "nil 0h");
  await server.stop();
});
