local positions = require("positions")
local text = require("text")

---@param name string
---@param position Position
---@param syntax string
---@param short string
---@return Command
local function command(name, position, syntax, short)
  return {
    name = name,
    short = { short },
    yields = true,
    syntax = syntax,
    run = function(who)
      return positions.take(who, position)
    end,
  }
end

---@param other Entity
---@return boolean
local function is_asleep(_, other)
  return positions.get(other) == "sleeping"
end

---@type Command[]
return {
  command("stand", "standing", "[up]", "st"),
  command("sit", "sitting", "[down]", "si"),
  command("rest", "resting", "", "r"),
  command("sleep", "sleeping", "", "sl"),
  {
    name = "wake",
    short = { "wa" },
    yields = true,
    syntax = "[up] [NAME]",
    acts_on = { NAME = { "characters", applies = is_asleep } },
    run = function(who, _, call)
      local sleeper = (call[1] or "") == "" and who or who:choose("NAME")
      if not sleeper then return text.refuse("nobody_here") end
      return positions.wake(who, sleeper)
    end,
  },
}
