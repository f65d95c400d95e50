local burden = require("burden")
local experience = require("experience")
local money = require("money")
local stats = require("stats")
local text = require("text")
local vitals = require("vitals")

---@type Command
return {
  short = { "sc" },
  syntax = "",
  run = function(who)
    local level = who:effective("level")
    vitals.settle(who)
    text.tell(who, "score.level", {
      who = who,
      level = level,
      xp = who:get("xp", 0),
      max_xp = experience.needed(level, who),
    })
    for _, pool in ipairs(vitals.pools) do
      local most = who:get("max_" .. pool)
      if most then text.tell(who, "score." .. pool, { now = who:get(pool, 0), most = most }) end
    end
    local power = stats.get(who, "power")
    text.tell(who, "score.combat", {
      damage = stats.damage(who) .. (power > 0 and "+" or "") .. (power ~= 0 and power or ""),
      accuracy = stats.get(who, "accuracy"),
      armour = stats.get(who, "armour"),
    })
    local limit, coins = burden.limit(who), money.held(who)
    if limit then
      text.tell(who, "score.load", { now = ("%g"):format(who:total("weight")), most = limit })
    end
    if coins > 0 then text.tell(who, "score.money", { money = money.text(coins) }) end
    for _, line in ipairs(stats.sheet(who)) do
      text.tell(who, "score.skill", line)
    end
    stats.show_skills(who)
  end,
}
