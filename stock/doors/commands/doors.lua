local locks = require("locks")
local text = require("text")

---Any door answers to "door" and "door east", whatever its name.
---@param who Entity
---@param verb "open"|"close"|"lock"|"unlock"
---@param words string
---@return Entity?
local function any_door(who, verb, words)
  local noun = world.message("locks.any_door"):gsub("%p", "%%%0")
  local padded = (" " .. world.fold(words) .. " "):gsub("^ the ", " ")
  local rest, count = padded:gsub(" " .. noun .. " ", " ")
  if count ~= 1 then return nil end
  local direction, first = rest:match("%S+"), nil
  for _, exit in ipairs(direction and { who:exit(direction) } or who.room.exits) do
    local door = exit.portal
    if door:has_logic("door") and who:can_see(door) then
      if locks.applies(verb, who, door) then return door end
      first = first or door
    end
  end
  return first
end

---@type Command[]
local commands = {}
for i, verb in ipairs({ "open", "close", "lock", "unlock" }) do
  ---@param who Entity
  ---@param thing Entity
  ---@return boolean
  local function applies(who, thing)
    return locks.applies(verb, who, thing)
  end
  commands[i] = {
    name = verb,
    short = { ({ "o", "cl", "loc", "unl" })[i] },
    syntax = "THING",
    example = verb .. " north",
    acts_on = { THING = { "carried", "items", "exits", applies = applies } },
    run = function(who, words)
      local thing = who:choose("THING")
      if not thing or not applies(who, thing) then
        -- A locked door has more to say to `open door` than a door key has.
        local portal = who:find(words, "exits")
        local named = portal and portal:has_logic("door") and portal
        local door = any_door(who, verb, words)
        thing = door and applies(who, door) and door or named or door or thing
      end
      if not thing then return text.refuse("item.not_here") end
      return locks[verb](who, thing)
    end,
  }
end
return commands
