local book = require("quest_book")
local questmasters = require("questmasters")
local quests = require("quests")
local rules = require("dg_rules")
local text = require("text")

---@type table<string, fun(who: Entity, number: integer?): boolean?, string?>
local forms = {}

function forms.list(who, number)
  local master, keys = questmasters.offers(who)
  if not master then return text.refuse("questmaster.none") end
  if number and not keys[number] then return text.refuse("questmaster.which") end
  if number then return who:tell(book[keys[number]].description or book[keys[number]].name) end
  text.tell(who, "questmaster.heading", { who = text.the(master) })
  for i, key in ipairs(keys) do
    local is_done = who:get({ "quests", key, "state" }) == "done" and not book[key].repeatable
    local line = { number = i, quest = book[key].name, step = book[key].steps[1].text }
    text.tell(who, is_done and "questmaster.line_done" or "questmaster.line", line)
  end
end

function forms.join(who, number)
  local master, keys = questmasters.offers(who)
  if not master then return text.refuse("questmaster.none") end
  if not keys[number] then return text.refuse("questmaster.which") end
  return questmasters.join(who, keys[number])
end

function forms.leave(who)
  local key = questmasters.current(who)
  if not key then return text.refuse("questmaster.idle") end
  return quests.abandon(who, key)
end

function forms.progress(who)
  world.raise({ type = "Command", who = who, content = "quests" })
  local left = who:remaining("quest")
  if left then text.tell(who, "questmaster.time", { count = math.ceil(left / rules.HOUR) }) end
  text.tell(who, "questmaster.total", { count = who:get({ "circle", "quest_points" }, 0) })
end

forms.history = forms.progress

---@type Command
return {
  usage = "quest list [NUMBER] | join NUMBER | leave | progress | history",
  run = function(who, line)
    local word, number = world.fold(line):match("^(%a*)%s*(%d*)")
    for _, name in ipairs({ "progress", "list", "join", "leave", "history" }) do
      if name:sub(1, #word) == word then
        return forms[name](who, math.tointeger(tonumber(number)))
      end
    end
    return text.refuse("questmaster.usage")
  end,
}
