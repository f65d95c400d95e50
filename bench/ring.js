// The world of the crowd loads: a ring of rooms, each reached from one lobby.
import fs from "node:fs";

const DESCRIPTION = `\
      Grey mud stretches away on both sides of a narrow causeway of old planks.
      The tide has left shallow pools between the ribs of a long-abandoned barge,
      and gulls pick through the weed along the waterline. A cold wind carries
      the smell of tar and salt from the wharves on the far bank of the river.`;

/**
 * @param {number} rooms
 * @param {{rules?: boolean, lua?: boolean}} [options] `rules` turns on the stock rules for weight,
 *   light and litter. `lua` has look, say, get and drop as Lua commands.
 * @returns {Record<string, string>} Contents by relative path.
 */
export function ringFiles(rooms, { rules = false, lua = false } = {}) {
  /** @param {string} text */
  const withRules = (text) => (rules ? text : "");
  const lit = withRules("\n    attributes: {lit: true}");
  const numbers = [...Array(rooms).keys()];
  const doors = numbers.map((n) => `      r${n}: r${n}\n`);
  const ring = numbers.map(
    (n) => `\
  r${n}:${lit}
    name: Room ${n}
    description: |
${DESCRIPTION}
    exits: {east: r${(n + 1) % rooms}, west: r${(n + rooms - 1) % rooms}}
`,
  );
  return {
    "world.yaml": "name: Ring\nstart: ring/lobby\nplayers: [walker]\n",
    "regions/ring.yaml": `\
name: The Ring${withRules("\nlogics: [litter, dark]")}
rooms:
  lobby:${lit}
    name: Lobby
    description: Many doors.
    exits:
${doors.join("")}${ring.join("")}`,
    "templates/ring.yaml": `\
items:
  token: {name: a brass token${withRules(", attributes: {weight: 1}")}}
characters:
  walker: {name: a walker, items: {token: 1}${withRules(", logics: [carrier], attributes: {hp: 20}")}}
`,
    ...(lua && {
      "commands/verbs.lua": fs.readFileSync(new URL("verbs.lua", import.meta.url), "utf8"),
    }),
  };
}
