// Builds worlds from the code blocks of docs/scripters/cookbook.md, and plays them.
import assert from "node:assert/strict";
import fs from "node:fs";
import { test } from "node:test";
import { makeFolder, mudlark, PASSWORD, startServer } from "./support.js";

const MOST_LINES = 35; // of Lua in one recipe, not counting blank lines and paths

/** @returns {Record<string, string>} Each block of the section, by the path in its first line. */
const filesOf = (section) =>
  Object.fromEntries(
    [...section.matchAll(/^```\w*\n([^]*?)^```$/gm)].map(([, block]) => [
      /^(?:#|--) (\S+)\n/.exec(block)[1],
      block,
    ]),
  );

const page = fs.readFileSync("docs/scripters/cookbook.md", "utf8");
const [, base, ...recipes] = page.split(/^## /m);

function passes(files, ...options) {
  const { status, stdout, stderr } = mudlark(["test", makeFolder(files), ...options]);
  assert.equal(status, 0, stdout + stderr);
  assert.match(stdout, /[1-9]\d* passed/);
  assert.doesNotMatch(stdout + stderr, /warning/);
}

for (const recipe of recipes)
  test(`${recipe.split("\n")[0]}: it is short, and works with no other recipe`, () => {
    const files = filesOf(recipe);
    const lua = Object.keys(files)
      .filter((name) => name.endsWith(".lua"))
      .flatMap((name) => files[name].split("\n").slice(1).filter(Boolean));
    assert.ok(lua.length <= MOST_LINES, `${lua.length} lines`);
    passes({ ...filesOf(base), ...files });
  });

test("the recipes work together", () => passes(filesOf(page)));

test("a newcomer answers the questions, outlives a crash in a dungeon, and tops the leaderboard", async () => {
  const folder = makeFolder(filesOf(page));
  let server = await startServer(folder);
  let ann = server.connect();
  for (const line of ["new", "Ann", PASSWORD]) ann.send(line);
  await ann.ask(PASSWORD, "Create a character");
  ann.send("2");
  await ann.ask("Ann", "Who are your people?");
  await ann.ask("marsh", "Witch");
  await ann.ask("witch", "What is your motto?");
  await ann.ask("x".repeat(31), "Keep it to 30 letters.");
  await ann.ask("Mind the eels", "Ann is ready");
  await ann.ask("1", "The Square");
  await ann.ask("look me", "A witch of the marsh folk, whose motto is: Mind the eels");
  await ann.ask("delve", "The Crypt Hall");
  await ann.ask("north", "7 coins");
  await ann.ask("get coins", "7 coins");
  await server.kill();

  server = await startServer(folder, { settings: { "attributes.round": "100ms" } });
  ann = await server.join("Ann", "connect");
  assert.match(ann.text, /The Vault/);
  await ann.ask("inventory", "57 coins");
  for (const line of ["south", "up", "up"]) ann.send(line);
  await ann.ask("kill mouse", "experience");
  const leaders = `${server.url}world/leaders`;
  assert.deepEqual(await (await fetch(`${leaders}?format=json`)).json(), [
    { name: "Ann", victories: 1 },
  ]);
  assert.match(await (await fetch(leaders)).text(), /<td>1<\/td><td>Ann<\/td><td>1<\/td>/);
  await server.stop();
});
