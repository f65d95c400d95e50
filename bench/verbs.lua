-- The crowd's verbs, as a game that replaces the built-in ones would write them.
local function view(who)
  local room, others, items, exits = who.room, {}, {}, {}
  for _, c in ipairs(room.characters) do if c ~= who then others[#others + 1] = c.name end end
  for i, item in ipairs(room.items) do items[i] = item.name end
  for i, exit in ipairs(room.exits) do exits[i] = exit.direction end
  who:tell(room.name .. "\n" .. room.description .. "\nExits: " .. table.concat(exits, ", ")
    .. "\nHere: " .. table.concat(others, ", ") .. "\nItems: " .. table.concat(items, ", "))
end
return {
  { name = "look", run = view },
  { name = "say", run = function(who, text)
    who:tell('You say, "' .. text .. '"')
    who.room:tell(who.name .. ' says, "' .. text .. '"', { except = who })
  end },
  { name = "drop", run = function(who, text)
    local item = who:find(text, "carried")
    world.raise { type = "MoveItem", item = item, to = who.room }
    who:tell("You drop " .. item.name .. ".")
    who.room:tell(who.name .. " drops " .. item.name .. ".", { except = who })
  end },
  { name = "get", run = function(who, text)
    local item = who:find(text, "items")
    world.raise { type = "MoveItem", item = item, to = who }
    who:tell("You pick up " .. item.name .. ".")
    who.room:tell(who.name .. " gets " .. item.name .. ".", { except = who })
  end },
}
