local gear = require("circle_gear")
local items = require("items")
local levels = require("circle_levels")
local lists = require("lists")
local money = require("money")
local offerings = require("circle_offerings")
local rules = require("dg_rules")
local settings = require("settings")
local text = require("text")
local toggles = require("toggles")
local traits = require("circle_traits")

local MOST_FOR_JUNK = 200
local MOST_LISTED = 100

---What is worn is left to `equipment`. A browser keeps the usual list, which can be clicked.
---@param who Entity
local function show_inventory(who)
  local heaps = items.heaps(lists.filter(who.items, function(item)
    return not item:has_logic("worn")
  end))
  if #heaps > MOST_LISTED or who:has_screen() then return "pass" end
  local names = {}
  for i, heap in ipairs(heaps) do
    names[i] = heap.item:counted(heap.quantity) .. heap.detail
  end
  text.tell(who, names[1] and "items.some" or "items.none", { list = text.join(names) })
end

---@param who Entity
---@param words string
local function go_to_number(who, words)
  local number = words:match("^%d+$") and math.tointeger(tonumber(words))
  local room = number and rules.find("room", number)
  if not room then return "pass" end
  world.raise({ type = "ForceTransport", who = who, room = room })
end

---@param who Entity
local function show_levels(who)
  local lines = {}
  for level = 1, math.min(settings.get("max_level"), #traits.class(who).experience) do
    lines[level] = world.message("circle.level", {
      level = level,
      xp = traits.by_level(who, "experience", level),
      title = levels.title(who, level),
    })
  end
  who:page(table.concat(lines, "\n"))
end

---Asks each condition of the item, and then of its holder.
---@param conditions string[]
---@param who Entity
---@param portion Portion
---@return boolean, string?
local function may_dispose(conditions, who, portion)
  for _, condition in ipairs(conditions) do
    local asked = { type = condition, who = who, room = who.room, item = portion.item }
    asked.quantity = portion.quantity
    for _, party in ipairs({ portion.item, who }) do
      local allowed, why = party:query(asked)
      if not allowed then return false, why end
    end
  end
  return true
end

---A command that is rid of things.
---@param name string
---@param conditions string[]
---@param dispose fun(who: Entity, portion: Portion)
---@return Command
local function disposal(name, conditions, dispose)
  return {
    name = name,
    syntax = "[N] ITEM",
    in_full = true,
    run = function(who, _, call)
      if world.fold(call[1]) == "all" then return text.refuse("circle.not_everything") end
      local portions, reason = who:portions(call[1], who, call.quantity)
      if not portions then return false, reason end
      for _, portion in ipairs(portions) do
        local allowed, why = may_dispose(conditions, who, portion)
        if allowed then
          text.narrate(who, "circle." .. name, { item = portion.item:counted(portion.quantity) })
          dispose(who, portion)
        elseif why then
          who:tell(why)
        end
      end
    end,
  }
end

---@param who Entity
---@param portion Portion
local function junk(who, portion)
  local item = portion.item
  if item.item_count > 0 then
    world.refuse(world.message("container.not_empty", { name = text.the(item) }))
  end
  local pay = math.max(1, math.min(MOST_FOR_JUNK, item:get("value", 0) // 16))
  local is_paid = who.is_player and not money.is(item)
  world.raise({ type = "DestroyItem", item = item, quantity = portion.quantity })
  if not is_paid then return end
  offerings.pay(who, pay)
  text.tell(who, "circle.junk.reward", { money = money.text(pay) })
end

---@param _ Entity
---@param portion Portion
local function donate(_, portion)
  local room = rules.find("room", traits.tables.vnums.donations)
  if not room or rules.has_flag(portion.item, "no_donate") then
    world.refuse(world.message("circle.donate.refused"))
  end
  world.raise({ type = "MoveItem", item = portion.item, quantity = portion.quantity, to = room })
end

---Handles only an item that can be worn in more than one place.
---@param who Entity
---@param words string
---@param slot string
local function wear_elsewhere(who, words, slot)
  local item = who:find(words, "carried")
  if not item or item:has_logic("worn") then return "pass" end
  if not lists.has(lists.of(item:get("other_slots")), slot) then return "pass" end
  return gear.wear_in(who, item, slot)
end

---@type Command[]
return {
  { name = "levels", syntax = "", run = show_levels },
  { name = "items", syntax = "", unlisted = true, run = show_inventory },
  { name = "teleport", level = "builder", syntax = "ROOM", unlisted = true, run = go_to_number },
  disposal("junk", { "CanDropItem", "CanJunk" }, junk),
  disposal("donate", { "CanDropItem" }, donate),
  {
    name = "sacrifice",
    aliases = { "sac" },
    in_full = true,
    syntax = "ITEM",
    example = "sacrifice corpse",
    acts_on = {
      ITEM = { "items", "carried", applies = function(_, item) return offerings.is_fit(item) end },
    },
    run = function(who)
      local item, reason = who:choose("ITEM")
      if not item then return false, reason end
      return offerings.sacrifice(who, item)
    end,
  },
  toggles.define({ name = "autosac", logic = "devout" }),
  {
    name = "hold",
    syntax = "ITEM",
    unlisted = true,
    acts_on = { ITEM = { "elsewhere" } },
    run = function(who, words) return wear_elsewhere(who, words, "held") end,
  },
  {
    name = "wear",
    syntax = "ITEM on SLOT",
    help = world.message("help.wear_on"),
    run = function(who, _, call) return wear_elsewhere(who, call[1], call[2]:lower()) end,
  },
}
