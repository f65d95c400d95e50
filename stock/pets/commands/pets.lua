local lists = require("lists")
local money = require("money")
local orders = require("orders")
local pet_shops = require("pet_shops")
local pets = require("pets")
local shops = require("shops")
local text = require("text")
local vitals = require("vitals")

---@param who Entity
---@return "pass"?
local function list(who)
  local templates, sellers = pet_shops.on_sale(who)
  if not templates[1] then return "pass" end
  text.tell(who, "pets.for_sale")
  local line = shops.keeper(who) and "pets.ware" or "pets.numbered_ware" -- a keeper has the numbers
  for number, template in ipairs(templates) do
    local price = money.text(pet_shops.quote(who, sellers[template], template))
    text.tell(who, line, { name = template.name, price = price, number = number })
  end
  if who:has_screen() then who:open_window("pet_shop") end
  return shops.keeper(who) and "pass" or nil
end

---"dog", "dog Rex" or "dog named Rex". A keeper's "dog biscuit" is not a dog named Biscuit.
---@param who Entity
---@param words string
---@return any?, string?
local function buy(who, words)
  local templates, wares = pet_shops.on_sale(who), {}
  if not templates[1] or words == "" then return "pass" end
  local number, name = words:match("^#(%d+) *(%S*)$")
  local numbered = number and not shops.keeper(who) and templates[tonumber(number)]
  if numbered then return pet_shops.buy(who, numbered, name ~= "" and name or nil) end
  for _, keeper in ipairs(shops.keepers(who)) do
    for _, ware in ipairs(shops.wares(keeper)) do
      wares[#wares + 1] = ware.item
    end
  end
  local found, wants_all = who:match(words, table.move(templates, 1, #templates, #wares + 1, wares))
  if wants_all then return text.refuse("buy.all") end
  if found[1] and not lists.has(templates, found[1]) then return "pass" end
  if found[1] then return pet_shops.buy(who, found[1]) end
  local kind, nickname = words:gsub(" named ", " "):match("^(.+) (%S+)$")
  local template = kind and who:match(kind, templates)[1]
  if template then return pet_shops.buy(who, template, nickname) end
  if shops.keeper(who) then return "pass" end
  return text.refuse("shop.unlisted")
end

---@param who Entity
---@param call Call
---@return boolean?, string?
local function order(who, _, call)
  local followers = orders.obedient(who)
  if not lists.has({ "all", "followers", "pet", "pets" }, world.fold(call[1])) then
    followers = { who:match(call[1], followers)[1] }
  end
  if not followers[1] then return text.refuse("pets.none_here") end
  for _, follower in ipairs(followers) do
    local is_done, reason = orders.give(who, follower, (call[2]:gsub("^to ", "")))
    if not is_done and reason then who:tell(reason) end
  end
end

---@param who Entity
---@return boolean?, string?
local function show(who)
  local own = pets.of(who)
  if not own[1] then return text.refuse("pets.none") end
  for _, pet in ipairs(own) do
    local hp, most = vitals.settle(pet)
    local names = { name = pet.name, room = pet.room.name, hp = hp, max_hp = most }
    text.tell(who, vitals.is_mortal(pet) and "pets.line" or "pets.plain_line", names)
  end
end

---@param act fun(who: Entity, pet: Entity, call: Call): boolean?, string?
---@return fun(who: Entity, words: string, call: Call): boolean?, string?
local function on_pet(act)
  return function(who, _, call)
    local pet, reason = who:choose("PET", pets.of(who), "pets.no_such")
    if not pet then return false, reason end
    return act(who, pet, call)
  end
end

local nickname = on_pet(function(who, pet, call)
  local allowed, reason = pet_shops.check_name(who, call[2])
  if not allowed then return false, reason end
  pets.rename(pet, world.capitalise(call[2]))
  text.tell(who, "pets.renamed", { name = pet.name })
end)

local OWN_PET = {
  PET = {
    "characters",
    costly = true,
    applies = function(who, other) return pets.master(other) == who end,
  },
}

---@type Command[]
return {
  { name = "list", syntax = "", unlisted = true, run = list },
  { name = "buy", unlisted = true, run = buy },
  { name = "order", syntax = "PET COMMAND", example = "order dog kill rat", run = order },
  { name = "pets", syntax = "", run = show },
  { name = "nickname", syntax = "PET NAME", acts_on = OWN_PET, run = nickname },
  {
    name = "dismiss",
    syntax = "PET",
    in_full = true,
    acts_on = OWN_PET,
    run = on_pet(function(who, pet) return pets.dismiss(who, pet) end),
  },
}
