// Players give, drop and get stacks, like items and one-off items. The state is who has how many.

const KINDS = { coin: 500, pebble: 4, sword: 1, lantern: 1 };
const FLOOR = "the floor";

export const count = (text, kind) =>
  [...text.matchAll(new RegExp(`\\b(a|\\d+) ${kind}s?\\b`, "g"))].reduce(
    (sum, [, number]) => sum + (number === "a" ? 1 : Number(number)),
    0,
  );

const holdings = (text) =>
  Object.fromEntries(Object.keys(KINDS).map((kind) => [kind, count(text, kind)]));

export default {
  players: 3,

  files: {
    "templates/trade.yaml": `
items:
  coin: {name: a coin, plural: coins, stackable: true}
  pebble: {name: a pebble, plural: pebbles}
  sword: {name: a sword}
  lantern: {name: a lantern}
`,
  },

  room: { spawns: Object.entries(KINDS).map(([item, quantity]) => ({ item, quantity })) },

  start: (names) => ({
    [FLOOR]: { ...KINDS },
    ...Object.fromEntries(names.map((name) => [name, holdings("")])),
  }),

  move(state, names, dice) {
    const owned = Object.entries(state).flatMap(([holder, has]) =>
      Object.keys(has).flatMap((kind) => (has[kind] ? [[holder, kind]] : [])),
    );
    const [from, kind] = dice.pick(owned);
    const to = dice.pick([FLOOR, ...names].filter((holder) => holder !== from));
    const number = 1 + dice.below(state[from][kind]);
    state[from][kind] -= number;
    state[to][kind] += number;

    const goods = number > 1 ? `${number} ${kind}s` : `1 ${kind}`;
    const line =
      from === FLOOR ? `get ${goods}` : to === FLOOR ? `drop ${goods}` : `give ${goods} to ${to}`;
    return {
      actor: from === FLOOR ? to : from,
      line,
      told: /\b(picks? up|drops?|gives?) /,
    };
  },

  async observe(names, ask) {
    const state = { [FLOOR]: holdings(await ask(names[0], "listitems")) };
    for (const name of names) state[name] = holdings(await ask(name, "items"));
    return state;
  },
};
