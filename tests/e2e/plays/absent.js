// A script adds to, changes and takes from what an absent player carries, which is packed. The state
// is the mark on each of their things, oldest first.

export default {
  players: 1,
  absent: "Sleeper",

  files: {
    "templates/absent.yaml": "items: {keepsake: {name: a keepsake}}\n",
    "commands/meddle.lua": `return {
  syntax = "TEXT",
  run = function(who, text)
    local how, place, mark = text:match("(%a+) (%d+) (%w+)")
    local sleeper = world.find("player", "Sleeper")
    local thing = sleeper.items[tonumber(place)]
    if how == "add" then thing = world.raise{type = "SpawnItem", template = "keepsake", to = sleeper} end
    if how == "take" then
      world.raise{type = "DestroyItem", item = thing}
    else
      thing:set("mark", mark)
    end
    who:tell("Meddled.")
  end,
}`,
    "commands/frisk.lua": `return {run = function(who)
  for _, thing in ipairs(world.list("item", "keepsake")) do
    who:tell(thing.holder.name .. " has " .. thing:get("mark"))
  end
end}`,
  },

  room: {},
  start: () => [],

  move(state, [actor], dice) {
    const how = state.length < 5 ? "add" : dice.pick(["add", "take", "take", "mark", "mark"]);
    const [at, mark] = [dice.below(state.length), `m${dice.below(2 ** 30)}`];
    if (how === "add") state.push(mark);
    else state.splice(at, 1, ...(how === "mark" ? [mark] : []));
    return { actor, line: `meddle ${how} ${at + 1} ${mark}`, told: /Meddled/ };
  },

  async observe([name], ask) {
    return [...(await ask(name, "frisk")).matchAll(/Sleeper has (m\d+)/g)].map(([, mark]) => mark);
  },
};
