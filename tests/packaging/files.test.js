// What is installed beside the program. $MUDLARK is PREFIX/bin/mudlark.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { binary, makeFolder, mudlark } from "../e2e/support.js";

const installed = (name) => path.join(binary, "../..", name);
const run = (program, args, env) =>
  execFileSync(program, args, { encoding: "utf8", env: { ...process.env, ...env } });

const commands = /^(?: {2}\S.*\n)+/m.exec(mudlark(["--help"]).stdout)[0].match(/(?<=^ {2})\S+/gm);
const helps = new Map(commands.map((name) => [name, mudlark([name, "--help"]).stdout]));

test("the man page has every form of every command", () => {
  const squeeze = (text) => text.replace(/\s+/g, " ").trim();
  const page = run("man", ["-M", installed("share/man"), "mudlark"], { LC_ALL: "C" });
  assert.ok(commands.includes("serve") && commands.includes("version"));
  for (const help of helps.values())
    for (const line of help.replace("Usage:", "").split("\n"))
      assert.ok(squeeze(page).includes(squeeze(line)), line);
  assert.doesNotMatch(page, /@[A-Z]+@/);
});

test("bash completes commands, their words and their options", () => {
  const script = `source "$0"; COMP_WORDS=("$@"); COMP_CWORD=$(($# - 1))
    _mudlark "$1" "\${COMP_WORDS[-1]}" "\${COMP_WORDS[-2]}"; echo "\${COMPREPLY[*]}"`;
  const file = installed("share/bash-completion/completions/mudlark");
  const complete = (line) => run("bash", ["-c", script, file, binary, ...line.split(" ")]).trim();
  assert.deepEqual(complete("").split(" ").sort(), [...commands].sort());
  assert.equal(complete("ser"), "serve");
  assert.equal(complete("serve --w"), "--watch --web");
  assert.equal(complete("import "), "circle");
  assert.equal(complete("account myworld "), "add export set");
  assert.equal(complete("gump diff --profile "), "full orion");
  assert.equal(complete("serve "), "", "so that bash offers files");
  assert.equal(complete("nonsense "), "");
  const levels = mudlark(["account", "--level", "king"]).stderr.match(/level: (.*)/)[1];
  assert.equal(complete("account --level "), levels.split(/, | or /).sort().join(" "));
});

test("a program compiles against the installed libgump", () => {
  const libraries = fs.readdirSync(installed(""), { recursive: true });
  const description = installed(libraries.find((name) => name.endsWith("gump.pc")));
  const folder = makeFolder({
    "main.c": "#include <gump.h>\nint main(void) { gump_free(0); return 0; }\n",
  });
  const flags = run("pkg-config", ["--cflags", "--libs", description]).trim().split(" ");
  run("cc", [`${folder}/main.c`, "-o", `${folder}/main`, "-Werror=implicit", ...flags]);
  assert.match(run("readelf", ["-d", `${folder}/main`]), /libgump\.so\.0/);
  const archive = path.join(description, "../../libgump.a");
  assert.doesNotMatch(run("readelf", ["-SW", archive]), /\.gnu\.lto/, "only one GCC could link it");
});
