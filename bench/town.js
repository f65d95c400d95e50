// A world that uses the stock rules, with a market in which every command has something to work on.

const ROOMS_A_REGION = 1000;
const LOOKS = ["chipped", "rusty", "sodden", "{cyan}glazed{/}", "émaillé", "bent", "tarry"];
const THINGS = ["pipe", "buckle", "thimble", "bottle", "button", "token", "hinge", "comb", "nail"];

/**
 * The numbers below a count, each made into a line.
 * @param {number} count
 * @param {(n: number) => string} line
 */
export const lines = (count, line) => Array.from({ length: count }, (_, n) => `${line(n)}\n`).join("");

/**
 * Templates `find0` onwards, each with a name of its own.
 * @param {number} count
 */
export const finds = (count) =>
  lines(
    count,
    (n) =>
      `  find${n}: {name: "a ${LOOKS[n % LOOKS.length]} ${THINGS[n % THINGS.length]} marked m${n}", ` +
      `keywords: [find], attributes: {weight: 0.01, value: 2}}`,
  );

const FURNITURE = `\
  coin: {name: a coin, plural: coins, stackable: true}
  key: {name: an iron key}
  bread: {name: a loaf of bread, attributes: {food: true, value: 2, weight: 0.1}}
  sword: {name: a sword, attributes: {slot: weapon, damage: 1d8, value: 20, weight: 2}}
  cap: {name: a cap, attributes: {slot: head, armour: 1}}
  lantern: {name: a lantern, logics: [light], attributes: {fuel: 9h}}
  flask: {name: a flask, attributes: {max_sips: 9}}
  well: {name: a well, logics: [fixture], attributes: {fountain: true}}
  notice: {name: a notice, description: No mooring., logics: [fixture], attributes: {text: Keep off.}}
  bag: {name: a bag, logics: [container], attributes: {max_weight: 500}}
  chest: {name: a chest, logics: [container, fixture], attributes: {closed: false, key: key}}
`;

const TALE = { 1: { text: "Fair tide, $Player.", choices: [{ text: "And to you.", exit: true }] } };

/**
 * At size 1 it has 10,000 rooms and 100,000 items. Its market has 50 things and 10 NPCs about, 50
 * more things in the shop and in the chest, and a player carries 50.
 * @param {number} size
 * @returns {Record<string, string>} Contents by relative path.
 */
export function townFiles(size) {
  const [rooms, things] = [10_000 * size, 50 * size];
  const each = Array.from({ length: things }, (_, n) => `find${n}: 1`).join(", ");
  /** @param {number} n */
  const key = (n) => `z${Math.floor((n % rooms) / ROOMS_A_REGION)}/r${n % rooms}`;
  /** @param {number} n */
  const room = (n) => `\
  r${n}:
    name: Reach ${n}
    description: Marker post ${n} leans out of the mud, hung with weed to the height of the last tide.
    exits: {north: ${key(n + 1)}, south: ${key(n + rooms - 1)}}
    spawns: [{item: find${n % things}, quantity: 10}]`;
  const regions = Array.from({ length: rooms / ROOMS_A_REGION }, (_, z) => [
    `regions/z${z}.yaml`,
    `rooms:\n${lines(ROOMS_A_REGION, (n) => room(z * ROOMS_A_REGION + n))}`,
  ]);
  return {
    ...Object.fromEntries(regions),
    "world.yaml": "name: Town\nstart: town/market\nplayers: [visitor]\nattributes: {flee_chance: 100}\n",
    "dialogs/tale.json": JSON.stringify(TALE),
    "logics/bell.lua": 'return { Ring = function(self) self:add("rings", 1) end }\n',
    "regions/town.yaml": `\
logics: [litter]
rooms:
  lane: {name: Net Lane, exits: {west: market, down: z0/r0}}
  market:
    name: The Market
    description: Stalls lean together under {yellow}patched{/} awnings, and the café is open.
    exits: {east: lane}
    spawns:
${lines(things, (n) => `      - {item: find${n}}`)}\
${lines(10 * size, (n) => `      - {character: idler${n}}`)}\
${["well", "notice"].map((item) => `      - {item: ${item}}\n`).join("")}\
      - {item: chest, spawns: [${each.replace(/(\w+): 1/g, "{item: $1}")}]}
      - {character: grocer}
      - {character: dummy}
`,
    "templates/all.yaml": `\
items:
${FURNITURE}${finds(things)}\
characters:
${lines(10 * size, (n) => `  idler${n}: {name: an idler in coat ${n}, attributes: {hp: 9}}`)}\
  dummy: {name: a dummy, attributes: {hp: 1000000, damage: 0}}
  grocer:
    name: the grocer
    dialog: tale
    logics: [shop]
    attributes: {stock: [bread], endless_cash: true}
    items: {${each}}
  visitor:
    name: a visitor
    logics: [carrier]
    attributes: {hp: 1000000, max_weight: 500}
    items: {coin: 9000, key: 1, sword: 1, cap: 1, lantern: 1, flask: 1, bag: 1, ${each}}
`,
  };
}
