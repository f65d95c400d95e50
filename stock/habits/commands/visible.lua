local effects = require("effects")
local lists = require("lists")
local text = require("text")

---@type Command
return {
  yields = true,
  unlisted = true,
  short = { "vis" },
  syntax = "",
  run = function(who)
    local veils = lists.filter({ "hiding", "invisibility" }, function(name)
      return who:get({ "effects", name })
    end)
    if not veils[1] then return text.refuse("visible.already") end
    for _, name in ipairs(veils) do
      effects.remove(who, name)
    end
  end,
}
