-- Things to look at that are only words in a description.
local lists = require("lists")

local details = {}

details.declares = {
  ["room, region, item, character"] = {
    {
      "details",
      "map of text",
      'What `look WORD` shows, as in `{"fountain water": Green.}`. Any one word of a key '
        .. "finds it",
    },
  },
  character = {
    { "portrait", "text", "A picture in `art/`, shown in conversations" },
  },
  room = {
    { "environment", "text", "The room's terrain, for the maps that some clients draw" },
  },
}

---@param key string
---@param words string Folded
---@return boolean
local function is_named(key, words)
  local names = " " .. world.fold(key) .. " "
  for word in words:gmatch("%S+") do
    if not names:find(" " .. word .. " ", 1, true) then return false end
  end
  return true
end

---@param who Entity
---@param words string
---@return string? description
function details.find(who, words)
  local room = who.room
  if not room then return nil end
  words = world.fold(words)
  for _, things in ipairs({ { room }, who.items, room.items, room.characters, { room.region } }) do
    for _, thing in ipairs(things) do
      local described = thing:get("details")
      if type(described) == "table" and who:can_see(thing) then
        for _, key in ipairs(lists.keys(described)) do
          if is_named(key, words) then return described[key] end
        end
      end
    end
  end
end

return details
