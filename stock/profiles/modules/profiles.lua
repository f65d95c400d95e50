-- What players say of themselves.
local contact = require("contact")
local roles = require("roles")
local text = require("text")

local profiles = {}

local MAX_LINE, MAX_DESCRIPTION = 60, 2000

---@param who Entity
---@param words string?
---@param most integer
---@return boolean, string?
local function check_words(who, words, most)
  if not words then return true end
  if (utf8.len(words) or #words) > most then
    return text.refuse("profile.too_long", { count = most })
  end
  return contact.may_speak(who)
end

-- `who` looks at each player only once somebody has had something to show.
local function note_use() world.record("stock profiles"):set("in_use", true) end

---@return boolean
function profiles.are_in_use() return world.record("stock profiles"):get("in_use", false) end

---@param who Entity
---@param title string?
---@return boolean, string?
function profiles.set_title(who, title)
  local allowed, reason = check_words(who, title, MAX_LINE)
  if not allowed then return false, reason end
  who:set("own_title", title)
  note_use()
  text.tell(who, title and "title.set" or "title.cleared", { name = profiles.heading(who, who) })
  return true
end

---@param who Entity
---@param description string?
---@return boolean, string?
function profiles.describe(who, description)
  local allowed, reason = check_words(who, description, MAX_DESCRIPTION)
  if not allowed then return false, reason end
  who:set("own_description", description)
  text.tell(who, description and "description.set" or "description.cleared")
  return true
end

---@param who Entity
---@param note string?
---@return boolean, string?
function profiles.go_away(who, note)
  local allowed, reason = check_words(who, note, MAX_LINE)
  if not allowed then return false, reason end
  who:set("away_note", note)
  roles.set(who, "away", true)
  note_use()
  text.tell(who, "afk.on")
  return true
end

---@param who Entity
function profiles.come_back(who)
  who:set("away_note", nil)
  roles.set(who, "away", false)
  text.tell(who, "afk.off")
end

---A player's own words, unless the reader ignores them or they are muted.
---@param who Entity
---@param attribute string
---@param reader Entity
---@return string?
function profiles.words(who, attribute, reader)
  local words = who:get(attribute)
  if not words or contact.ignores(reader, who) or not contact.may_speak(who) then return nil end
  return words
end

---The name, with any title, and a mark if the player is away.
---@param who Entity
---@param reader Entity
---@return string
function profiles.heading(who, reader)
  local title = profiles.words(who, "own_title", reader)
  local heading = who.name
  if title then
    local key = title:find("^,") and "title.joined" or "title.spaced"
    heading = world.message(key, { name = heading, title = title })
  end
  return who:has_logic("away") and world.message("afk.marked", { name = heading }) or heading
end

---@param who Entity
---@param reader Entity
function profiles.tell_if_away(who, reader)
  if not who:has_logic("away") then return end
  local note = profiles.words(who, "away_note", reader)
  text.tell(reader, note and "afk.noted" or "afk.away", { who = who, note = note })
end

return profiles
