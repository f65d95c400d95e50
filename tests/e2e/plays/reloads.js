// A builder makes relics, and keeps renaming their template. Each edition claims only the key
// before it, so the relics lie dormant if a kill loses a rename that was confirmed.
import fs from "node:fs";
import { count } from "./trade.js";

const FILE = "templates/reloads.yaml";

const edition = (n) =>
  `items:\n  key${n}: {name: a relic, plural: relics${n ? `, was: key${n - 1}` : ""}}\n`;

export default {
  players: 1,
  level: "builder",
  files: { [FILE]: edition(0) },
  room: {},

  start: () => ({ relics: 0 }),

  move(state, [actor], dice, folder) {
    const current = Number(/\d+/.exec(fs.readFileSync(`${folder}/${FILE}`, "utf8"))[0]);
    if (state.relics && dice.below(6) === 0) {
      fs.writeFileSync(`${folder}/${FILE}`, edition(current + 1));
      return { actor, line: "reload", told: /Reloaded/ };
    }
    if (dice.below(20) < state.relics) {
      state.relics--;
      return { actor, line: "destroyitem 1 relic", told: /Destroyed/ };
    }
    state.relics++;
    return { actor, line: `spawnitem key${current}`, told: /You make/ };
  },

  observe: async ([name], ask) => ({ relics: count(await ask(name, "listitems"), "relic") }),
};
