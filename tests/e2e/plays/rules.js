// A player buys, sells, kills and loots, by the stock rules. It uses the coins of trade.js.

const PRICE = 5;
const BOUNTY = 3;

const number = (pattern, text) => {
  const match = pattern.exec(text);
  return match ? Number(match[1] ?? 1) : 0;
};
const coins = (text) => number(/(?:a|(\d+)) coins?\b/, text);

export default {
  players: 1,
  level: "builder",

  files: {
    "templates/rules.yaml": `
items:
  opal: {name: an opal, plural: opals, attributes: {value: ${PRICE}}}
characters:
  dealer: {name: a dealer, logics: [shop], attributes: {pays: 1}, items: {opal: 3}}
  mouse: {name: a mouse, attributes: {hp: 1, armour: -50}, items: {coin: ${BOUNTY}}}
`,
  },

  room: { attributes: { storage: true }, spawns: [{ character: "dealer" }] },

  start: () => ({ coins: 0, opals: 0, forSale: 3, mice: 0, corpses: 0, loot: 0 }),

  move(state, [actor], dice) {
    const moves = [];
    const add = (line, told, changes) => moves.push({ line, told, changes });
    if (state.loot) add("loot", /You take/, { loot: -BOUNTY, coins: BOUNTY });
    else if (state.mice) add("kill mouse", /dies/, { mice: -1, corpses: 1, loot: BOUNTY });
    else add("spawncharacter mouse", /appears/, { mice: 1 });
    if (state.forSale && state.coins >= PRICE)
      add("buy opal", /You buy/, { coins: -PRICE, opals: 1, forSale: -1 });
    if (state.opals) add("sell opal", /You sell/, { coins: PRICE, opals: -1, forSale: 1 });

    const { line, told, changes } = dice.pick(moves);
    for (const [name, change] of Object.entries(changes)) state[name] += change;
    return { actor, line, told };
  },

  async observe([name], ask) {
    const [carried, room] = [await ask(name, "items"), await ask(name, "look")];
    const corpses = number(/corpse of a mouse(?: \(x(\d+)\))?/, room);
    return {
      coins: coins(carried),
      opals: number(/(?:an|(\d+)) opal/, carried),
      forSale: number(/\((\d+) left\)/, await ask(name, "list")),
      mice: number(/Here: .*a mouse/, room),
      corpses,
      loot: coins(await ask(name, `look in ${corpses}.corpse`)),
    };
  },
};
