-- A player's standing orders, each with a command that turns it on and off.
local roles = require("roles")
local text = require("text")

local toggles = {}

---@class Toggle
---@field name string Its messages are `toggle.NAME.on` and `toggle.NAME.off`
---@field logic? string What a player has while this, or another with that logic, is on
---@field default? boolean

---What `toggle` lists.
---@type Toggle[]
toggles.all = {}

local by_name = {} ---@type table<string, Toggle>

---@param name string
---@return boolean
function toggles.exists(name) return by_name[name] ~= nil end

---@param who Entity
---@param name string
---@return boolean
function toggles.is_on(who, name)
  return who:get({ "toggles", name }, by_name[name].default or false)
end

---@param who Entity
---@param name string
function toggles.show(who, name)
  text.tell(who, ("toggle.%s.%s"):format(name, toggles.is_on(who, name) and "on" or "off"))
end

---@param who Entity
---@param toggle Toggle
---@param choice? "on"|"off" Nil turns it the other way
local function switch(who, toggle, choice)
  local wanted = choice == "on" or not choice and not toggles.is_on(who, toggle.name)
  who:set({ "toggles", toggle.name }, wanted)
  if toggle.logic then
    for _, other in ipairs(toggles.all) do
      wanted = wanted or other.logic == toggle.logic and toggles.is_on(who, other.name)
    end
    roles.set(who, toggle.logic, wanted)
  end
  toggles.show(who, toggle.name)
end

---Adds one while the world loads, and gives its command.
---@param toggle Toggle
---@return Command
function toggles.define(toggle)
  toggles.all[#toggles.all + 1], by_name[toggle.name] = toggle, toggle
  return {
    name = toggle.name,
    yields = true,
    syntax = "[on|off]",
    run = function(who, _, call) switch(who, toggle, call[1]) end,
  }
end

return toggles
