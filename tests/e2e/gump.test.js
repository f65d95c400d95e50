// `mudlark gump`, and libgump as a shard's developer installs and uses it.
import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { binary, makeFolder, writeFiles } from "./support.js";

const folder = makeFolder();
const vector = (name) => path.resolve("tests/gump/vectors", name);
const packetOf = (name) =>
  Buffer.from(fs.readFileSync(vector(`${name}.packet.hex`), "utf8").replace(/\s/g, ""), "hex");

function file(name, contents) {
  writeFiles(folder, { [name]: contents });
  return name;
}

const attempt = (...args) => spawnSync(binary, ["gump", ...args], { cwd: folder });

function gump(...args) {
  const { status, stdout, stderr } = attempt(...args);
  assert.equal(status, 0, `${stderr}`);
  return stdout;
}

function assertRefused(args, status, message) {
  const result = attempt(...args);
  assert.match(`${result.stderr}`, message);
  assert.deepEqual([result.status, result.stdout.length], [status, 0]);
}

const decoded = (bytes) => `${gump("decode", file("packet.bin", bytes))}`;
const withLabel = (text, more = "") =>
  `gump 1 2 3 4\npage 0\ntext 5 6 0 0\nserial 7\n${more}texts\n"${text}"\n`;

test("show, encode and decode agree with the vectors", () => {
  const canonical = fs.readFileSync(vector("open-b0.after.gump"), "utf8");
  const untidy = vector("open-b0.before.gump");
  assert.equal(`${gump("show", untidy)}`, canonical);
  assert.deepEqual(gump("encode", untidy), packetOf("open-b0"));
  const compressed = gump("encode", "--compress", untidy);
  assert.equal(compressed[0], 0xdd);
  assert.equal(decoded(compressed), canonical);
  assert.equal(
    decoded(packetOf("wiki-count-2")),
    'update 1 1009\ntext 4 - - - - - 1 "test update text"\nresizepic 3 - - - 44\ntrailing 24\n',
  );
});

test("whatever diff prints, apply turns into the new gump", () => {
  const old = file("old.gump", withLabel("a", "htmlgump 0 0 9 9 0 0 0\nserial 1\n"));
  const roundTrip = (text, ...options) => {
    const packet = gump("diff", ...options, old, file("new.gump", text));
    assert.deepEqual(gump("apply", old, file("packet.bin", packet)), gump("show", "new.gump"));
    return packet;
  };
  const taller = withLabel("a", "htmlgump 0 0 9 99 0 0 0\nserial 1\n");
  const long = withLabel("b".repeat(500), "htmlgump 0 0 9 9 0 0 0\nserial 1\n");
  assert.equal(roundTrip(fs.readFileSync(path.join(folder, old))).length, 0);
  assert.equal(roundTrip(taller)[0], 0xb0);
  assert.equal(roundTrip(taller, "--compress")[0], 0xdd);
  const small = roundTrip(taller, "--profile", "full", "--compress");
  assert.deepEqual([small[7], decoded(small)], [0, "update 1 2\nhtmlgump 1 - - - 99\n"]);
  const shrunk = roundTrip(long, "--profile=full", "--compress");
  assert.deepEqual([shrunk[0], shrunk[7]], [0xbf, 1]);
  // An update exists, but opening an empty gump is shorter.
  assert.equal(roundTrip("gump 1 2 3 4\n", "--profile", "full")[0], 0xb0);
});

test("faults name their file and place, and print nothing", () => {
  const good = file("good.gump", withLabel("a"));
  const bad = file("bad.gump", "gump 1 2 3 4\n\npage one\n");
  const cut = file("cut.bin", packetOf("buttons").subarray(0, 50));
  const probe = file("probe.bin", Buffer.from("bf0007face0034", "hex"));
  assertRefused(["diff", bad, good], 1, /bad\.gump: line 3: .*"one" is not a number/);
  assertRefused(["decode", cut], 1, /cut\.bin: offset 1: the length says 100 bytes/);
  assertRefused(["apply", good, file("other.bin", packetOf("header"))], 1, /for gump 1 1009/);
  assertRefused(["apply", good, probe], 1, /neither opens nor updates/);
  assertRefused(["encode", file("wide.gump", withLabel("a".repeat(40000)))], 1, /holds only 65535/);
  assertRefused(["show", file("huge.gump", " ".repeat(2 ** 24 + 1))], 1, /larger than 16 MiB/);
  assertRefused(["show", "missing.gump"], 1, /missing\.gump: No such file/);
  assertRefused(["diff", good], 2, /takes two files/);
  assertRefused(["diff", "--profile", "fast", good, good], 2, /orion or full/);
  assertRefused(["show", "--compress", good], 2, /does not take --compress/);
  assertRefused([], 2, /Usage/);
});

test("the library installs alone", async (t) => {
  const lib = path.join(folder, "prefix/lib");
  const env = { ...process.env, PKG_CONFIG_PATH: `${lib}/pkgconfig`, LD_LIBRARY_PATH: lib };
  const sh = (script) => execFileSync("sh", ["-ec", script], { cwd: folder, env, encoding: "utf8" });
  const manual = fs.readFileSync("docs/libgump/gumps.md", "utf8");
  /** The manual's example in a language, and the output that follows it. */
  const example = (language) =>
    new RegExp("```" + language + "\n(.*?)```\n\n```text\n(.*?)```", "s").exec(manual).slice(1);

  fs.cpSync("lib/gump", path.join(folder, "source"), { recursive: true });
  fs.cpSync("bindings/csharp/GumpView.cs", path.join(folder, "GumpView.cs"));
  sh(`cmake -G Ninja -S source -B built -DCMAKE_BUILD_TYPE=None -DCMAKE_INSTALL_LIBDIR=lib
      cmake --build built
      cmake --install built --prefix "$PWD/prefix"`);

  await t.test("and the manual's C builds through pkg-config and through CMake", () => {
    const [code, output] = example("c");
    writeFiles(folder, {
      "shard/main.c": code,
      "shard/CMakeLists.txt": `cmake_minimum_required(VERSION 3.22)
        project(shard C)
        find_package(gump 0.1 REQUIRED)
        add_executable(shard main.c)
        target_link_libraries(shard gump::gump)`,
    });
    const viaPkgConfig = "cc -Wall -Werror shard/main.c $(pkg-config --cflags --libs gump); ./a.out";
    assert.equal(sh(viaPkgConfig), output);
    sh(`cmake -G Ninja -S shard -B shard/built -DCMAKE_PREFIX_PATH="$PWD/prefix"
        cmake --build shard/built`);
    assert.equal(sh("shard/built/shard"), output);
  });

  await t.test("and exports its header, and nothing else", () => {
    const declared = fs.readFileSync("lib/gump/include/gump.h", "utf8").match(/gump_\w+(?=\()/g);
    const exported = sh("nm -D --defined-only -j prefix/lib/libgump.so").trim().split("\n");
    assert.deepEqual(exported.sort(), declared.sort());
  });

  await t.test("and works from C#", () => {
    const mono = (code) =>
      sh(`mcs -warnaserror -out:shard.exe GumpView.cs ${file("Shard.cs", code)}; mono shard.exe`);
    const [code, output] = example("csharp");
    assert.equal(mono(code), output);
    assert.equal(mono(fs.readFileSync("tests/gump/GumpViewTest.cs")), "passed\n");
  });
});
