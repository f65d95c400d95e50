---@type Command
return {
  syntax = "[THING]",
  acts_on = {
    THING = { "items", applies = function(_, thing) return thing:has_logic("arcade") end },
  },
  run = function(who, text)
    local named = text ~= "" and who:choose("THING")
    local things = named and { named } or who:match(text == "" and "all" or text, who.room.items)
    for _, thing in ipairs(things) do
      if thing:offer { type = "Play", who = who } then return end
    end
    return false, world.message("arcade.none")
  end,
}
