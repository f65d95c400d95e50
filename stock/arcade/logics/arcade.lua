-- An item that runs the party game for its room, and may pay out a prize.
-- See docs/players/party.md.
---@type Logic
local arcade = {}

local MAX_NEWS = 10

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
  local prize = self:get("prize") and world.find("item template", self:get("prize"))
  if prize then
    local points, limit = self:effective("prize_points"), self:effective("prize_limit")
    local terms = { prize = prize:counted(1), points = points, limit = limit }
    who:tell(world.message("arcade.terms", terms))
  end
  self:tell(world.message("arcade.others", { item = self, who = who }), { except = who })
  return true
end

---@param self Entity
---@param who Entity
---@param points integer
---@return string what happened
local function pay(self, who, points)
  local needed = math.max(1, self:effective("prize_points"))
  local quantity = math.floor(math.min(points // needed, self:effective("prize_limit")))
  if quantity <= 0 then
    local shortfall = { item = self, points = math.max(0, points), needed = needed }
    return world.message("arcade.too_few", shortfall)
  end
  local item, reason =
    world.try { type = "SpawnItem", template = self:get("prize"), quantity = quantity, who = who }
  if not item then return world.message("arcade.unpaid", { item = self, reason = reason or "" }) end
  ---@cast item Entity
  return world.message("arcade.prize", { item = self, prize = item:counted(quantity) })
end

-- A phone that shows the game has often lost its link to the world. See player.lua.
---@param who Entity
---@param news string
local function tell_now_or_later(who, news)
  if who.online then return who:tell(news) end
  local kept = who:get("arcade_news", {})
  table.insert(kept, news)
  who:set("arcade_news", table.move(kept, math.max(1, #kept - MAX_NEWS + 1), #kept, 1, {}))
end

function arcade.ArcadeResult(self, result)
  local key = result.team == "" and "arcade.result" or "arcade.named_result"
  self:tell(world.message(key, { item = self, team = result.team, score = result.score }))
  for _, player in ipairs(result.players) do
    local who = player.who
    if who and who.exists and self:get("prize") then
      tell_now_or_later(who, pay(self, who, player.points))
    end
  end
end

return arcade
