-- What players tell the builders. The server keeps the tickets, and `reports` lists them.
local Deed = require("deed")
local text = require("text")

local MAX_TEXT = 1000

---@param who Entity
---@param content string
---@param call Call
---@return boolean, string?
local function file(who, content, call)
  if #content > MAX_TEXT then return text.refuse("feedback.too_long", { size = MAX_TEXT }) end
  local deed = Deed.new({ who = who, kind = call.name, content = content }, who)
  local allowed, reason = deed:ask({ type = "CanReport" })
  if allowed then
    allowed, reason = who:file_report(call.name, content)
  end
  if not allowed then return false, reason end
  text.tell(who, "feedback.thanks")
  return deed:send({ type = "Report" })
end

---@type Command[]
return {
  { name = "bug", syntax = "TEXT", run = file },
  { name = "typo", syntax = "TEXT", run = file },
  { name = "idea", syntax = "TEXT", run = file },
}
