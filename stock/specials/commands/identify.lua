local outcomes = require("outcomes")
local shops = require("shops")
local text = require("text")

---@type Command
return {
  syntax = "ITEM",
  short = { "id" },
  acts_on = { ITEM = { "elsewhere" } },
  run = function(who, words)
    local keepers = shops.keepers(who)
    if not keepers[1] then return text.refuse("shop.none") end
    local ware, reason = shops.choose(who, keepers, words)
    if not ware then return false, reason end
    ---@type any
    local use = { who = who } -- all that these two read of a use
    for _, outcome in ipairs({ "identify", "appraise" }) do
      outcomes.kinds[outcome].run(use, ware.item)
    end
  end,
}
