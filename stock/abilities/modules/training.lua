-- Who knows an ability, how well, and getting better at it.
local Deed = require("deed")
local book = require("ability_book")
local classes = require("classes")
local lists = require("lists")
local money = require("money")
local text = require("text")

local training = {}

local function per_cent(name, meaning, default)
  return { name, "integer", meaning, default = default, min = 0, max = 100 }
end

training.declares = {
  character = {
    {
      "abilities",
      "map of integer",
      "Its skill in each ability, in per cent. It can use these whatever its class",
      keys = "data/abilities",
      min = 0,
      max = 100,
    },
  },
  world = {
    per_cent("first_skill", "The skill in a new ability. With 0, all must be practised first", 70),
    per_cent("practice_gain", "What one practice adds to a skill", 15),
    per_cent("best_skill", "The most that practice can reach", 100),
  },
}

---The level at which it gets an ability, or nil if it never does.
---@param who Entity
---@param key string
---@return integer?
function training.level_for(who, key)
  local lowest = book.abilities[key].level
  for _, calling in ipairs(classes.callings) do
    local kind = classes.of(who, calling)
    local level = kind and kind.abilities and kind.abilities[key]
    if level then lowest = math.min(level, lowest or level) end
  end
  return lowest
end

---Whether it knows the ability, or could learn it now.
---@param who Entity
---@param key string
---@return boolean
function training.is_open(who, key)
  return who:get({ "abilities", key }, 0) > 0
    or who:effective("level") >= (training.level_for(who, key) or math.huge)
end

---Its chance of success, in per cent. With 0 it cannot try.
---@param who Entity
---@param key string
---@return integer
function training.skill(who, key)
  local ability, skill = book.abilities[key], who:get({ "abilities", key }, 0)
  if skill == 0 and training.is_open(who, key) then
    skill = not who.is_player and 100 or ability.taught and 0 or world.effective("first_skill")
  end
  return skill > 0 and ability.sure and 100 or skill
end

---@param who Entity
---@return string[] keys
function training.known(who)
  return lists.filter(book.keys, function(key)
    return training.skill(who, key) > 0
  end)
end

---Its skill after one more practice.
---@param who Entity
---@param key string
---@return integer
function training.improved(who, key)
  local skill = training.skill(who, key)
  local better = math.max(skill + world.effective("practice_gain"), world.effective("first_skill"))
  return math.min(better, world.effective("best_skill"))
end

---@param trainer Entity
---@param who Entity
---@param key string
---@return boolean
function training.teaches(trainer, who, key)
  local taught, pupils = trainer:get("teaches"), trainer:get("pupils")
  return (not taught or lists.has(lists.of(taught), key))
    and (not pupils or lists.has(lists.of(pupils), who:get("class")))
end

---A trainer in its room: one who teaches it this, if there is one.
---@param who Entity
---@param key? string
---@return Entity?
function training.trainer(who, key)
  local first
  for _, other in ipairs(who.room.characters) do
    if other:has_logic("trainer") and who:can_see(other) then
      if key and training.teaches(other, who, key) then return other end
      first = first or other
    end
  end
  return first
end

---@param who Entity
---@param trainer Entity
---@param key string
---@return boolean, string?
function training.check(who, trainer, key)
  local words = { ability = book.name(key), name = text.the(trainer) }
  if trainer.room ~= who.room then return text.refuse("practice.no_trainer") end
  if not training.is_open(who, key) then return text.refuse("practice.closed", words) end
  if not training.teaches(trainer, who, key) then return text.refuse("practice.untaught", words) end
  if training.improved(who, key) <= training.skill(who, key) then
    return text.refuse("practice.mastered", words)
  end
  if who:effective("practices") < 1 then return text.refuse("practice.none_left") end
  local fee = trainer:effective("fee") or 0
  if money.held(who) < fee then return text.refuse("practice.fee", { fee = money.text(fee) }) end
  return true
end

---@param who Entity
---@param trainer Entity
---@param key string
---@return boolean, string?
function training.practise(who, trainer, key)
  local deed = Deed.new({ who = who, trainer = trainer, ability = key }, trainer, who)
  local allowed, reason = deed:permits({ type = "CanPractise" }, function()
    return training.check(who, trainer, key)
  end)
  if not allowed then return false, reason end
  local fee = trainer:effective("fee") or 0
  if fee > 0 then
    money.pay(who, trainer, fee)
    text.tell(who, "practice.paid", { fee = money.text(fee) })
  end
  who:add("practices", -1)
  who:set({ "abilities", key }, training.improved(who, key))
  local words = { ability = book.name(key), skill = training.skill(who, key) }
  text.narrate(who, "practice", words, trainer)
  return deed:send({ type = "Practise" })
end

---@param who Entity
function training.advance(who)
  for _, calling in ipairs(classes.callings) do
    who:add("practices", classes.practices(who, calling))
  end
  for _, key in ipairs(book.keys) do
    if training.level_for(who, key) == who:effective("level") then
      local news = training.skill(who, key) > 0 and "ability.gained" or "ability.opened"
      text.tell(who, news, { ability = book.name(key) })
    end
  end
end

return training
