// Building through the real server: files on the disk, `check`, `map` and the browser's editor.
import assert from "node:assert/strict";
import fs from "node:fs";
import { test } from "node:test";
import { launchBrowser } from "./browser.js";
import { Tab } from "./client-support.js";
import { addAccount, makeFolder, mudlark, startServer, writeFiles } from "./support.js";

const town = (square) => JSON.stringify({ name: "Town", rooms: { square } });

async function serve(t, square = { name: "Square" }) {
  const folder = makeFolder({
    "world.yaml": "start: town/square\n",
    "regions/town.yaml": town(square),
  });
  addAccount(folder, "Ada");
  const server = await startServer(folder);
  t.after(() => server.kill());
  return { folder, server };
}

test("check and map see building while the server runs, and the files alone keep it", async (t) => {
  const { folder, server } = await serve(t);
  const ada = await server.join("Ada", "connect");
  await ada.ask("retitle here Plaza", "Changed");
  await ada.ask("dig north loft <b>Tom & Co", "leads south");
  assert.equal(mudlark(["check", folder]).stdout, "No faults.\n");
  writeFiles(folder, { "regions/town.yaml": town({ name: "Market" }) });
  const hidden = /^regions\/town.yaml:1: warning: the edit to "name" .* is hidden/;
  assert.match(mudlark(["check", folder]).stdout, hidden);

  const { stdout: svg } = mudlark(["map", folder, "town"]);
  assert.match(svg, /^<svg [^]*&#60;b&#62;Tom &#38; Co[^]*<\/svg>\n$/);
  assert.doesNotMatch(svg, /<b>/);
  assert.match(mudlark(["map", folder, "twon"]).stderr, /no region "twon".*town/);

  await ada.ask("saveregion", "Wrote regions/town.built.yaml");
  await server.stop();
  for (const name of fs.readdirSync(folder))
    if (name.startsWith("world.db")) fs.rmSync(`${folder}/${name}`, { recursive: true });
  assert.match(mudlark(["check", folder]).stdout, hidden);
  assert.equal(mudlark(["map", folder]).stdout, svg);
});

test("check says what a deploy has removed, and the next start can put it back", async (t) => {
  const { folder, server } = await serve(t);
  const ada = await server.join("Ada", "connect");
  await ada.ask("dig north loft The Loft", "leads south");
  await ada.ask("template item oar an oar", "Made");
  await ada.ask("saveregion", "Wrote");
  await ada.ask("reload", "Reloaded");
  await ada.ask("north", "The Loft");
  await ada.ask("spawnitem oar", "You make");
  assert.equal(mudlark(["check", folder]).stdout, "No faults.\n");
  await server.stop();
  fs.rmSync(`${folder}/regions/town.built.yaml`);
  const { stdout } = mudlark(["check", folder]);
  assert.match(stdout, /no file defines room "town\/loft"; its state and 1 thing/);
  assert.match(stdout, /^.*room "town\/loft" and 2 more.*recoverbuilt all/);

  const restarted = await startServer(folder);
  t.after(() => restarted.kill());
  const again = await restarted.join("Ada", "connect");
  await again.ask("recoverbuilt all", "Put back 3");
  assert.equal(mudlark(["check", folder]).stdout, "No faults.\n");
  await again.ask("teleport loft", "an oar");
});

test("a map gives each room of a tangled region a place of its own", () => {
  const directions = ["n", "e", "s", "w", "ne", "sw", "u", "hatch"];
  const rooms = {};
  for (let i = 0; i < 300; i++) {
    const exits = directions.flatMap((way, k) => ((i + k) % 3 ? [] : [[way, `r${(i * 7 + k * 31) % 300}`]]));
    rooms[`r${i}`] = { exits: Object.fromEntries(exits) };
  }
  const folder = makeFolder({
    "world.yaml": "start: maze/r0\n",
    "regions/maze.yaml": JSON.stringify({ rooms }),
  });
  const places = mudlark(["map", folder]).stdout.match(/(?<=class="(room|start)" )x="\d+" y="\d+"/g);
  assert.equal(new Set(places).size, 300);
});

test("a browser edits a description in a window", async (t) => {
  const long = "Gulls quarrel over the fountain, and a cart of eels stands in the shade. ".repeat(4).trim();
  const { server } = await serve(t, { name: "Square", description: `${long}\n${"港".repeat(60)}` });
  const browser = await launchBrowser();
  t.after(() => browser.close());
  const problems = [];
  const tab = await (await Tab.open(browser, server, problems)).join("Ada", "connect");
  await tab.type("describe");
  const window = tab.page.getByRole("dialog", { name: "Describing room town/square" });
  const text = window.getByRole("textbox");
  const written = `${await text.inputValue()}\n\n  {red}Rain.{/} ${"And wind. ".repeat(40)}End.`;
  await text.fill(written);
  await window.getByRole("button", { name: "Preview" }).click();
  await window.getByText("Rain.", { exact: true }).waitFor();
  await window.getByRole("button", { name: "Save" }).click();
  await window.waitFor({ state: "detached" });
  await tab.type("describe");
  assert.equal(await text.inputValue(), written);
  assert.ok(written.startsWith(`${long}\n${"港".repeat(60)}\n`));
  assert.equal(await window.getByRole("status").innerText(), "");
  assert.deepEqual(problems, []);
  await server.stop();
});
