// The browsers that CI lacks, behind the nginx example. Only scripts/check-browsers runs this.
import assert from "node:assert/strict";
import fs from "node:fs";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { PASSWORD, freePort, starterWorld, startServer, writeFiles } from "../e2e/support.js";
import { startNginx } from "./nginx.js";
import { BROWSERS, Browser } from "./webdriver.js";

const SCREENSHOTS = "build/browsers";
/** The client takes two quicker clicks on an exit, or on a choice, for one. */
const BETWEEN_CLICKS_MS = 400;
const OPTIONAL_STYLES = /^(-webkit-|scrollbar-color:)/;
const SPEECH = "I washed up this morning too, and I have been walking ever since. ".repeat(3).trim();

/** Runs in the page: how far each row of the last such element's text is from the first row's start. */
function indents(selector, text) {
  const node = [...document.querySelectorAll(selector)].findLast((node) => node.textContent.includes(text));
  const range = document.createRange();
  range.selectNodeContents(node);
  const rows = [];
  for (const box of range.getClientRects()) if (!rows.length || box.top > rows.at(-1).top + 8) rows.push(box);
  return rows.map(({ left }) => Math.round(left - rows[0].left));
}

async function assertHangs(browser, selector, text) {
  await browser.sees(selector, text);
  const [, ...wrapped] = await browser.evaluate(indents, selector, text);
  assert.ok(wrapped.length && wrapped.every((indent) => indent >= 10), `${selector} is indented by [${wrapped}]`);
}

async function playQuest({ browser, server, port, shoot }) {
  const sees = (text) => browser.sees("#story", text);
  const press = async (selector, text, outcome) => {
    await sleep(BETWEEN_CLICKS_MS);
    await browser.click(selector, text);
    if (outcome) await sees(outcome);
  };
  const go = async (direction, place) => {
    await press("#exits button", direction);
    await browser.sees("#place", place);
  };

  await browser.open(`https://127.0.0.1:${port}/`, 1280, 900);
  await browser.type("#name", "Ann");
  await browser.type("#password", PASSWORD);
  await browser.click("#create");
  await sees("warden is chalking");
  const bob = await server.join("Bob");
  bob.send(`say ${SPEECH}`);
  await assertHangs(browser, ".story-line", SPEECH);
  await assertHangs(browser, "#chat > div", SPEECH);

  await press("#story a", "warden is chalking");
  await press("#verbs button", "talk");
  await press(".gump button", "I'm new here", "You: I'm new here");
  await shoot("talk");
  await press(".gump button", "ten coins", "The parish allows each castaway ten coins");
  await go("west", "Market");
  await go("north", "Chandl");
  await press("#story a", "chandler peers");
  await press("#verbs button", "shop");
  await press(".gump button", "cudgel", "You buy a cudgel");
  await shoot("shop");

  await browser.reload();
  await sees("You buy a cudgel");
  await press("[data-near]", "Here");
  await press("#verbs button", "a cudgel");
  await press("#verbs button", "wield", "You wield");
  await go("south", "Market");
  await go("east", "Town Square");
  await press("#exits button", "north", "Quest complete: Finding Your Feet");

  await browser.type("#command", "quote\uE007");
  await browser.sees(".gump .paragraph", SPEECH);
  await shoot("quest");
  await assertHangs(browser, ".gump .paragraph", SPEECH);

  await browser.resize(500, 850);
  await shoot("narrow");
  // The buttons may just fit, and not every browser's window can be narrower.
  await browser.evaluate(() => (document.getElementById("menu").style.maxWidth = "300px"));
  await browser.sees("#menu.has-more");
}

async function playParty({ browser, port, shoot }) {
  const display = await browser.open(`https://127.0.0.1:${port}/party`, 1280, 800);
  await browser.sees("#qr path[d]");
  const code = (await browser.sees("#code")).replace(/\s/g, "");
  const phones = [];
  // A seat belongs to an origin's storage, so each phone has a name of its own for the server.
  for (const host of ["127.0.0.1", "localhost"]) {
    phones.push(await browser.open(`https://${host}:${port}/party/join#${code}`, 500, 850));
    await browser.sees("#me");
  }
  await browser.turnTo(phones[0]);
  await browser.type("#name-input", "Larks");
  await browser.click("#name-form button", "Start");
  await browser.sees("#my-energy");
  await browser.click("[data-action=clockwise]");
  await browser.reload();
  await browser.sees("#my-energy");
  await shoot("controller");
  await browser.turnTo(display);
  await browser.sees("#team", "Larks");
  await shoot("display");
  await browser.sees("#highscores", "Larks");
  assert.match(await browser.sees("#result-score"), /[1-9]/);
  for (const phone of phones) {
    await browser.turnTo(phone);
    await browser.sees("#outcome", "Your share");
  }
}

/** A browser drops a declaration that it does not understand, and says nothing. */
async function checkStyles({ browser }) {
  const files = ["web/client", "web/gump", "web/party"]
    .flatMap((folder) => fs.readdirSync(folder).map((name) => `${folder}/${name}`))
    .filter((file) => file.endsWith(".css"));
  for (const file of files) {
    const all = fs.readFileSync(file, "utf8").match(/(?<=[{;]\s*)[a-z-]+: [^;{}]+(?=;)/g);
    const dropped = await browser.evaluate((all) => all.filter((each) => !CSS.supports(each)), all);
    const missed = dropped.filter((each) => !OPTIONAL_STYLES.test(each) && !all.includes(`-webkit-${each}`));
    assert.deepEqual({ file, missed }, { file, missed: [] });
  }
}

const CHECKS = { "the first quest": playQuest, "a party game": playParty, "every style is understood": checkStyles };

function makeWorld() {
  const folder = starterWorld();
  writeFiles(folder, {
    "party/default.lvl": "cccccccccccccccc\n",
    "commands/quote.lua": `return { run = function(who) return who:open_window("quote") end }`,
    "windows/quote.lua": `return function() return ui.window("Quote", { ui.text("${SPEECH}") }) end`,
  });
  return folder;
}

fs.mkdirSync(SCREENSHOTS, { recursive: true });
for (const name of process.env.BROWSERS?.split(" ") ?? Object.keys(BROWSERS))
  test(name, async (t) => {
    const port = await freePort();
    const url = `https://127.0.0.1:${port}`;
    const server = await startServer(makeWorld(), {
      settings: { "web.proxy": "127.0.0.1", "web.url": url, "party.countdown": 2, "party.play_time": 25 },
    });
    const nginx = await startNginx(fs.readFileSync("packaging/nginx.conf", "utf8"), port, server.webPort);
    const browser = await Browser.start(BROWSERS[name]);
    t.diagnostic(browser.version);
    const shoot = (what) => browser.screenshot(`${SCREENSHOTS}/${name}-${what}.png`);
    for (const [what, play] of Object.entries(CHECKS))
      await t.test(what, () =>
        play({ browser, server, port, shoot }).catch(async (error) => {
          await shoot(`failed-${play.name}`);
          throw error;
        }),
      );
    await browser.close();
    await nginx.kill("SIGTERM");
    await server.stop();
  });
