-- A player's standing orders.
local lists = require("lists")
local roles = require("roles")
local text = require("text")
local vitals = require("vitals")

local AUTOMATIC = { "autoloot", "autogold", "autosplit", "autoassist" }
-- Settings that have commands of their own elsewhere.
local OTHERS = { "brief", "colour", "color", "pager", "prompt", "width", "screenreader" }

---@param who Entity
---@param name string
---@return boolean
local function is_on(who, name)
  if name == "gifts" then return who:get("accepts_gifts") ~= false end
  return who:get({ "toggles", name }, false)
end

---@param who Entity
---@param name string
local function show(who, name)
  text.tell(who, ("toggle.%s.%s"):format(name, is_on(who, name) and "on" or "off"))
end

---@param who Entity
---@param name string
---@param choice? "on"|"off" Nil turns it the other way
local function switch(who, name, choice)
  local wanted = choice == "on" or not choice and not is_on(who, name)
  if name == "gifts" then
    who:set("accepts_gifts", wanted)
  else
    who:set({ "toggles", name }, wanted or nil)
    roles.set(who, "looting", is_on(who, "autoloot") or is_on(who, "autogold"))
    roles.set(who, "assisting", is_on(who, "autoassist"))
  end
  show(who, name)
end

---@param who Entity
---@param words string
---@return boolean?, string?
local function wimpy(who, words)
  if not vitals.is_mortal(who) then return text.refuse("wimpy.immortal") end
  if words ~= "" then
    local _, most = vitals.settle(who)
    local hp = world.fold(words) == "off" and 0 or math.tointeger(tonumber(words))
    if not hp or hp < 0 or hp > most // 2 then
      return text.refuse("wimpy.bad", { most = most // 2 })
    end
    who:set("wimpy", hp)
  end
  local hp = who:effective("wimpy") or 0
  text.tell(who, hp > 0 and "wimpy.on" or "wimpy.off", { hp = hp })
end

---@param who Entity
---@param words string
---@return boolean?, string?
local function toggle(who, words)
  local name, choice = world.fold(words):match("^(%S*)%s*(.*)$")
  if name == "gifts" and (choice == "" or choice == "on" or choice == "off") then
    return switch(who, name, choice ~= "" and choice or nil)
  end
  if lists.has(OTHERS, name) then return text.refuse("toggle.own_command", { line = words }) end
  if lists.has(AUTOMATIC, name) or name == "wimpy" then
    world.try({ type = "Command", who = who, content = words })
    return
  end
  for _, each in ipairs(AUTOMATIC) do
    show(who, each)
  end
  show(who, "gifts")
  wimpy(who, "")
  text.tell(who, "toggle.others")
end

---@type Command[]
local commands = {
  {
    name = "wimpy",
    yields = true,
    syntax = "[HP]",
    usage = "wimpy [HP|off]",
    example = "wimpy 5",
    run = wimpy,
  },
  {
    name = "toggle",
    yields = true,
    syntax = "[SETTING]",
    usage = "toggle [SETTING [on|off]]",
    example = "toggle gifts off",
    run = toggle,
  },
}
for _, name in ipairs(AUTOMATIC) do
  commands[#commands + 1] = {
    name = name,
    yields = true,
    syntax = "[on|off]",
    run = function(who, _, call) switch(who, name, call[1]) end,
  }
end
return commands
