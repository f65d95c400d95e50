local Deed = require("deed")
local contact = require("contact")
local lists = require("lists")
local money = require("money")
local pets = require("pets")
local providers = require("providers")
local text = require("text")

local pet_shops = {}

pet_shops.declares = {
  character = { { "pet_price", "integer", "What it costs as a pet", default = 100, min = 0 } },
}

local MAX_NAME = 20 -- letters

---@param template Entity
---@return integer
function pet_shops.price(template)
  return template:effective("pet_price")
end

---@param who Entity
---@return Entity[] templates
---@return table<Entity, Entity> sellers By template
function pet_shops.on_sale(who)
  local templates, sellers = {}, {}
  for _, seller in ipairs(providers.near(who, "pet_shop")) do
    for _, key in ipairs(lists.of(seller:get("pets"))) do
      local template = world.find("character template", key)
      if template and not sellers[template] then
        templates[#templates + 1], sellers[template] = template, seller
      end
    end
  end
  return templates, sellers
end

---One word, so that a pet's name cannot be a sentence, nor pass for a player.
---@param who Entity
---@param nickname string
---@return boolean, string?
function pet_shops.check_name(who, nickname)
  local is_word = nickname:gsub("[\xC3-\xD3][\x80-\xBF]", "a"):find("^%a+$") -- accents too
  if not is_word or utf8.len(nickname) > MAX_NAME then
    return text.refuse("pets.bad_name", { most = MAX_NAME })
  end
  if world.find("player", nickname) then return text.refuse("pets.taken_name") end
  return contact.may_speak(who)
end

---@param who Entity
---@param seller Entity
---@param template Entity
---@return Deed
local function purchase(who, seller, template)
  local fields = { who = who, seller = seller, template = template.key }
  fields.price = pet_shops.price(template)
  return Deed.new(fields, seller ~= who.room and seller or nil, who)
end

---What this customer would pay, after logics have adjusted it.
---@param who Entity
---@param seller Entity
---@param template Entity
---@return integer
function pet_shops.quote(who, seller, template)
  return purchase(who, seller, template):quote("CanBuyPet")
end

---@param who Entity
---@param template Entity
---@param nickname? string
---@return boolean, string?
function pet_shops.buy(who, template, nickname)
  local seller = select(2, pet_shops.on_sale(who))[template]
  if not seller or not who.is_player then return text.refuse("shop.unlisted") end
  local deed = purchase(who, seller, template)
  local allowed, reason = deed:permits({ type = "CanBuyPet", adjustable = { "price" } }, function()
    if #pets.of(who) >= world.effective("max_pets") then return text.refuse("pets.too_many") end
    if nickname then return pet_shops.check_name(who, nickname) end
    return true
  end)
  if not allowed then return false, reason end
  local price = deed:amount("price")
  local names = { item = template.name, price = money.text(price) }
  if money.held(who) < price then return text.refuse("buy.too_dear", names) end
  text.narrate(who, "buy", names)
  money.spend(who, price)
  deed.fields.pet = pets.give(who, template, nickname and world.capitalise(nickname))
  return deed:send({ type = "BuyPet" })
end

return pet_shops
