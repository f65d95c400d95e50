// A player makes an instance, takes a gem from it, opens its gate, and destroys it.
import { count } from "./trade.js";

export default {
  players: 1,

  files: {
    "regions/vault.yaml": `
open: false
attributes: {way_out: hall/instances}
rooms:
  porch: {name: Vault porch, spawns: [{item: gem}], commands: [unmake]}
  cell: {name: Vault cell}
portals:
  gate:
    name: a gate
    logics: [door]
    paths: [{from: porch, direction: north, to: cell}, {from: cell, direction: south, to: porch}]
`,
    "templates/instances.yaml": "items:\n  gem: {name: a gem, plural: gems, stackable: true}\n",
    "commands/instances.lua": `
return {
  { name = "delve", granted = true, run = function(who)
    local vault = world.raise({ type = "SpawnRegion", like = "vault" })
    local porch = vault:copy_of("vault/porch")
    local nook = world.raise({ type = "SpawnRoom", region = vault, name = "Nook" })
    world.raise({ type = "Link", from = porch, direction = "east", to = nook, back = true })
    world.raise({ type = "Link", from = who.room, direction = "down", to = porch })
    world.raise({ type = "ForceTransport", who = who, room = porch })
  end },
  { name = "unmake", granted = true, run = function(who)
    world.raise({ type = "DestroyRegion", region = who.region })
  end },
  { name = "vaults", run = function(who)
    local down = world.find("room", "hall/instances"):exit("down") and 1 or 0
    who:tell(("copies=%d stairs=%d"):format(#world.list("room", "vault/cell") - 1, down))
  end },
}
`,
  },

  room: { commands: ["delve"] },

  start: () => ({ copies: 0, stairs: 0, isInside: false, isOpen: false, lying: 0, carried: 0 }),

  move(state, [actor], dice) {
    const step = (change, line, told) => (Object.assign(state, change), { actor, line, told });
    if (!state.isInside)
      return step({ copies: 1, stairs: 1, isInside: true, lying: 1 }, "delve", /Vault porch/);
    if (state.lying && dice.below(2))
      return step({ lying: 0, carried: state.carried + 1 }, "get gem", /You pick up/);
    if (!state.isOpen && dice.below(2)) return step({ isOpen: true }, "open gate", /You open/);
    const gone = { copies: 0, stairs: 0, isInside: false, isOpen: false, lying: 0 };
    return step(gone, "unmake", /is gone/);
  },

  async observe([name], ask) {
    const room = await ask(name, "look");
    const [, copies, stairs] = /copies=(\d+) stairs=(\d)/.exec(await ask(name, "vaults"));
    return {
      copies: Number(copies),
      stairs: Number(stairs),
      isInside: /Vault porch[^]*Exits: north, east/.test(room),
      isOpen: /is open/.test(await ask(name, "look gate")),
      lying: count(room, "gem"),
      carried: count(await ask(name, "items"), "gem"),
    };
  },
};
