// The world of the crowd loads: a ring of rooms, each reached from one lobby.

const DESCRIPTION = `\
      Grey mud stretches away on both sides of a narrow causeway of old planks.
      The tide has left shallow pools between the ribs of a long-abandoned barge,
      and gulls pick through the weed along the waterline. A cold wind carries
      the smell of tar and salt from the wharves on the far bank of the river.`;

/**
 * @param {number} rooms
 * @returns {Record<string, string>} Contents by relative path.
 */
export function ringFiles(rooms) {
  const numbers = [...Array(rooms).keys()];
  const doors = numbers.map((n) => `      r${n}: r${n}\n`);
  const ring = numbers.map(
    (n) => `\
  r${n}:
    name: Room ${n}
    description: |
${DESCRIPTION}
    exits: {east: r${(n + 1) % rooms}, west: r${(n + rooms - 1) % rooms}}
`,
  );
  return {
    "world.yaml": "name: Ring\nstart: ring/lobby\nplayers: [walker]\n",
    "regions/ring.yaml": `\
name: The Ring
rooms:
  lobby:
    name: Lobby
    description: Many doors.
    exits:
${doors.join("")}${ring.join("")}`,
    "templates/ring.yaml": `\
items:
  token: {name: a brass token}
characters:
  walker: {name: a walker, items: {token: 1}}
`,
  };
}
