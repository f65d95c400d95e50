// Saltmarsh, played from its first room to its last quest and its dungeon, with no keyboard but for logging in.
import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { after, before, describe, test } from "node:test";
import { launchBrowser } from "./browser.js";
import { PHONE, Tab } from "./client-support.js";
import { Clicker, seriousFaults } from "./clicker.js";
import { starterWorld, startServer } from "./support.js";

const SCREENS = {
  "at a desk": { viewport: { width: 1280, height: 800 } },
  "on a phone": PHONE,
  "on a phone on its side": { ...PHONE, viewport: { width: 844, height: 390 } },
};

/** Fights are quick, and no run of bad luck loses one. */
function quickSaltmarsh() {
  const folder = starterWorld();
  const change = (file, from, to) => {
    const text = fs.readFileSync(path.join(folder, file), "utf8");
    assert.match(text, from);
    fs.writeFileSync(path.join(folder, file), text.replace(from, to));
  };
  change("world.yaml", /^attributes:\n/m, "$&  round: 0.1s\n");
  change("templates/people.yaml", /(wanderer:[^]*?\bhp: )\d+/, "$1900");
  change("templates/creatures.yaml", /\{hp: (24|45|70),/g, "{hp: 2,");
  return folder;
}

async function findFeet(ann) {
  await ann.use("warden is chalking", "talk");
  await ann.answer("I'm new here", "ten coins");
  await ann.sees("The parish allows each castaway ten coins");
  await ann.go("west", "north");
  await ann.buy("cudgel");
  await ann.useNear("a cudgel", "wield");
  await ann.go("south", "east", "north");
  await ann.sees("Quest complete: Finding Your Feet");
}

async function killRats(ann) {
  await ann.use("innkeeper leans", "talk");
  await ann.answer("any work", "Give me the key");
  await ann.use(/^trapdoor$/, "unlock");
  await ann.use(/^trapdoor$/, "open");
  await ann.go("down");
  await ann.sees("too dark to see");
  await ann.useNear("a lantern", "light");
  await ann.use("cellar rat", "kill");
  await ann.sees("1 of 3");
  await ann.go("north");
  for (const count of [2, 3]) {
    await ann.useNear(/^a cellar rat$/, "kill");
    await ann.sees(`${count} of 3`);
  }
  await ann.go("south", "up");
  await ann.use("innkeeper leans", "talk");
  await ann.answer("three rats fewer");
  await ann.sees("Quest complete: Rats in the Cellar");
  await ann.closeWindows();
}

async function fetchTongue(ann) {
  await ann.go("south");
  await ann.use("warden is chalking", "talk");
  await ann.answer("someone for the marsh", "I'll go and ask her");
  await ann.sees("Show that pass");
  await ann.closeWindows();
  await ann.go("south", "south", "south", "south", "west", "north");
  await ann.use("salter is raking", "talk");
  await ann.answer("The warden sent me", "How do I get it back");
  await ann.sees("salt stings him");
  await ann.closeWindows();
  await ann.useNear("a cudgel", "remove");
  await ann.useNear("rake", "wield");
  await ann.go("south", "east", "south");
  await ann.link(/^wheel$/);
  await ann.link("turn wheel");
  await ann.go("south", "south", "south", "south", "down");
  await ann.use("drowned sexton stands", "kill");
  const foe = ann.page.getByRole("meter", { name: "the drowned sexton" });
  await ann.sees("Salt hisses");
  await foe.waitFor({ state: "hidden" });
  await ann.useNear("corpse", "loot");
  await ann.sees("Bring the tongue to the warden.");
  await ann.useNear("conch", "blow");
  await ann.use("warden is chalking", "talk");
  await ann.answer("I have the bell's tongue");
  await ann.sees("Whoever fetches it rings it");
  await ann.closeWindows();
  await ann.go("west", "west", "north", "up");
  await ann.link(/^ring$/);
  await ann.sees("Quest complete: The Bell's Tongue");
}

async function plunderHulk(ann) {
  await ann.go("down", "south", "east", "east", "east");
  await ann.page.getByRole("button", { name: "Mute" }).waitFor();
  await ann.go("east", "east");
  await ann.link(/^row$/);
  await ann.go("down");
  await ann.sees(/(barnacled convict (dies|is dead)[^]*){2}/);
  await ann.go("down");
  await ann.use("turnkey", "kill");
  await ann.sees(/turnkey (dies|is dead)/);
  await ann.useNear("corpse", "loot");
  await ann.go("up", "up");
  for (const verb of ["unlock", "open"]) await ann.useDoor("south", verb);
  await ann.go("south");
  await ann.use("captain is waiting", "kill");
  await ann.sees(/captain (dies|is dead)/);
  await ann.useNear("corpse", "loot");
  for (const verb of ["unlock", "open"]) await ann.use("pay chest is bolted", verb);
  await ann.use("pay chest is bolted", "get … from", "a coral wand");
  await ann.use("pay chest is bolted", "get … from", "all");
  await ann.sees(/You take [^.]*wand[^]*You take 5 grey pearls/);
  await ann.go("north", "west");
}

describe("by clicks alone", { concurrency: true }, () => {
  let browser;
  before(async () => (browser = await launchBrowser()));
  after(() => browser.close());

  for (const [where, screen] of Object.entries(SCREENS))
    test(`Saltmarsh can be finished ${where}`, async (t) => {
      const server = await startServer(quickSaltmarsh());
      t.after(() => server.stop());
      const problems = [];
      const tab = await Tab.open(browser, server, problems, screen);
      t.after(() => tab.close());
      assert.deepEqual(await seriousFaults(tab.page), []);
      const ann = await new Clicker(tab, screen).create("Ann");
      try {
        await findFeet(ann);
        await killRats(ann);
        await fetchTongue(ann);
        await plunderHulk(ann);
      } catch (error) {
        t.diagnostic((await tab.story.innerText()).slice(-1200));
        throw error;
      }
      assert.doesNotMatch(await tab.story.innerText(), /#x[\da-f]|^> (\/|\w+ (the|an?) )/m);
      assert.deepEqual(problems, []);
    });
});
