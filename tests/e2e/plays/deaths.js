// A player is killed by an ogre, and walks back for the corpse. A death both empties the hands and
// moves the player, or does neither.
import { count } from "./trade.js";

const PEARLS = 30;

export default {
  players: 1,

  files: {
    "templates/deaths.yaml": `
items:
  pearl: {name: a pearl, plural: pearls, stackable: true}
characters:
  ogre: {name: an ogre, attributes: {hp: 1000000, damage: 1000, accuracy: 99}}
`,
  },

  room: { spawns: [{ character: "ogre" }, { item: "pearl", quantity: PEARLS }] },

  start: () => ({ isAway: false, carried: 0, lying: PEARLS }),

  move(state, [actor]) {
    const step = (change, line, told) => (Object.assign(state, change), { actor, line, told });
    if (state.isAway) return step({ isAway: false }, "go deaths", /Exits:/);
    if (state.lying) return step({ lying: 0, carried: PEARLS }, "get pearls", /You pick up/);
    if (!state.carried) return step({ carried: PEARLS }, "loot", /You take 30 pearls/);
    return step({ isAway: true, carried: 0 }, "kill ogre", /You die/);
  },

  async observe([name], ask) {
    const room = await ask(name, "look");
    const carried = count(await ask(name, "items"), "pearl");
    return { isAway: room.includes("Lobby"), carried, lying: count(room, "pearl") };
  },
};
