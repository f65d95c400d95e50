// Two players swap shells for beads through the trade window. The state is who has how many.

const EACH = 1000;
const KINDS = ["shell", "bead"];
const ACCEPT = "5"; // after one Take back, and the three controls that make an offer

const count = (text, kind) => {
  const [, number = 0] = new RegExp(`\\b(a|\\d+) ${kind}s?\\b`).exec(text) ?? [];
  return number === "a" ? 1 : Number(number);
};

export default {
  players: 2,

  files: {
    "templates/swap.yaml": `
items:
  shell: {name: a shell, plural: shells, stackable: true}
  bead: {name: a bead, plural: beads, stackable: true}
`,
    "logics/dowry.lua": `return {
  EnterRoom = function(_, event)
    for _, kind in ipairs(event.who:get("endowed") and {} or { "shell", "bead" }) do
      world.raise({ type = "SpawnItem", template = kind, quantity = ${EACH}, who = event.who })
    end
    event.who:set("endowed", true)
  end,
}`,
  },

  room: { logics: ["dowry"] },

  start: (names) => Object.fromEntries(names.map((name) => [name, { shell: EACH, bead: EACH }])),

  move(state, names, dice) {
    const [first, second] = dice.below(2) ? names : [...names].reverse();
    const prelude = [
      [first, `trade ${second}`],
      [second, `trade ${first}`],
    ];
    const before = structuredClone(state);
    for (const [from, to] of [names, [...names].reverse()]) {
      const kind = dice.pick(KINDS);
      const number = 1 + dice.below(before[from][kind] >> 3);
      state[from][kind] -= number;
      state[to][kind] += number;
      prelude.push([from, `offer ${number} ${kind}`]);
    }
    prelude.push([first, "trade"], [first, ACCEPT], [second, "trade"]);
    return { prelude, actor: second, line: ACCEPT, told: /You give|gives you|trade is done/ };
  },

  async observe(names, ask) {
    const state = {};
    for (const name of names) {
      const carried = await ask(name, "items");
      state[name] = Object.fromEntries(KINDS.map((kind) => [kind, count(carried, kind)]));
    }
    return state;
  },
};
