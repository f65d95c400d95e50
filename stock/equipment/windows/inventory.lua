local burden = require("burden")
local consumables = require("consumables")
local equipment = require("equipment")
local items = require("items")
local lights = require("lights")
local parts = require("window_parts")

local say = parts.words("inventory_window")

local MAX_CONTENTS = 20

local verbs = {}
for _, slot in ipairs(equipment.slots) do
  verbs[slot.name] = slot.verb or "wear"
end

---@param who Entity
---@return Heap[]
local function heaps_of(who)
  return items.heaps(parts.contents(who, who), function(item)
    return item.item_count > 0 and item.id or item:get("name_suffix")
  end)
end

---Drop drops one, unless the player says how many.
---@param who Entity
---@param item Entity
---@param state table
---@return table
local function dropping(who, item, state)
  local heap = { item = item, items = { item }, quantity = item.quantity, detail = "" }
  for _, each in ipairs(heaps_of(who)) do
    if each.item == item then heap = each end
  end
  local function drop(quantity, reason)
    if not quantity then return false, reason end
    state.quantity = nil
    local went_well, why = parts.each_of(heap, quantity, function(each, share)
      return world.try({ type = "AttemptDropItem", who = who, item = each, quantity = share })
    end)
    for _, each in ipairs(item.holder ~= who and heap.items or {}) do
      if each.holder == who and state.selected == item then state.selected = each end
    end
    return went_well, why
  end
  local is_several = heap.quantity > 1
  return {
    is_several and parts.quantity_entry(),
    ui.button(say("drop"), {
      key = "drop",
      on_click = function()
        return drop(parts.quantity(is_several and state.quantity or nil, 1))
      end,
    }),
    is_several and ui.button(say("drop_all"), function() return drop(heap.quantity) end),
  }
end

---@param who Entity
---@param item Entity
---@param state table
---@return table
local function details(who, item, state)
  ---@param verb string
  ---@param act fun(who: Entity, item: Entity): any, string?
  local function action(verb, act)
    return ui.button(say(verb), { key = verb, on_click = function() return act(who, item) end })
  end
  local is_worn, verb = item:has_logic("worn"), verbs[item:get("slot", "")]
  local is_light, contents = item:has_logic("light"), {}
  for i, heap in ipairs(items.heaps(parts.contents(who, item))) do
    contents[i] = i <= MAX_CONTENTS and heap.item:counted(heap.quantity) .. heap.detail or nil
  end
  return ui.panel({
    ui.text(world.capitalise(item:mention()), { tone = "heading" }),
    item.description and ui.text(item.description),
    contents[1] and ui.text(table.concat(contents, world.message("list.and")), { tone = "dim" }),
    ui.row({
      is_worn and action("remove", equipment.remove),
      not is_worn and verb and action(verb, equipment.wear),
      is_light and not item:get("lit") and action("light", lights.light),
      is_light and item:get("lit") and action("douse", lights.extinguish),
      item:get("food") and action("eat", consumables.eat),
      (item:get("potion") or item:get("max_sips")) and action("drink", consumables.drink),
      not is_worn and dropping(who, item, state),
    }),
  })
end

---@param who Entity
---@param state table
---@return table
local function carried(who, state)
  return parts.listing(heaps_of(who), state, "part", function(heap)
    local item = heap.item
    local detail = item:get("name_suffix") and "" or heap.detail
    return ui.choice(parts.item_name(item, heap.quantity) .. detail, {
      key = item,
      name = "selected",
      value = item,
    })
  end, say("nothing"))
end

---@param who Entity
---@return table
local function worn(who)
  local rows = {}
  for _, slot in ipairs(equipment.slots) do
    for _, item in ipairs(equipment.worn(who, slot.name)) do
      local line = say("slot", { slot = slot.label or slot.name, item = item })
      rows[#rows + 1] = ui.choice(line, { key = item, name = "selected", value = item })
    end
  end
  return rows[1] and ui.list(rows) or ui.text(say("nothing_worn"), { tone = "dim" })
end

return {
  menu = say("title"),

  ---@param who Entity
  ---@param state table
  draw = function(who, _, state)
    local selected, limit = state.selected, burden.limit(who)
    return ui.window(say("title"), {
      ui.tabs({
        ui.tab(say("carried"), { state.page ~= 2 and carried(who, state), parts.overflow(who) }),
        ui.tab(say("worn"), { state.page == 2 and worn(who) }),
      }),
      selected and selected.holder == who and details(who, selected, state),
      limit and ui.gauge(say("load"), { value = who:total("weight"), max = limit }),
    })
  end,
}
