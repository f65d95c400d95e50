local locks = require("locks")
local text = require("text")

---What the words mean. Any door answers to "door", if nothing else does.
---@param who Entity
---@param words string
---@return Entity?
local function find(who, words)
  local thing = who:find(words, "exits")
  if thing and thing:has_logic("door") then return thing end
  thing = who:find(words, "carried", "items") or thing
  if thing or world.fold(words) ~= world.message("locks.any_door") then return thing end
  for _, exit in ipairs(who.room.exits) do
    if exit.portal:has_logic("door") and who:can_see(exit.portal) then return exit.portal end
  end
end

---@type Command[]
local commands = {}
for i, verb in ipairs({ "open", "close", "lock", "unlock" }) do
  commands[i] = {
    name = verb,
    syntax = "THING",
    example = verb .. " north",
    run = function(who, words)
      local thing = find(who, words)
      if not thing then return text.refuse("item.not_here") end
      return locks[verb](who, thing)
    end,
  }
end
return commands
