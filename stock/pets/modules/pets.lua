-- Owning an NPC. While its owner is offline, a pet is only a note on the owner, so it costs nothing
-- and comes to no harm.
local equipment = require("equipment")
local fights = require("fights")
local following = require("following")
local lists = require("lists")
local roles = require("roles")
local text = require("text")
local vitals = require("vitals")

local pets = {}

pets.declares = {
  world = {
    { "max_pets", "integer", "The pets that one player may have", default = 1, min = 0, max = 10 },
  },
}

---With those that are dormant.
---@param who Entity
---@return Entity[]
local function owned(who)
  return lists.filter(who:get("own_pets", {}), function(pet)
    return pet.exists and pet:get("master") == who
  end)
end

---@param who Entity
---@return Entity[]
function pets.of(who)
  return lists.filter(owned(who), function(pet) return pet.room end)
end

---@param pet Entity
---@return Entity?
function pets.master(pet)
  return pet:has_logic("pet") and pet:get("master") or nil
end

---@param who Entity
---@param list Entity[]
local function set_pets(who, list)
  who:set("own_pets", list[1] and list)
  roles.set(who, "pet_owner", list[1] or who:get("kennel"))
end

---@param pet Entity
---@param nickname string?
function pets.rename(pet, nickname)
  if not nickname then return end
  local template = pet.template --[[@as Entity]]
  pet:set("nickname", nickname)
  pet.name = world.message("pets.named", { kind = template.name, name = nickname })
  pet.room_line = world.message("pets.room_line", { name = pet.name })
end

---@param who Entity
---@param template string|Entity
---@param nickname? string
---@return Entity pet
local function make(who, template, nickname)
  local spawn = { type = "SpawnCharacter", template = template, room = who.room, quietly = true }
  local pet = world.raise(spawn) --[[@as Entity]]
  pet:set("master", who)
  pet:set("xp", 0)
  pets.rename(pet, nickname)
  roles.set(pet, "pet", true)
  local list = owned(who)
  list[#list + 1] = pet
  set_pets(who, list)
  return pet
end

---Makes a pet beside its owner. It asks nobody, and costs nothing.
---@param who Entity
---@param template string|Entity
---@param nickname? string
---@return Entity pet
function pets.give(who, template, nickname)
  local pet = make(who, template, nickname)
  following.start(pet, who)
  return pet
end

---@param pet Entity
local function destroy(pet)
  fights.leave(pet)
  pet:set("leader", nil)
  world.raise({ type = "DestroyCharacter", character = pet })
end

---It leaves behind what it carried.
---@param who Entity
---@param pet Entity
function pets.dismiss(who, pet)
  text.narrate(who, "pets.dismiss", { pet = text.the(pet) })
  destroy(pet)
  set_pets(who, owned(who))
end

---Takes an absent player's pets out of the world. The player is given what they carried.
---@param who Entity
function pets.stow(who)
  local kennel = who:get("kennel", {})
  -- What is dormant cannot be handed over, so a pet that holds any stays.
  local leaving = lists.filter(pets.of(who), function(pet) return #pet.items == pet.item_count end)
  for _, pet in ipairs(leaving) do
    local load = {}
    for i, item in ipairs(pet.items) do
      local quantity, is_worn = item.quantity, item:has_logic("worn")
      local moved = world.raise({ type = "MoveItem", item = item, to = who })
      load[i] = { item = moved, quantity = quantity, is_worn = is_worn }
    end
    kennel[#kennel + 1] = {
      template = pet.template.key,
      nickname = pet:get("nickname"),
      hp = pet:get("hp"),
      max_hp = pet:get("max_hp"),
      load = load,
    }
    destroy(pet)
  end
  who:set("kennel", kennel[1] and kennel)
  set_pets(who, owned(who))
end

---@param who Entity
---@param note table From the kennel
local function restore(who, note)
  local pet = make(who, note.template, note.nickname)
  following.attach(pet, who)
  for _, item in ipairs(pet.items) do -- it had these once already
    world.raise({ type = "DestroyItem", item = item })
  end
  for _, part in ipairs(note.load) do
    local item = part.item
    if item and item.holder == who and item.quantity >= part.quantity then
      item = world.raise({ type = "MoveItem", item = item, quantity = part.quantity, to = pet })
      ---@cast item Entity
      if part.is_worn then equipment.wear(pet, item) end
    end
  end
  pet:set("max_hp", note.max_hp)
  pet:set("hp", note.hp)
  vitals.mend(pet)
  text.tell(who, "pets.back", { pet = text.the(pet) })
end

---Brings them back. One whose template is gone waits for it to return.
---@param who Entity
function pets.fetch(who)
  local waiting = lists.filter(who:get("kennel", {}), function(note)
    return not world.find("character template", note.template) or not pcall(restore, who, note)
  end)
  who:set("kennel", waiting[1] and waiting)
  set_pets(who, owned(who))
end

return pets
