// Builders dig, rename and demolish. The state is the names of their room and of those around it.

const DIRECTIONS = ["north", "east", "south", "west", "up", "down"];

export default {
  players: 2,
  level: "builder",
  files: {},
  room: {},

  start: () => ({ title: "building", ways: {} }),

  move(state, names, dice) {
    const [actor, direction] = [dice.pick(names), dice.pick(DIRECTIONS)];
    const word = `w${dice.below(2 ** 30)}`;
    const room = state.ways[direction];
    if (!dice.below(4)) {
      state.title = word;
      return { actor, line: `retitle here ${word}`, told: /Changed room/ };
    }
    if (!room) {
      state.ways[direction] = { key: word, name: "Dug" };
      return { actor, line: `dig ${direction} ${word} Dug`, told: /Made room/ };
    }
    if (dice.below(2)) {
      room.name = word;
      return { actor, line: `retitle room:${room.key} ${word}`, told: /Changed room/ };
    }
    delete state.ways[direction];
    return { actor, line: `demolish room:${room.key}`, told: /Demolished/ };
  },

  async observe([name], ask) {
    const nameIn = (text) => /name: "(\w+)"/.exec(text)[1];
    const here = await ask(name, "inspect here");
    const ways = {};
    for (const [, direction, key] of here.matchAll(/(\w+): room hall\/(w\d+)/g))
      ways[direction] = { key, name: nameIn(await ask(name, `inspect room:${key}`)) };
    return { title: nameIn(here), ways };
  },
};
