local abilities = require("abilities")
local book = require("ability_book")
local classes = require("classes")
local combat = require("combat")
local devices = require("devices")
local lists = require("lists")
local text = require("text")
local training = require("training")

---"rat" for "at rat"
---@param words string
---@return string
local function aim(words)
  return words:match("^on (.+)") or words:match("^at (.+)") or words
end

---@param who Entity
---@param line string
---@return boolean, string?
local function cast(who, line)
  local key, rest = book.parse(line, training.known(who))
  local exact, after = book.parse(line, book.keys)
  if not key or exact and #after < #rest then
    key, rest = exact, after
  end
  if not key then return text.refuse("ability.no_such") end
  return abilities.use(who, key, aim(rest))
end

---@param who Entity
local function list(who)
  local usable = abilities.usable(who)
  if not usable[1] then text.tell(who, "ability.list.none") end
  for _, ability in ipairs(usable) do
    local notes = { world.message("ability.list.skill", { skill = ability.skill }) }
    notes[#notes + 1] = ability.cost ~= "" and ability.cost or nil
    if ability.remaining > 0 then
      local time = text.duration(ability.remaining)
      notes[#notes + 1] = world.message("ability.list.cooling", { time = time })
    end
    text.tell(who, "ability.list.line", { command = ability.command, notes = text.join(notes) })
  end
  local waiting = {}
  for _, key in ipairs(book.keys) do
    local level = training.skill(who, key) == 0 and training.level_for(who, key)
    waiting[#waiting + 1] = level and { ability = book.name(key), level = level, key = key } or nil
  end
  table.sort(waiting, function(a, b)
    return a.level < b.level or a.level == b.level and a.key < b.key
  end)
  for _, each in ipairs(waiting) do
    local is_open = training.is_open(who, each.key)
    text.tell(who, is_open and "ability.list.unlearnt" or "ability.list.later", each)
  end
  text.tell(who, "practice.left", { count = who:effective("practices") })
end

---@param who Entity
---@param words string
---@return boolean?, string?
local function practise(who, words)
  if words == "" then
    local trainer = who:has_screen() and training.trainer(who)
    if trainer then return who:open_window("training", trainer) end
    return list(who)
  end
  local open = lists.filter(book.keys, function(key)
    return training.is_open(who, key)
  end)
  local key = book.parse(words, open) or book.parse(words, book.keys)
  if not key then return text.refuse("ability.no_such") end
  local trainer = training.trainer(who, key)
  if not trainer then return text.refuse("practice.no_trainer") end
  return training.practise(who, trainer, key)
end

---@param who Entity
---@param words string
---@return "pass"?
local function help(who, words)
  local key = book.find(words, book.keys)
  if not key or world.fold(book.name(key)) ~= world.fold(words) then return "pass" end
  local ability, cost = book.abilities[key], abilities.cost_text(abilities.cost(who, key))
  local command = ability.command or ("cast " .. book.name(key))
  text.tell(who, "ability.help.usage", { command = command })
  if ability.about then who:tell(ability.about) end
  if cost ~= "" then text.tell(who, "ability.help.cost", { cost = cost }) end
  if ability.cooldown then
    local time = text.duration(world.seconds(ability.cooldown))
    text.tell(who, "ability.help.cooldown", { time = time })
  end
end

---Reads `wand of fire rat` or `wand at rat`: the longest start that names a device.
---@param who Entity
---@param line string
---@return Entity? item
---@return string? aim
local function find_device(who, line)
  local held = lists.filter(who.items, function(item)
    return item:get("device")
  end)
  local name = line:match("^(.-) at ") or line:match("^(.-) on ") or line
  while name do
    local item = who:match(name, held)[1]
    if item then return item, aim(line:sub(#name + 2)) end
    name = name:match("^(.+) %S*$")
  end
end

---@param name string
---@param device? string The kind that menus offer it for
---@return Command
local function device_command(name, device)
  local function applies(_, item)
    return device ~= nil and item:get("device") == device
  end
  return {
    name = name,
    syntax = "ITEM",
    usage = name .. " ITEM [TARGET]",
    acts_on = { ITEM = { "carried", applies = applies } },
    unlisted = name == "use",
    run = function(who, line)
      local item, words = find_device(who, line)
      if item then return devices.use(who, item, words) end
      if name == "use" then return "pass" end
      return text.refuse("device.none")
    end,
  }
end

---The one of that name, or else the only one whose name begins so.
---@param choices {key: string, name: string}[]
---@param wanted string
---@return {key: string, name: string}?
local function choice_named(choices, wanted)
  local begun = {}
  for _, choice in ipairs(choices) do
    local name = world.fold(choice.name)
    if name == wanted then return choice end
    begun[#begun + 1] = name:sub(1, #wanted) == wanted and choice or nil
  end
  return not begun[2] and begun[1] or nil
end

---@param calling Calling
---@return Command
local function calling_command(calling)
  return {
    name = calling,
    syntax = "[NAME]",
    run = function(who, words)
      local choices = classes.choices(calling)
      local chosen = words ~= "" and choice_named(choices, world.fold(words))
      if chosen then return classes.choose(who, calling, chosen.key) end
      if words ~= "" then text.tell(who, "calling.no_such." .. calling) end
      local line = classes.of(who, calling) and "calling.line" or "calling.offer"
      for _, choice in ipairs(choices) do
        text.tell(who, line, { name = choice.name, about = choice.about or "", calling = calling })
      end
      if not classes.of(who, calling) then return text.tell(who, "calling.missing." .. calling) end
      local name = classes.name(calling, who:get(calling))
      text.tell(who, "calling.joined." .. calling, { name = name })
    end,
  }
end

---Whether a moderator names a player whom they could not attack, and so means the server's `kick`.
---@param who Entity
---@param words string
---@return boolean
local function is_expulsion(who, words)
  local name = who:has_level("moderator") and words:match("^%S+")
  local player = name and world.find("player", name)
  if not player then return false end
  return player.room ~= who.room or name ~= words or not combat.check_target(who, player)
end

---@param key string
---@return Command
local function skill_command(key)
  local ability = book.abilities[key]
  local kind = not ability.area and lists.of(ability.target)[1]
  local is_for_character = kind == "enemy" or kind == "ally"
  local function applies(who, thing)
    if training.skill(who, key) == 0 then return false end
    if kind == "lock" then return thing:get("locked") end
    return kind == "ally" or combat.check_target(who, thing)
  end
  local places = is_for_character and { "characters", applies = applies }
    or kind == "lock" and { "exits", "carried", "items", applies = applies }
  return {
    name = ability.command,
    syntax = "[TARGET]",
    help = ability.about or book.name(key),
    acts_on = places and { TARGET = places } or nil,
    run = function(who, words)
      if ability.command == "pick" and (" " .. words .. " "):find(" up ") then return "pass" end
      if ability.command == "kick" and is_expulsion(who, words) then return "pass" end
      local chosen = is_for_character and words ~= "" and who:choose("TARGET")
      return abilities.use(who, key, chosen or aim(words))
    end,
  }
end

---@type Command[]
local commands = {
  {
    name = "cast",
    short = { "c" },
    syntax = "SPELL",
    usage = "cast SPELL [TARGET]",
    acts_on = { SPELL = { "elsewhere" } },
    run = cast,
  },
  { name = "abilities", aliases = { "spells", "skills" }, syntax = "", run = list },
  {
    name = "practice",
    aliases = { "practise" },
    short = { "pra" },
    syntax = "[ABILITY]",
    run = practise,
  },
  { name = "help", aliases = { "?" }, syntax = "TOPIC", unlisted = true, run = help },
  device_command("recite", "scroll"),
  device_command("zap", "wand"),
  device_command("brandish", "staff"),
  device_command("use"),
}

for _, calling in ipairs(classes.callings) do
  if classes.choices(calling)[1] then commands[#commands + 1] = calling_command(calling) end
end

for _, key in ipairs(book.keys) do
  if book.abilities[key].command then commands[#commands + 1] = skill_command(key) end
end

return commands
