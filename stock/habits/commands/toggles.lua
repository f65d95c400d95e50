-- A player's standing orders.
local lists = require("lists")
local text = require("text")
local toggles = require("toggles")
local vitals = require("vitals")

-- Settings that have commands of their own elsewhere.
local OTHERS = { "brief", "colour", "color", "pager", "prompt", "width", "screenreader" }

---@param who Entity
local function show_gifts(who)
  text.tell(who, who:get("accepts_gifts") == false and "toggle.gifts.off" or "toggle.gifts.on")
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
    who:set("accepts_gifts", choice == "on" or choice == "" and who:get("accepts_gifts") == false)
    return show_gifts(who)
  end
  if lists.has(OTHERS, name) then return text.refuse("toggle.own_command", { line = words }) end
  if toggles.exists(name) or name == "wimpy" then
    world.try({ type = "Command", who = who, content = words })
    return
  end
  for _, each in ipairs(toggles.all) do
    toggles.show(who, each.name)
  end
  show_gifts(who)
  wimpy(who, "")
  text.tell(who, "toggle.others")
end

---@type Command[]
return {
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
  toggles.define({ name = "autoloot", logic = "looting" }),
  toggles.define({ name = "autogold", logic = "looting" }),
  toggles.define({ name = "autosplit" }),
  toggles.define({ name = "autoassist", logic = "assisting" }),
}
