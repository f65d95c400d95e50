// Does what the code blocks of docs/builders/tutorial.md say, in order, and expects what they show.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { binary, makeFolder, startServer, writeFiles } from "./support.js";

const page = fs.readFileSync("docs/builders/tutorial.md", "utf8");
const home = makeFolder();
let server, player;

/** Splits a transcript into what is typed after each prompt, and the lines that answer it. */
const exchanges = (block, prompt) =>
  `\n${block.trimEnd()}`
    .split(`\n${prompt} `)
    .slice(1)
    .map((exchange) => exchange.split("\n"));

const fileNamedBy = (block) => /^(?:#|--) (myworld\/\S+)\n/.exec(block)[1];

const save = (block) => writeFiles(home, { [fileNamedBy(block)]: block });

function edit(block) {
  const file = path.join(home, fileNamedBy(block));
  const side = (without) =>
    block
      .split("\n")
      .slice(1, -1)
      .filter((line) => !line.startsWith(without))
      .map((line) => `${line.slice(1)}\n`)
      .join("");
  const parts = fs.readFileSync(file, "utf8").split(side("+"));
  assert.equal(parts.length, 2, `this fits ${file} in exactly one place:\n${block}`);
  fs.writeFileSync(file, parts.join(side("-")));
}

async function shell(block) {
  for (const [typed, ...shown] of exchanges(block, "$")) {
    const [program, ...args] = typed.split(" ");
    assert.equal(program, "mudlark");
    if (args[0] === "serve") {
      server = await startServer(path.join(home, args[1]));
      player = server.connect();
    } else {
      const { stdout } = spawnSync(binary, args, { cwd: home, encoding: "utf8" });
      for (const line of shown) assert.ok(stdout.includes(line), `${typed} printed:\n${stdout}`);
    }
  }
}

async function play(block) {
  const [claim] = /claim \w+/.exec(server.log.text);
  for (const [typed, ...shown] of exchanges(block, ">")) {
    player.send(typed.replace("claim CODE", claim));
    for (const line of shown) await player.expect(line);
  }
}

const STEPS = { console: shell, play, diff: edit, yaml: save, lua: save, story: save };

test("the tutorial works as written", async (t) => {
  t.after(() => server?.kill());
  for (const [, kind, block] of page.matchAll(/^```(\w*)\n([^]*?)^```$/gm)) await STEPS[kind](block);
  assert.match(player.text, /A gosling appears/);
  await server.stop();
  const seeded = spawnSync(binary, ["test", "myworld", "--seeds", "3"], { cwd: home });
  assert.equal(seeded.status, 0, String(seeded.stdout));
});

test("the files that it sends the reader to are in the starter world", () => {
  const named = [...page.split("## Next")[1].matchAll(/`(\w+\/\w+\.\w+)`/g)];
  assert.ok(named.length > 0);
  for (const [, file] of named) assert.ok(fs.existsSync(`worlds/saltmarsh/${file}`), file);
});
