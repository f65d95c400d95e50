-- An item that runs the party game for its room, and may pay out a prize.
-- See docs/players/party.md.
---@type Logic
local arcade = {}

arcade.declares = {
  item = {
    { "prize", "item template", "The item that is given as a prize" },
    {
      "prize_points",
      "number",
      "A player gets one prize for each so many of their own points",
      default = 1000,
    },
    { "prize_limit", "number", "The most prizes for one player in one game", default = 10 },
  },
}

function arcade.Play(self, event)
  local who = event.who
  local link = world.arcade_link(self, who)
  if not link then
    who:tell(world.message("arcade.off", { item = self }))
    return true
  end
  who:tell(world.message("arcade.link", { item = self, link = link }))
  self:tell(world.message("arcade.others", { item = self, who = who }), { except = who })
  return true
end

---@param self Entity
---@param player {who: Entity?, points: integer}
local function pay(self, player)
  local prize, who = self:get("prize"), player.who
  local earned = player.points // math.max(1, self:effective("prize_points"))
  local quantity = math.floor(math.min(earned, self:effective("prize_limit")))
  if not (prize and who and who.exists and quantity > 0) then return end

  local item = world.try { type = "SpawnItem", template = prize, quantity = quantity, who = who }
  if item then
    ---@cast item Entity
    who:tell(world.message("arcade.prize", { item = self, prize = item:counted(quantity) }))
  end
end

function arcade.ArcadeResult(self, result)
  local key = result.team == "" and "arcade.result" or "arcade.named_result"
  self:tell(world.message(key, { item = self, team = result.team, score = result.score }))
  for _, player in ipairs(result.players) do
    pay(self, player)
  end
end

return arcade
