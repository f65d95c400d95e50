// The world of the soak: a ring of rooms, each with a shop, a dialog and foes that come back.

const TEMPLATES = `\
items:
  coin: {name: a coin, plural: coins, stackable: true}
  loaf: {name: a loaf, stackable: true, attributes: {food: true, effect: regeneration, value: 1}}
  pelt: {name: a pelt, plural: pelts, attributes: {value: 4}}
  sword: {name: a sword, attributes: {slot: weapon, damage: 1d8, value: 4}}
characters:
  bot: {name: a bot, attributes: {hp: 20}, items: {coin: 200}}
  rat: {name: a rat, attributes: {hp: 4}, items: {coin: 3, pelt: 1}}
  ogre: {name: an ogre, attributes: {hp: 100000, damage: 200, accuracy: 60}}
  smith: {name: the smith, logics: [shop], attributes: {stock: [loaf, sword], endless_cash: true}}
  ferryman: {name: the ferryman, dialog: ferryman, logics: [chatter], attributes: {lines: [Ho!]}}
`;

const DIALOG = {
  start: { text: "Crossing, $Player?", choices: [{ text: "Any work?", view: "work" }] },
  work: {
    text: "Hold this rope.",
    choices: [
      { text: "No.", exit: true },
      { text: "Done.", receive_item: { coin: 1 }, set_flag: "helped", exit: true },
    ],
  },
};

/**
 * @param {number} count How many rooms.
 * @param {number} edition Each differs from the last, so that a reload has work to do.
 * @returns {Record<string, string>} Contents by relative path.
 */
export function soakFiles(count, edition) {
  const keys = Array.from({ length: count }, (_, n) => `r${n}`);
  const rooms = keys.map((key, n) => [
    key,
    {
      name: `Room ${n}`,
      description: `Grey mud, after ${edition} tides.`,
      exits: { east: keys[(n + 1) % count], west: keys.at(n - 1), out: "lobby" },
      spawns: [
        { character: "rat", quantity: 3, respawn: "10s" },
        ...["ogre", "smith", "ferryman"].map((character) => ({ character })),
      ],
    },
  ]);
  const lobby = { name: "Lobby", exits: Object.fromEntries(keys.map((key) => [key, key])) };
  return {
    "world.yaml":
      "name: Soak\nstart: ring/lobby\nplayers: [bot]\nattributes: {corpse_decay: 30s}\n",
    "regions/ring.yaml": JSON.stringify({
      name: "The Ring",
      logics: ["litter", "reset"],
      attributes: { litter: "1m", reset: "1m" },
      rooms: { lobby, ...Object.fromEntries(rooms) },
    }),
    "templates/soak.yaml": TEMPLATES,
    "dialogs/ferryman.json": JSON.stringify(DIALOG),
  };
}
