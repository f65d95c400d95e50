-- The builders' commands for DG triggers.
local library = require("dg_library")
local lists = require("lists")
local state = require("dg_state")
local text = require("text")

---A command about something near, which is its last argument; without one, about the room.
---@param command table
---@param place integer Of that argument
---@param run fun(who: Entity, thing: Entity, word: string): boolean?, string?
---@return Command
local function about_thing(command, place, run)
  command.level = "builder"
  function command.run(who, _, call)
    local words = call[place] or "here"
    local thing = words == "here" and who.room or who:find(words, "characters", "items", "carried")
    if not thing then return text.refuse("dg.not_here") end
    return run(who, thing, (call[1] or ""):lower())
  end
  return command
end

---@param who Entity
---@param thing Entity
local function show(who, thing)
  if not state.attached(thing)[1] then text.tell(who, "dg.list.none", { name = thing }) end
  for _, vnum in ipairs(state.attached(thing)) do
    local trigger, left = library.find(vnum), thing:remaining(state.timer(vnum))
    text.tell(who, trigger and "dg.list.trigger" or "dg.list.missing", {
      vnum = vnum,
      name = trigger and trigger.name,
      types = trigger and table.concat(lists.keys(trigger.types), " "),
      waits = left and world.message("dg.list.waits", { time = text.duration(left) }) or "",
    })
  end
  local variables = thing:get("trigger_variables", {})
  for _, name in ipairs(lists.keys(variables)) do
    for _, context in ipairs(lists.keys(variables[name])) do
      local label = context == "0" and name or name .. ":" .. context
      text.tell(who, "dg.list.variable", { name = label, value = variables[name][context] })
    end
  end
end

---@param word string
---@return DgTrigger?
local function numbered(word)
  local vnum = math.tointeger(tonumber(word))
  return vnum and library.find(vnum)
end

---@type Command[]
return {
  about_thing({ name = "triggers", syntax = "[NAME]" }, 1, show),
  about_thing({ name = "attach", syntax = "NUMBER [NAME]" }, 2, function(who, thing, word)
    local trigger = numbered(word)
    if not trigger then return text.refuse("dg.unknown", { vnum = word }) end
    if thing.is_player then return text.refuse("dg.not_here") end
    state.attach(thing, trigger.vnum)
    show(who, thing)
  end),
  about_thing({ name = "detach", syntax = "TRIGGER [NAME]" }, 2, function(who, thing, word)
    state.detach(thing, word)
    show(who, thing)
  end),
  about_thing({ name = "vdelete", syntax = "VARIABLE [NAME]" }, 2, function(who, thing, word)
    thing:set({ "trigger_variables", word }, nil)
    text.tell(who, "dg.done")
  end),
  {
    name = "tstat",
    syntax = "NUMBER",
    level = "builder",
    run = function(who, word)
      local trigger = numbered(word)
      if not trigger then return text.refuse("dg.unknown", { vnum = word }) end
      who:tell(("triggers/%s.trg:%d\n%s"):format(trigger.file, trigger.line, trigger.source))
    end,
  },
  {
    name = "nohassle",
    syntax = "",
    level = "builder",
    run = function(who)
      who:set("nohassle", not who:get("nohassle") or nil)
      text.tell(who, who:get("nohassle") and "dg.nohassle.on" or "dg.nohassle.off")
    end,
  },
}
