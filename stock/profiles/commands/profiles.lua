local profiles = require("profiles")
local text = require("text")

---@param words string
---@return string?
local function unless_none(words) return world.fold(words) ~= "none" and words or nil end

---@param who Entity
---@param words string
---@return boolean?, string?
local function title(who, words)
  if words ~= "" then return profiles.set_title(who, unless_none(words)) end
  text.tell(who, "title.shown", { name = profiles.heading(who, who) })
end

---@param who Entity
---@param words string
---@return boolean?, string?
local function description(who, words)
  if words ~= "" then return profiles.describe(who, unless_none(words)) end
  local heading = world.message("description.heading")
  return who:edit(heading, who:get("own_description"), { type = "SelfDescribed" })
end

---To a builder, `describe` is another command.
---@param who Entity
---@param words string
---@return boolean?, string?
local function describe(who, words)
  local subject, rest = words:match("^(%S*)%s*(.*)$")
  if subject == "me" or subject == "self" then return description(who, rest) end
  return text.refuse("command.level", { verb = "describe", level = "builder" })
end

---@param who Entity
---@param note string
---@return boolean?, string?
local function afk(who, note)
  if note == "" and who:has_logic("away") then return profiles.come_back(who) end
  return profiles.go_away(who, note ~= "" and note or nil)
end

---@param who Entity
---@param name string
---@return boolean?, string?
local function finger(who, name)
  local other = (name == "" or world.fold(name) == "me") and who or world.find("player", name)
  if not other then return text.refuse("ignore.unknown") end
  local facts = { name = profiles.heading(other, who), level = other:effective("level") }
  text.tell(who, other:get("hp") and "finger.level" or "finger.name", facts)
  local written = profiles.words(other, "own_description", who)
  if written then who:tell(written) end
  local seen_at = other:get("last_seen_at")
  if other.online and other:query({ type = "CanSee", who = who, entity = other }) then
    text.tell(who, "finger.online")
    profiles.tell_if_away(other, who)
  else
    text.tell(who, seen_at and "finger.seen" or "finger.offline", { date = world.date(seen_at) })
  end
end

---Lists those with a title or away, above the server's own list.
---@param who Entity
---@return "pass"
local function list_titled(who)
  if not profiles.are_in_use() then return "pass" end
  local lines = {}
  for _, other in ipairs(world.list("online")) do
    local is_marked = other:get("own_title") or other:has_logic("away")
    if is_marked and other:query({ type = "CanSee", who = who, entity = other }) then
      local heading = profiles.heading(other, who)
      if heading ~= other.name then lines[#lines + 1] = heading end
    end
  end
  if lines[1] then who:tell(table.concat(lines, "\n")) end
  return "pass"
end

---@type Command[]
return {
  {
    name = "title",
    yields = true,
    syntax = "[TEXT]",
    usage = "title [TEXT|none]",
    example = "title the Bold",
    run = title,
  },
  {
    name = "description",
    aliases = { "desc" },
    yields = true,
    syntax = "[TEXT]",
    usage = "description [TEXT|none]",
    run = description,
  },
  {
    name = "describe",
    yields = true,
    unlisted = true,
    help = world.message("help.description"),
    run = describe,
  },
  { name = "afk", yields = true, in_full = true, syntax = "[TEXT]", run = afk },
  { name = "finger", aliases = { "whois" }, yields = true, syntax = "[NAME]", run = finger },
  { name = "who", syntax = "", unlisted = true, run = list_titled },
}
