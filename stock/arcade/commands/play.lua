---@type Command
return {
  usage = "play [THING]",
  run = function(who, text)
    local things = who.room.items
    for _, thing in ipairs(who:match(text == "" and "all" or text, things)) do
      if thing:offer { type = "Play", who = who } then return end
    end
    return false, world.message("arcade.none")
  end,
}
