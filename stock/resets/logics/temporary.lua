-- A region or room that a script made, and that goes once players have left it.
---@type Logic
local temporary = {}

temporary.declares = {
  ["region, room"] = {
    {
      "empty_for",
      "time",
      "How long it lasts with no player in it",
      default = "10m",
    },
  },
}

function temporary.Start(self)
  if self.dynamic then self:every(self:effective("empty_for"), "Expire") end
end

temporary.LeaveRegion = function(self, event)
  if event.who.is_player then temporary.Start(self, event) end
end
temporary.LeaveRoom = temporary.LeaveRegion

---Looks in the insides of what stands there too.
---@param place Entity
---@return boolean
local function has_players(place)
  for _, room in ipairs(place.kind == "room" and { place } or place.rooms) do
    for _, things in ipairs({ room.characters, room.items }) do
      for _, thing in ipairs(things) do
        if thing.is_player or thing.inside and has_players(thing.inside) then return true end
      end
    end
  end
  return false
end

function temporary.Expire(self)
  if has_players(self) then return end
  local type = self.kind == "room" and "DestroyRoom" or "DestroyRegion"
  world.raise({ type = type, [self.kind] = self })
end

return temporary
