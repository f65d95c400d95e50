-- What a prompt can show of a character.
for _, name in ipairs({ "hp", "max_hp", "mp", "max_mp", "mv", "max_mv", "xp", "level" }) do
  world.offer(name, { about = world.message("prompt_values." .. name), attribute = name })
end

world.offer("room", {
  about = world.message("prompt_values.room"),
  get = function(who)
    local room = who.room
    local look = { type = "CanLook", who = who, room = room, region = who.region }
    return room and room:query(look) and who.region:query(look) and who:query(look) and room.name
  end,
})

return {}
