local positions = require("positions")
local text = require("text")

---@param name string
---@param position Position
---@param syntax string
---@return Command
local function command(name, position, syntax)
  return {
    name = name,
    syntax = syntax,
    run = function(who)
      return positions.take(who, position)
    end,
  }
end

---@type Command[]
return {
  command("stand", "standing", "[up]"),
  command("sit", "sitting", "[down]"),
  command("rest", "resting", ""),
  command("sleep", "sleeping", ""),
  {
    name = "wake",
    syntax = "[up] [NAME]",
    run = function(who, _, call)
      local sleeper = who
      if call[1] and call[1] ~= "" then sleeper = who:find(call[1], "characters") end
      if not sleeper then return text.refuse("nobody_here") end
      return positions.wake(who, sleeper)
    end,
  },
}
