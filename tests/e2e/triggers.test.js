import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { addAccount, makeFolder, mudlark, startServer, writeFiles } from "./support.js";

const TBAMUD = "../shared/data/circle/tbamud";
const FAULTY = 24;

function imported(source) {
  const world = path.join(makeFolder(), "world");
  const { status, stderr } = mudlark(["import", "circle", source, world]);
  assert.equal(status, 0, stderr);
  return world;
}

function passes(world) {
  const { status, stdout, stderr } = mudlark(["test", world]);
  assert.equal(status, 0, (stdout + stderr).slice(-4000));
}

const worldWith = (triggers) =>
  makeFolder({
    "world.yaml": "name: Test\nstart: town/yard\nkits: [dg]\n",
    "regions/town.yaml":
      "name: Town\nrooms:\n  yard: {name: Yard, logics: triggers, attributes: {triggers: [1, 2]}}\n",
    "triggers/0.trg": triggers,
  });

test("imported triggers give the answers of the old server", () => {
  const world = imported("tests/import/triggers/old");
  fs.cpSync("tests/import/triggers/tests", `${world}/tests`, { recursive: true });
  passes(world);
});

test("a zone's resets attach triggers and set their variables", () => {
  const world = imported(
    makeFolder({
      "wld/1.wld": "#100\nYard~\n~\n1 0 0\nS\n$~\n",
      "obj/1.obj": "#100\nbell~\na bell~\nA bell.~\n~\n12 0 1\n0 0 0 0\n1 1 1\n$~\n",
      "trg/1.trg": "#100\nRing~\n1 c 4\nring~\n%echo% @R%Note%@n, {%self.room.echo%}.\n~\n$~\n",
      "zon/1.zon":
        "#1\nTown~\n100 199 10 2\nO 0 100 1 100\nT 1 1 100 100\n" +
        "V 1 1 0 100 NOTE deep note\nV 0 2 0 100 echo 3\nS\n$\n",
    }),
  );
  writeFiles(world, { "tests/ring.story": "Ann: ring\nAnn sees: deep note, {3}.\n" });
  passes(world);
});

test("check gives faults by file and line, and a fault costs only its trigger", () => {
  const world = worldWith(
    [
      "#1 Broken",
      "room: greet",
      "#2 Sound",
      "room: command",
      "argument: ring",
      "  %echo% Ding.",
      "#3 Careless",
      "room: enter",
      "  if %actor.is_pc",
      "    sya hello",
      "  done",
      "  attach 9 %self.id%",
      "#2 Twin",
      "mob: greet",
    ].join("\r\n"),
  );
  const { status, stdout } = mudlark(["check", world]);
  assert.equal(status, 0);
  for (const line of [
    /0\.trg:2: warning: trigger 1: not run: "greet" is none of the types for "room"/,
    /0\.trg:9: .* no closing "%"/,
    /0\.trg:9: .* "if" has no "end"/,
    /0\.trg:10: .* rooms have no command "sya"/,
    /0\.trg:11: .* "done" closes nothing/,
    /0\.trg:12: .* there is no trigger 9/,
    /0\.trg:13: .* has that number already/,
  ])
    assert.match(stdout, line);
  writeFiles(world, { "tests/ring.story": "Ann: ring\nAnn sees: Ding.\n" });
  passes(world);
});

test("a run that waits ends as it began, and the next takes the edit", async () => {
  const bell = (script) => `#1 Bell\nroom: command\nargument: ring\n${script}#2 Idle\nroom:\n`;
  const world = worldWith(bell("  set n 7\n  %echo% Ding.\n  wait 2 s\n  %echo% Dong %n%.\n"));
  addAccount(world, "Ann");
  const server = await startServer(world);
  const ann = await server.join("Ann", "connect");
  await ann.ask("ring", "Ding.");
  writeFiles(world, { "triggers/0.trg": bell("  %echo% Clang.\n  end\n") });
  await ann.ask("reload", /0\.trg:5: warning: trigger 1: "end" closes nothing/);
  await ann.ask("look", "Dong 7.");
  await ann.ask("ring", "Clang.");
  await server.stop();
});

test("a trigger that spends its budget is undone, and typed text cannot make one do so", async () => {
  const sum = Array(60).fill("%long%").join(" ");
  const server = await startServer(
    worldWith(
      "#1 Glutton\nroom: command\nargument: gorge\n  set fed 1\n  global fed\n" +
        `  set long ${"1+".repeat(40)}\n${`  eval sum ${sum}\n`.repeat(50)}` +
        "#2 Sums\nroom: command\nargument: reckon\n  eval sum %arg%\n  %echo% Fed [%fed%].\n",
    ),
  );
  const ann = await server.join("Ann");
  await ann.ask("gorge", /went wrong/i);
  await ann.ask(`reckon ${"!".repeat(900)}`, "Fed [].");
  await server.stop();
});

test("each of tbaMUD's triggers fires without an error", { skip: !fs.existsSync(TBAMUD) }, () => {
  const world = imported(TBAMUD);
  const vnums = fs
    .readdirSync(`${world}/triggers`)
    .flatMap((name) => fs.readFileSync(`${world}/triggers/${name}`, "utf8").match(/^#\d+/gm))
    .map((heading) => heading.slice(1));
  assert.equal(vnums.length, 1461);
  // These are as faulty in tbaMUD, where the rest of each runs too.
  const faults = mudlark(["check", world]).stdout.match(/(?<=warning: trigger )\d+: .*/g);
  assert.equal(new Set(faults.map((fault) => parseInt(fault))).size, FAULTY);
  assert.doesNotMatch(faults.join("\n"), /not run/);
  const story = [
    ...["room", "item template", "character template"].map((kind) => `Bot: survey ${kind}`),
    ...vnums.map((vnum, i) => `Bot: fire ${vnum} whole${i % 20 ? "" : "\nwait 3s"}`),
    "wait 2m",
    ...vnums.map((vnum, i) => `Bot: fire ${vnum} flat${i % 20 ? "" : "\nwait 100ms"}`),
    "Bot: tally",
    `Bot sees: ${2 * vnums.length} fired.`,
  ];
  writeFiles(world, {
    "commands/fire.lua": fs.readFileSync("tests/import/fire.lua"),
    "tests/fire.story": story.join("\n"),
  });
  passes(world);
});
