-- A pet shop sells what is spawned in the next room, at a price that goes by level.
local rules = require("dg_rules")

local PET_PRICE = 300 -- for each level

world.extend("pet_shops", {
  price = function(_, template)
    return template:get("pet_price") or PET_PRICE * template:effective("level")
  end,

  on_sale = function(original, who)
    local templates, sellers = original(who)
    local shop = who.room
    local is_plain = shop and shop:has_logic("pet_shop") and not shop:get("pets")
    local kennel = is_plain and rules.find("room", rules.vnum(shop) + 1)
    for _, spawn in ipairs(kennel and kennel.spawns or {}) do
      if spawn.template.kind == "character template" and not sellers[spawn.template] then
        templates[#templates + 1], sellers[spawn.template] = spawn.template, shop
      end
    end
    return templates, sellers
  end,
})

return {}
