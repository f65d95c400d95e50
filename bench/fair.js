// For each kit or interface that the town lacks, a world that uses it and the lines that work it.
import { inLetters } from "../tests/e2e/support.js";
import { finds, lines } from "./town.js";

/**
 * A line, what a text client must be told of it, and whether a browser does it some other way.
 * @typedef {[line: string, outcome: RegExp, isTextOnly?: boolean]} Step
 */

/**
 * @typedef {object} Feature
 * @property {Step[]} steps They leave the world much as they found it.
 * @property {string} [setup] The body of a Lua function of `who`, which runs before the steps.
 * @property {number} [setups] How many times, if it is too much for one task.
 * @property {string} [world] More of world.yaml.
 * @property {string} [spawns] More for the square, as a flow list's contents.
 * @property {string} [items] More templates.
 * @property {string} [characters]
 * @property {string} [idlers] More fields of the NPCs who stand about.
 * @property {string} [visitor] More fields of the players.
 * @property {Record<string, string>} [files]
 */

const LETTER = "The tide was late, and so was the ferry.\\n".repeat(20);

/**
 * @param {number} count
 * @param {(n: number) => string} each
 */
const listed = (count, each) => Array.from({ length: count }, (_, n) => each(n)).join(", ");

/**
 * Rooms `rXxY`, each joined to its neighbours.
 * @param {number} side
 */
function grid(side) {
  const ways = Object.entries({ east: [1, 0], west: [-1, 0], south: [0, 1], north: [0, -1] });
  /** @param {number} n */
  function room(n) {
    const [x, y] = [n % side, Math.floor(n / side)];
    const exits = ways
      .filter(([, [dx, dy]]) => [x + dx, y + dy].every((at) => at >= 0 && at < side))
      .map(([way, [dx, dy]]) => `${way}: r${x + dx}x${y + dy}`);
    return `  r${x}x${y}: {name: Plot ${n}, exits: {${exits.join(", ")}}}`;
  }
  return `scripted: true\nrooms:\n${lines(side * side, room)}`;
}

/** @type {Step[]} */
const ABOUT_THE_SQUARE = [
  ["look", /Exits/],
  ["say Hello.", /Hello/],
  ["smile idler", /smile/],
  ["drop find", /drop/],
  ["get find", /pick|take|get/],
  ["east", /Lane/],
  ["west", /Square/],
];

/** @type {Record<string, (size: number) => Feature>} */
export const FEATURES = {
  Mail: (size) => ({
    world: `attributes: {mailbox_size: ${50 * size}, mailbox_share: 500}`,
    setup: `for n = 1, ${50 * size} do require("mail").deliver(who, "Bob", "News", "${LETTER}") end`,
    steps: [
      ["mail", /News/],
      ["mail read", /ferry/],
      ["mail delete read", /delete/i],
      ["mail Ada Boots\r\nThey leak.\r\n.", /is sent/, true],
    ],
  }),
  Boards: (size) => ({
    world: "kits: [boards]",
    items: "  board: {name: a board, logics: [board, fixture], attributes: {board: b0}}",
    spawns: "{item: board}",
    files: {
      "data/boards.yaml": lines(
        5,
        (n) => `b${n}: {name: board ${n}, anywhere: true, size: ${50 * size}, share: 500, rolls_over: true}`,
      ),
    },
    setup: `local notes = require("notes")
      local folder = require("boards").folder("b" .. (world.add("filled", 1) - 1))
      for n = 1, ${50 * size} do notes.add(folder, notes.new("Bob", "News"), "${LETTER}") end`,
    setups: 5,
    steps: [
      ["boards", /board 4/],
      ["look board", /News/],
      ["read next", /ferry/],
      ["write Boots\r\nThey leak.\r\n.", /post|pin/i, true],
    ],
  }),
  Bank: () => ({
    world: "kits: [bank]",
    characters: "  teller: {name: a teller, logics: [banker]}",
    spawns: "{character: teller}",
    steps: [
      ["deposit 30", /30/],
      ["bank", /30/],
      ["transfer 5 to Bob", /5 coins/],
      ["withdraw 25", /25/],
    ],
  }),
  Crafting: (size) => ({
    world: "kits: [crafting]",
    items: "  anvil: {name: an anvil, logics: [fixture]}\n  nail: {name: a nail, stackable: true}",
    spawns: "{item: anvil}",
    files: {
      "data/recipes.yaml": `nails: {makes: {nail: 3}, uses: {coin: 1}, tools: anvil}
${lines(30 * size, (n) => `work_${inLetters(n)}: {makes: {find${n}: 1}, uses: {find${n + 1}: 1, coin: 2}, tools: anvil}`)}`,
    },
    steps: [
      ["recipes", /nail/],
      ["window recipes", /nail|work/],
      ["craft nails", /3/],
      ["craft 10 nails", /nail/],
      ["craft nothing", /./],
    ],
  }),
  Pets: (size) => ({
    world: "kits: [pets]",
    characters: `  dog: {name: a dog, attributes: {pet_price: 3, hp: 9}}
  dealer: {name: a dealer, logics: [pet_shop], attributes: {pets: [${listed(5 * size, (n) => `idler${n}`)}, dog]}}`,
    spawns: "{character: dealer}",
    steps: [
      ["list", /idler/],
      ["buy dog", /dog/],
      ["order dog say Woof.", /Woof/],
      ["east", /dog/],
      ["west", /dog/],
      ["dismiss dog", /dog/],
    ],
  }),
  Calendar: () => ({
    world: "kits: [calendar]",
    idlers: "logics: [opening_hours], attributes: {hours: [{from: 9, to: 17}]}",
    steps: [["time", /\d/], ["weather", /./], ["calendar", /days/], ...ABOUT_THE_SQUARE],
  }),
  Vehicles: (size) => ({
    world: "kits: [vehicles]",
    items: "  ship: {name: a ship, attributes: {inside: ship/r0x0}}",
    spawns: "{item: ship}",
    files: {
      "regions/ship.yaml": `open: false\n${grid(Math.round(Math.sqrt(10 * size)))}`,
      "commands/sail.lua": `return { name = "sail", syntax = "DIRECTION",
        run = function(who, way) return require("vehicles").move(who.outside, way) end }`,
    },
    steps: [
      ["enter ship", /Plot 0/],
      ["sail east", /Lane/],
      ["sail west", /Square/],
      ["look out", /Square/],
      ["leave", /Square/],
    ],
  }),
  Abilities: (size) => ({
    world: "kits: [abilities]\nattributes: {round: 1h}", // so that no blow falls during another line
    idlers: "attributes: {hp: 1000000, damage: 0}",
    files: {
      "data/classes.yaml": `mage: {pools: {mp: 1000000}, abilities: {mend: 1, ward: 1, hail: 1, ${listed(50 * size, (n) => `spell_${inLetters(n)}: 1`)}}}`,
      "data/abilities.yaml": `\
mend: {target: ally, lag: 0, cost: {mp: 1}, does: [{restore: {hp: 5}}]}
ward: {target: ally, lag: 0, does: [{effect: {name: sanctuary, duration: 30}}]}
hail: {area: others, lag: 0, cost: {mp: 1}, does: [{damage: 1d6}]}
${lines(50 * size, (n) => `spell_${inLetters(n)}: {target: enemy, cost: {mp: 5}, does: [{damage: 1d6}]}`)}`,
    },
    steps: [
      ["abilities", /hail/],
      ["cast mend", /mend/],
      ["cast ward Bob", /ward/],
      ["cast hail", /hail/],
      ["cast nothing", /./],
      ["score", /level 1/],
    ],
  }),
  Triggers: () => ({
    world: "kits: [dg]",
    idlers: "logics: triggers, attributes: {triggers: [1, 2, 3, 4]}",
    files: {
      "triggers/fair.trg": `\
#1 Greet
mob: greet
  if %actor.is_pc% && %actor.level% < 5
    %send% %actor% %self.name% nods to you.
  end

#2 Listen
mob: speech
argument: ferry
  eval asked %asked% + 1
  global asked
  %send% %actor% Asked %asked% times.

#3 Watch
mob: act
number: 1
argument: sneezes
  say Bless you.

#4 Answer
mob: command
argument: haggle
  say No.
`,
    },
    steps: [["say When is the ferry?", /Asked/], ["haggle", /No\./], ...ABOUT_THE_SQUARE],
  }),
  "Presentation hooks": () => ({
    idlers: "logics: [hooded]",
    visitor: "logics: [hooded]",
    files: {
      "logics/hooded.lua": `return {
        NameFor = function(self, event) if event.entity == self then return "a hooded idler" end end,
        CanSee = function(self) return not self:get("is_lurking") end,
        ShowRoom = function(self)
          return self:view("name", "description") .. "\\n~~~\\n" .. self:view("characters", "items", "exits")
        end }`,
      "modules/load.lua": `world.offer("load", { about = "Weight", get = function(who) return who:total("weight") end })
        world.hook("prompt", function(who, prompt) return who.room.name .. prompt end)
        return {}`,
    },
    steps: [["prompt {load}>", /./], ["who", /Bob/], ...ABOUT_THE_SQUARE],
  }),
  "Path finding": (size) => {
    const side = Math.floor(Math.sqrt(1000 * size));
    return {
      files: {
        "regions/fields.yaml": grid(side),
        "commands/way.lua": `local locks = require("locks")
          local function is_open(exit) return not locks.is_closed(exit.portal) end
          return { name = "way", syntax = "HOW", run = function(who, how)
            local options = { through = how == "open" and is_open or nil }
            local way = world.find("room", "fields/r0x0"):path_to("fields/r${side - 1}x${side - 1}", options)
            who:tell(#way .. " steps")
          end }`,
      },
      steps: [["way any", /\d steps/], ["way open", /\d steps/]],
    };
  },
  Feeds: () => ({
    files: {
      "modules/air.lua": `for n = 1, 10 do
          world.feed("Room.Air" .. n, { follows = { "air" }, get = function(who) return { left = who.room:get("air") } end })
        end
        return {}`,
      "commands/breathe.lua": `return { name = "breathe", run = function(who) who:tell(who.room:add("air", 1) .. " left") end }`,
    },
    steps: [["breathe", /\d left/]],
  }),
  "HTTP routes": () => ({
    files: {
      "routes/things.lua": `return { GET = function(request)
        local things = world.find("room", "fair/square").items
        if request.query.json then return { json = things } end
        local list = { "ul" }
        for i, thing in ipairs(things) do list[i + 1] = { "li", thing.name } end
        return { title = "Things", page = { list } }
      end }`,
    },
    steps: [["GET world/things", /<li>/, true], ["GET world/things?json=1", /marked/, true]],
  }),
};

/**
 * At size 1 its square has 50 things and 10 NPCs about, and the first player carries 50 things.
 * @param {Feature} feature
 * @param {number} size
 * @returns {Record<string, string>} Contents by relative path.
 */
export function fairFiles(feature, size) {
  const { world = "", items = "", characters = "", idlers = "", visitor = "", spawns = "" } = feature;
  const [things, people] = [50 * size, 10 * size];
  const about = [listed(things, (n) => `{item: find${n}}`), listed(people, (n) => `{character: idler${n}}`)];
  return {
    "world.yaml": `name: Fair\nstart: fair/square\nplayers: [visitor]\n${world}\n`,
    "regions/fair.yaml": `\
rooms:
  lane: {name: The Lane, exits: {west: square}}
  square: {name: The Square, description: Trodden grass., exits: {east: lane}, spawns: [${about}, ${spawns}]}
`,
    "templates/all.yaml": `\
items:
  coin: {name: a coin, plural: coins, stackable: true}
${finds(things)}${items}
characters:
  visitor: {name: a visitor, items: {coin: 9000}, ${visitor}}
${lines(people, (n) => `  idler${n}: {name: an idler in coat ${n}, ${idlers}}`)}${characters}
`,
    "commands/prepare.lua": `return {
      { name = "outfit", run = function(who)
        for n = 0, ${things - 1} do world.raise({ type = "SpawnItem", template = "find" .. n, to = who }) end
      end },
      { name = "setup", run = function(who) ${feature.setup ?? ""} end },
    }`,
    ...feature.files,
  };
}
