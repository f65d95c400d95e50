-- `fire VNUM` gives a trigger to something that has it, and makes what it waits for happen.
-- `flatten VNUM` then runs it line by line, so that every branch is tried.
local Run = require("dg_run")
local clock = require("dg_clock")
local combat = require("combat")
local effects = require("effects")
local equipment = require("equipment")
local fights = require("fights")
local library = require("dg_library")
local lists = require("lists")
local positions = require("positions")
local program = require("dg_program")
local roles = require("roles")
local state = require("dg_state")
local triggers = require("triggers")
local wounds = require("circle_wounds")

local STAGE, BACKSTAGE = "theatre/stage", "theatre/backstage"
local KINDS = { mob = "character template", object = "item template", room = "room" }
local UNDERSTUDIES = { mob = "understudy", object = "prop", room = STAGE }
local owners, has_run, hour = {}, {}, nil

-- Some triggers swallow all that is typed.
local offer = triggers.command
function triggers.command(who, line)
  return not (line:find("^f%a+ %d+$") or line == "tally") and offer(who, line)
end

local start = Run.start
function Run.start(entity, trigger, given)
  has_run[trigger.vnum] = true
  return start(entity, trigger, given)
end

world.extend("dg_rules", {
  time = function(original)
    local now = original()
    now.hour = hour or now.hour
    return now
  end,
})

local function types(who, line) world.try({ type = "Command", who = who, content = line }) end

local function move(thing, to)
  if thing.kind == "item" then return world.try({ type = "MoveItem", item = thing, to = to }) end
  world.try({ type = "MoveCharacter", who = thing, room = to })
end

local function spawn(template, to, quantity)
  return world.raise({ type = "SpawnItem", template = template, to = to, quantity = quantity })
end

---An open way out of the room, and the way back.
local function ways(room)
  for _, out in ipairs(room.exits) do
    for _, back in ipairs(out.to:has_logic("deadly") and {} or out.to.exits) do
      local has_door = out.portal:has_logic("door") or back.portal:has_logic("door")
      if back.to == room and not has_door then return out, back end
    end
  end
end

local function walk(who, exit)
  move(who, exit.from)
  world.try({ type = "AttemptEnterPortal", who = who, direction = exit.direction })
end

local function phrase(trigger)
  local argument = trigger.argument
  return trigger.number == 0 and argument or argument:match('^"(.-)"') or argument:match("%S+")
end

local function attack(who, mob)
  roles.set(mob, "peaceful", false)
  roles.set(mob, "shop", false)
  mob:set("max_hp", 1000000)
  mob:set("hp", 1000)
  mob:set("dexterity", 1)
  combat.attack(who, mob)
  mob:react({ type = "Round" })
end

local function on_item(verb, prepare)
  return function(who, item)
    if prepare then prepare(who, item) end
    types(who, verb:format(item:reference()))
  end
end

local function make_wearable(_, item) item:set("slot", item:get("slot", "held")) end

local function strike(who, owner, action)
  local keeper = clock.has_own(owner) and owner or who.region
  keeper:react({ type = action })
end

-- What makes each type of trigger run. The clocks' actions are sent early.
local causes = {}

function causes.load() end
function causes.login() end -- the story logs in again
function causes.random(who, owner) strike(who, owner, "RandomTriggers") end
function causes.timer(_, item) item:react({ type = "TriggerTimer" }) end
function causes.reset(_, room) room:react({ type = "Reset" }) end
function causes.speech(who, _, trigger) types(who, "say " .. phrase(trigger)) end
function causes.act(who, _, trigger) types(who, "emote " .. phrase(trigger)) end
function causes.door(who) types(who, "open curtain") end
function causes.greet(who) walk(who, select(2, ways(who.room))) end
function causes.entry(who, mob) walk(mob, select(2, ways(who.room))) end
function causes.cast(who, owner)
  local aim = owner.kind == "room" and "me" or owner:reference()
  types(who, (owner.kind == "item" and "cast 'invisibility' " or "cast 'armor' ") .. aim)
end

function causes.time(who, owner, trigger)
  hour = trigger.number
  strike(who, owner, "TimeTriggers")
  hour = nil
end

function causes.leave(who, owner)
  if owner.kind == "item" then move(owner, who.room) end
  walk(who, (ways(who.room)))
end

function causes.memory(who, mob)
  mob:set({ "remembers", who.id }, "")
  causes.greet(who)
end

function causes.command(who, owner, trigger)
  if owner.kind == "item" and trigger.number & 2 == 0 then
    if trigger.number & 1 == 0 then
      move(owner, who.room)
    else
      make_wearable(who, owner)
      equipment.force(who, owner)
    end
  end
  local source = trigger.source
  local arg = source:match("(%w+) /= %%arg%%") or source:match("%%arg%% == (%w+)") or ""
  types(who, trigger.argument:gsub("^%*.*", "look") .. " " .. arg)
end

function causes.receive(who, mob)
  types(who, ("give %s to %s"):format(spawn("prop", who):reference(), mob:reference()))
end

function causes.bribe(who, mob, trigger)
  local coins = math.max(1, trigger.number)
  spawn("coin", who, coins)
  types(who, ("give %d coins to %s"):format(coins, mob:reference()))
end

function causes.death(who, mob)
  mob:set("hp", 1)
  combat.hurt(mob, 100, who)
end

function causes.drop(who, owner)
  types(who, "drop " .. (owner.kind == "item" and owner or spawn("prop", who)):reference())
end

causes.enter, causes.greet_all = causes.greet, causes.greet
causes.fight, causes.hitprcnt, causes.damage = attack, attack, attack
causes.get = on_item("get %s", function(who, item) move(item, who.room) end)
causes.wear = on_item("wear %s", make_wearable)
causes.give = on_item("give %s to understudy", function(who)
  world.raise({ type = "SpawnCharacter", template = "understudy", room = who.room })
end)
causes.remove = on_item("remove %s", function(who, item)
  make_wearable(who, item)
  equipment.force(who, item)
end)

function causes.consume(who, item)
  local is_drink = item:get("potion") or item:get("max_sips")
  if is_drink then item:set("sips", 1) else item:set("food", true) end
  types(who, (is_drink and "drink " or "eat ") .. item:reference())
end

local WORDED = { command = true, speech = true, act = true }
local CERTAIN =
  { wear = true, remove = true, consume = true, timer = true, bribe = true, hitprcnt = true }

---A type by which it can run at all. In tbaMUD too, some have no type, no words or no chance.
local function live_type(trigger)
  for _, kind in ipairs(lists.keys(trigger.types)) do
    local is_live = causes[kind] and (CERTAIN[kind] or trigger.number > 0)
    if WORDED[kind] then is_live = trigger.argument ~= "" end
    if kind == "time" then is_live = trigger.number < 24 end
    if kind == "command" then
      is_live = trigger.argument:find("^%S+$") or trigger.argument:find("^%*")
      is_live = is_live and (trigger.owner ~= "object" or trigger.number & 7 ~= 0)
    end
    if is_live then return kind end
  end
end

---Clears away the last scene. Its cast waits backstage, so that their triggers can finish.
local function strike_set(who)
  local stage = world.find("room", STAGE)
  fights.leave(who)
  for _, list in ipairs({ stage.characters, stage.items, who.items }) do
    for _, thing in ipairs(list) do
      if thing ~= who and thing.exists then
        local is_item = thing.kind == "item"
        thing:set("triggers", false)
        move(thing, world.find("room", BACKSTAGE))
        local gone = { type = is_item and "DestroyItem" or "DestroyCharacter" }
        gone[is_item and "item" or "character"] = thing
        world.after(10, gone)
      end
    end
  end
  stage:set("triggers", nil)
  for _, effect in ipairs(lists.keys(who:get("effects"))) do
    effects.remove(who, effect)
  end
  wounds.close(who)
  positions.set(who, "standing")
  local hero = { max_hp = 100000, hp = 100000, mv = 100, mp = 1000, level = 30, class = "mage" }
  hero.strength, hero.dexterity, hero.accuracy, hero.night_vision = 18, 18, 50, true
  hero.abilities, hero.circle = { armor = 100, invisible = 100 }, { hunger = 0, thirst = 0 }
  for name, value in pairs(hero) do
    who:set(name, value)
  end
end

---Makes the trigger's owner, with no other trigger, and puts the player with it.
local function cast_owner(who, trigger, kind)
  strike_set(who)
  local sort = KINDS[trigger.owner]
  local model = owners[sort .. trigger.vnum]
  if model and sort == "room" then
    model = kind ~= "door" and not model:has_logic("deadly") and ways(model) and model
  end
  model = model or world.find(sort, UNDERSTUDIES[trigger.owner])
  world.try({ type = "ForceTransport", who = who, room = sort == "room" and model or STAGE })
  local attributes = { triggers = { trigger.vnum } }
  attributes.posture = trigger.owner == "mob" and "standing" or nil
  if sort == "room" then
    model:set("triggers", attributes.triggers)
    model:cancel(state.timer(trigger.vnum))
    state.enlist(model)
    return model
  end
  local event = { type = "SpawnCharacter", template = model, room = who.room }
  event.attributes = attributes
  if trigger.owner == "object" then event.type, event.room, event.to = "SpawnItem", nil, who end
  return world.try(event)
end

local function flattened(trigger)
  local lines = { ("#%d\n%s:"):format(trigger.vnum, trigger.owner) }
  for _, step in ipairs(program.compile(trigger)) do
    if step.tree then
      lines[#lines + 1] = " eval tested " .. step.text
    elseif step.kind == "command" and not step.text:find("^wait") and step.text ~= "halt" then
      lines[#lines + 1] = " " .. step.text
    end
  end
  return library.read(table.concat(lines, "\n"), trigger.file, trigger.line)
end

local function variables_for(who, trigger)
  local given = { actor = who, victim = who, object = spawn("coin", who), direction = "north" }
  given.cmd, given.speech, given.amount = trigger.argument, trigger.argument, trigger.number
  return given
end

local fired = {}

local function fire(who, vnum)
  local trigger = library.find(tonumber(vnum))
  local kind = live_type(trigger)
  has_run[trigger.vnum], fired[#fired + 1] = nil, trigger
  local owner = cast_owner(who, trigger, kind)
  if not owner or not owner.exists or has_run[trigger.vnum] then return end
  if kind then return causes[kind](who, owner, trigger) end
  start(owner, trigger, variables_for(who, trigger))
end

local function tally(who)
  local by_event, missed = 0, {}
  for _, trigger in ipairs(fired) do
    local kind = live_type(trigger)
    if kind and has_run[trigger.vnum] then by_event = by_event + 1 end
    if kind and not has_run[trigger.vnum] then missed[#missed + 1] = trigger.vnum .. " " .. kind end
  end
  who:tell(("%d ran by their events, and %d have none. Missed: %s."):format(
    by_event, #fired - by_event - #missed, missed[1] and table.concat(missed, ", ") or "none"))
end

return {
  {
    name = "survey",
    run = function(who, kind, call)
      local all, first = world.list(kind), call.progress or 1
      for i = first, math.min(#all, first + 999) do
        for _, vnum in ipairs(state.attached(all[i])) do
          owners[kind .. vnum] = all[i]
        end
      end
      if first + 1000 <= #all then who:resume(first + 1000) end
    end,
  },
  { name = "fire", run = fire },
  { name = "tally", run = tally },
  {
    name = "flatten",
    run = function(who, vnum)
      local trigger = library.find(tonumber(vnum))
      local owner = cast_owner(who, trigger)
      if owner and owner.exists then
        start(owner, flattened(trigger), variables_for(who, trigger))
      end
    end,
  },
}
