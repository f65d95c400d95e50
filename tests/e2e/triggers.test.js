import assert from "node:assert/strict";
import fs from "node:fs";
import { test } from "node:test";
import { NEEDS_TBAMUD, TBAMUD, imported, passes } from "./import-support.js";
import { addAccount, makeFolder, mudlark, startServer, writeFiles } from "./support.js";

const FAULTY = 24;

const worldWith = (triggers) =>
  makeFolder({
    "world.yaml": "name: Test\nstart: town/yard\nkits: [dg]\n",
    "regions/town.yaml":
      "name: Town\nrooms:\n  yard: {name: Yard, logics: triggers, attributes: {triggers: [1, 2]}}\n",
    "triggers/0.trg": triggers,
  });

test("imported triggers give the answers of the old server", () => {
  const { world } = imported("tests/import/triggers/old");
  fs.cpSync("tests/import/triggers/tests", `${world}/tests`, { recursive: true });
  passes(world);
});

test("a zone's resets attach triggers and set their variables", () => {
  const { world } = imported(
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

test("check names a trigger that is attached but is in no file", () => {
  const { stdout } = mudlark(["check", worldWith("#1 Lone\nroom:\n#21 Other\nroom:\n")]);
  assert.match(stdout, /town\.yaml:3: warning: "triggers" names 2, but there is no such trigger/);
  assert.match(stdout, /0 errors, 1 warning/);
});

test("one task can read many triggers of a long file, and one that is in another", () => {
  const numbers = [...Array(99).keys()].slice(3);
  const padding = `  * ${"words ".repeat(80)}\n`.repeat(6);
  const world = worldWith(numbers.map((n) => `#${n} Long\nroom: command\nargument: hum\n${padding}`).join(""));
  writeFiles(world, {
    "regions/town.yaml": `rooms: {yard: {logics: triggers, attributes: {triggers: [${numbers}, 2]}}}`,
    "triggers/strays.trg": "#200 Other\nroom:\n#2 Stray\nroom: command\nargument: knock\n  %echo% Come in.\n",
    "tests/stray.story": "Ann: knock\nAnn sees: Come in.\n",
  });
  passes(world);
});

// tbaMUD logs nothing for these faults, and gave these answers.
test("a missing or stray done does what it does in tbaMUD", () => {
  const script = (lines) => lines.split("; ").map((line) => `  ${line}\n`).join("");
  const world = worldWith(
    "#1 Loop\nroom: command\nargument: loop\n" +
      script("%echo% A1; while %arg%; %echo% A2; %echo% A3") +
      "#2 Pick\nroom: command\nargument: pick\n" +
      script("done; switch %arg%; case 1; %echo% B1; break; case 2; %echo% B2; case 3"),
  );
  const story = [
    ...["Ann: loop 1", "Ann sees: A3", "Ann: loop 0", "Ann sees: A1", "Ann does not see: A3"],
    ...["Ann: pick 1", "Ann sees: B1", "Ann does not see: B2", "Ann: pick 2", "Ann sees: B2"],
    ...["Ann: pick 4", "Ann does not see: B2"],
  ];
  writeFiles(world, { "tests/done.story": story.join("\n") });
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
  if (!ann.text.includes("Dong 7.")) await ann.expect("Dong 7.");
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

test("each of tbaMUD's triggers fires without an error", NEEDS_TBAMUD, () => {
  const { world } = imported(TBAMUD);
  const triggers = fs
    .readdirSync(`${world}/triggers`)
    .flatMap((name) => [...fs.readFileSync(`${world}/triggers/${name}`, "utf8").matchAll(/^#(\d+).*\n(.*)/gm)]);
  assert.equal(triggers.length, 1461);
  // These are as faulty in tbaMUD, where the rest of each runs too.
  const faults = mudlark(["check", world]).stdout.match(/(?<=warning: trigger )\d+: .*/g);
  assert.equal(new Set(faults.map((fault) => parseInt(fault))).size, FAULTY);
  assert.doesNotMatch(faults.join("\n"), /not run/);
  const sequel = (types) =>
    (/login/.test(types) && "\nBot: quit\nBot connects") ||
    (/random|time|reset|hitprcnt/.test(types) && "\nwait 100ms") ||
    "";
  const story = [
    ...["room", "item template", "character template"].map((kind) => `Bot: survey ${kind}`),
    "rolls are lowest",
    ...triggers.map(([, vnum, types]) => `Bot: fire ${vnum}${sequel(types)}`),
    "Bot: tally",
    "Bot sees: 1459 ran by their events, and 2 have none. Missed: none.",
    "rolls are random",
    "wait 2m",
    ...triggers.map(([, vnum], i) => `Bot: flatten ${vnum}${i % 20 ? "" : "\nwait 1s"}`),
  ];
  writeFiles(world, {
    "commands/fire.lua": fs.readFileSync("tests/import/fire.lua"),
    "regions/theatre.yaml": fs.readFileSync("tests/import/theatre.yaml"),
    "templates/theatre.yaml":
      "characters: {understudy: {name: an understudy, logics: [triggers], attributes: {hp: 10}}}\n" +
      "items: {prop: {name: a prop, logics: [triggers]}}\n",
    "tests/fire.story": story.join("\n"),
  });
  passes(world);
});
