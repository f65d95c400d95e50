-- Finding one's way: in and out of doors, the map, and the list of areas.
local lists = require("lists")
local locks = require("locks")
local map = require("circle_map")
local sight = require("sight")
local text = require("text")
local toggles = require("toggles")

local USUAL_RADIUS, WIDEST_RADIUS = 4, 9

---@param who Entity
---@param exit Exit
local function walk(who, exit)
  world.raise({ type = "AttemptEnterPortal", who = who, direction = exit.direction })
end

---@param who Entity
---@param indoors boolean
---@return boolean?, string?
local function cross_threshold(who, indoors)
  local side = indoors and "circle.enter" or "circle.leave"
  if who.room:get("indoors", false) == indoors then return text.refuse(side .. ".already") end
  for _, exit in ipairs(who.room.exits) do
    if exit.to:get("indoors", false) == indoors and not locks.is_closed(exit.portal) then
      return walk(who, exit)
    end
  end
  return text.refuse(side .. ".no_way")
end

---@param who Entity
---@param words string
---@return boolean|"pass"|nil, string?
local function enter(who, words)
  if words == "" then return cross_threshold(who, true) end
  local portal = who:find(words, "exits")
  for _, exit in ipairs(who.room.exits) do
    if exit.portal == portal then return walk(who, exit) end
  end
  if who:find(words, "items") then return "pass" end -- it may be a vehicle
  return text.refuse("item.not_here")
end

---@param who Entity
---@param words string
---@return boolean?, string?
local function show_map(who, words)
  local radius = words == "" and USUAL_RADIUS or math.tointeger(tonumber(words))
  if not radius then return text.refuse("command.usage", { usage = "map [DISTANCE]" }) end
  local can_see, reason = sight.check(who, who.room)
  if not can_see then return false, reason end
  who:tell(map.draw(who, math.max(1, math.min(WIDEST_RADIUS, radius))))
  text.tell(who, "circle.map_legend")
end

---@param who Entity
---@param words string A level, or two with a dash between them
---@return boolean?, string?
local function show_areas(who, words)
  local from, dash, to = words:match("^(%d*) *(%-?) *(%d*)$")
  if not from then return text.refuse("command.usage", { usage = "areas [LEVEL[-LEVEL]]" }) end
  local one, other = tonumber(from) or 0, tonumber(dash == "" and from or to) or math.huge
  local lines = {}
  for _, region in ipairs(world.list("region")) do
    local zone = region:get("circle", {})
    local least, most = zone.min_level or 0, zone.max_level or math.huge
    local fits = least <= math.max(one, other) and most >= math.min(one, other)
    if fits and lists.has(zone.flags or {}, "grid") then
      local key = zone.max_level and "range" or zone.min_level and "from" or "any"
      local figures = { name = region.name, from = math.max(1, least), to = zone.max_level }
      lines[#lines + 1] = world.message("circle.areas." .. key, figures)
    end
  end
  if not lines[1] then return text.refuse("circle.areas.none") end
  table.sort(lines)
  who:page(table.concat(lines, "\n"))
end

---@param who Entity
---@param thing Entity
---@return boolean
local function unlocks_first(who, thing)
  return toggles.is_on(who, "autokey") and locks.applies("unlock", who, thing)
end

world.extend("locks", {
  -- Stock picks, of several doors, the one that the command fits.
  applies = function(original, verb, who, thing)
    return original(verb, who, thing) or verb == "open" and unlocks_first(who, thing)
  end,
  open = function(original, who, thing)
    if unlocks_first(who, thing) then
      local is_unlocked, reason = locks.unlock(who, thing)
      if not is_unlocked then return false, reason end
    end
    return original(who, thing)
  end,
})

for _, verb in ipairs({ "open", "close", "lock", "unlock" }) do
  world.extend("commands/" .. verb, {
    run = function(original, who, words, call)
      local first = not toggles.is_on(who, "autodoor") and who:find(words)
      if first and first.kind == "portal" then return locks[verb](who, first) end
      return original(who, words, call)
    end,
  })
end

---@type Command[]
return {
  { name = "enter", syntax = "[DOOR]", short = { "en" }, run = enter },
  {
    name = "leave",
    syntax = "",
    yields = true,
    short = { "lea" },
    help = world.message("help.go_outdoors"),
    run = function(who) return cross_threshold(who, false) end,
  },
  { name = "map", syntax = "[DISTANCE]", run = show_map },
  { name = "areas", syntax = "[LEVELS]", example = "areas 5-10", run = show_areas },
  toggles.define({ name = "automap", logic = "mapping" }),
  toggles.define({ name = "autodoor", default = true }),
  toggles.define({ name = "autokey" }),
}
