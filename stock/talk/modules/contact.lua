-- The one gate for what a player does to another: ignoring, mutes and freezes.
local text = require("text")

local contact = {}

---@alias Contact
---| "words" A text of the player's own, such as a letter
---| "deed" Something unasked, such as a gift or an invitation
---| "agreed" Something that the other has asked for or accepted

---@param who Entity
---@param other Entity
---@return boolean
function contact.ignores(who, other)
  local id = other.account_id
  return id ~= nil and who:get({ "ignored", id }) ~= nil and not other:has_level("moderator")
end

---Refuses if either ignores the other.
---@param who Entity
---@param other Entity
---@return boolean, string?
function contact.check_ignoring(who, other)
  if contact.ignores(other, who) then return text.refuse("ignore.refused", { who = other }) end
  if contact.ignores(who, other) then return text.refuse("ignore.own", { who = other }) end
  return true
end

---For a text that has no one receiver, such as a title.
---@param who Entity
---@return boolean, string?
function contact.may_speak(who)
  local is_muted, reason = who:is_restricted("speech")
  return not is_muted, reason
end

---@param who Entity
---@param other Entity Who may be offline
---@param kind Contact
---@return boolean, string?
function contact.allows(who, other, kind)
  if who == other or not who.is_player then return true end
  local is_barred, reason = who:is_restricted("play")
  if is_barred then return false, reason end
  if not other.is_player and kind ~= "words" then return true end
  local are_grouped = who:get("group") and who:get("group") == other:get("group")
  if kind == "words" or kind == "deed" and not are_grouped then
    is_barred, reason = who:is_restricted("speech")
    if is_barred then return false, reason end
  end
  if kind ~= "words" and other:is_restricted("play") then
    return text.refuse("contact.unable", { who = other })
  end
  local allowed, why = contact.check_ignoring(who, other)
  if not allowed then return false, why end
  return other:query({ type = "CanContact", who = who, other = other, kind = kind })
end

---For what the other answers by naming the one who asks, such as an invitation.
---@param who Entity
---@param other Entity
---@return boolean, string?
function contact.may_invite(who, other)
  local allowed, reason = contact.allows(who, other, "deed")
  if not allowed or other:can_see(who) then return allowed, reason end
  return text.refuse("contact.unseen", { who = other })
end

return contact
