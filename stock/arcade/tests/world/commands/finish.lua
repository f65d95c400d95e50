-- Ends a game, as the party service does.
return {
  syntax = "NAME POINTS",
  run = function(who, _, call)
    local player = { who = world.find("player", call[1]), points = tonumber(call[2]) }
    local box = who.room.items[1]
    box:react { type = "ArcadeResult", team = "", score = player.points, players = { player } }
  end,
}
