import path from "node:path";
import { makeFolder } from "../../tests/e2e/support.js";
import { rounded, timed } from "../harness.js";

/**
 * A ring of views, each with a plain choice, a conditional one and a way out.
 * @param {number} count
 * @param {object} [effects] Of the plain choice.
 */
export function dialogOf(count, effects = {}) {
  const views = Array.from({ length: count }, (_, i) => [
    i + 1,
    {
      text: `This is part ${i + 1} of the tale, $Player, and the tide is still turning.`,
      choices: [
        { text: "Go on.", view: ((i + 1) % count) + 1, ...effects },
        {
          text: "I have heard this one.",
          condition: { logic: "or", rep_max: -5, condition: { has_flag: `part${i}`, hp_min: 3 } },
          set_flag: `part${i}`,
          next_view: i + 1,
        },
        { text: "Enough.", exit: true },
      ],
    },
  ]);
  return JSON.stringify(Object.fromEntries(views), null, 2);
}

/**
 * Each player has a room and an NPC to themselves, so a `say` has nobody else to reach.
 * @param {import("../harness.js").Bench} bench
 * @param {string} command A line of a profile.
 * @param {object} [effects]
 */
async function cost(bench, command, effects) {
  const conns = 50;
  const rooms = Array.from({ length: conns }, (_, i) => `r${i}`);
  const exits = rooms.map((room) => `${room}: ${room}`).join(", ");
  const folder = makeFolder({
    "world.yaml": "{name: Bench, start: r/hub}",
    "regions/r.yaml": [
      `rooms:\n  hub: {name: Hub, exits: {${exits}}}`,
      ...rooms.map((room) => `  ${room}: {name: Nook, spawns: [{character: teller}]}`),
    ].join("\n"),
    "templates/t.yaml": "characters: {teller: {name: the teller, dialog: tale}}",
    "dialogs/tale.json": dialogOf(1000, effects),
    "profile.txt": `per-room 1
send "create {name} correct-horse-9"
wait "Exits:"
send "go r{room}"
wait "Nook"
send "talk teller"
wait "Enough."
${command}\n`,
  });
  return bench.crowd(await bench.serve(folder), path.join(folder, "profile.txt"), {
    conns,
    warmup: 0.5,
    secs: 2,
  });
}

/** @param {import("../harness.js").Bench} bench */
export default async function* (bench) {
  const choose = 'cmd "1" "Enough."';
  const { say, ...choices } = await bench.inTurn({
    say: () => cost(bench, 'cmd "say The tide is turning, so mind your boots." "You say"'),
    "a dialog choice": () => cost(bench, choose),
    "a dialog choice that is saved": () => cost(bench, choose, { reputation: 1 }),
  });
  for (const [name, { cpu_us_per_cmd }] of Object.entries(choices))
    yield {
      name: `CPU for ${name}, against a say`,
      figure: cpu_us_per_cmd / say.cpu_us_per_cmd,
      atMost: 2,
      note: `${rounded(cpu_us_per_cmd)} µs and ${rounded(say.cpu_us_per_cmd)} µs`,
    };

  const folder = makeFolder({ "small.json": dialogOf(1000), "large.json": dialogOf(10_000) });
  /** @param {string} file */
  const check = (file) => timed(() => bench.run(["dialog", "check", path.join(folder, file)]));
  const { small, large } = await bench.repeat(async () => ({
    small: await check("small.json"),
    large: await check("large.json"),
  }));
  yield { name: "Checking a dialog of 10,000 views", figure: large, unit: "ms", atMost: 500 };
  yield { name: "Checking a dialog: 10,000 views against 1,000", figure: large / small, atMost: 12 };
}
