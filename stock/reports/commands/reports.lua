-- What players tell the builders. Each report is an attribute of one record, named by its number.
local Deed = require("deed")
local staff = require("staff")
local text = require("text")

local MAX_OPEN = 1000
local MAX_OPEN_EACH = 20
local MAX_TEXT = 1000
local MAX_LISTED = 50

---@class Report
---@field number integer
---@field kind string
---@field who string
---@field account_id? integer
---@field room string
---@field date string
---@field text string

---@return Report[]
local function open_reports()
  local reports = {}
  for _, report in pairs(world.record("reports").attributes) do
    if type(report) == "table" then reports[#reports + 1] = report end
  end
  table.sort(reports, function(a, b)
    return a.number < b.number
  end)
  return reports
end

---@param who Entity
---@param content string
---@return boolean, string?
local function check_room_for(who, content)
  if #content > MAX_TEXT then return text.refuse("feedback.too_long", { size = MAX_TEXT }) end
  local reports, own = open_reports(), 0
  for _, report in ipairs(reports) do
    if report.account_id == who.account_id then own = own + 1 end
  end
  if #reports >= MAX_OPEN or own >= MAX_OPEN_EACH then return text.refuse("feedback.too_many") end
  return true
end

---@param who Entity
---@param content string
---@param call Call
---@return boolean, string?
local function file(who, content, call)
  local room = who.room.key
  local deed = Deed.new({ who = who, kind = call.name, content = content }, who)
  local allowed, reason = check_room_for(who, content)
  if allowed then
    allowed, reason = deed:ask({ type = "CanReport" })
  end
  if not allowed then return false, reason end
  local record = world.record("reports")
  local report =
    { kind = call.name, who = who.name, room = room, date = world.date(), text = content }
  report.account_id = who.account_id
  report.number = record:add("last", 1)
  record:set(tostring(report.number), report)
  text.tell(who, "feedback.thanks")
  world.tell(world.message("feedback.line", report), { to = staff.online("builder") })
  return deed:send({ type = "Report" })
end

---@param who Entity
local function list(who)
  local reports = open_reports()
  if not reports[1] then text.tell(who, "feedback.none") end
  for i = 1, math.min(#reports, MAX_LISTED) do
    text.tell(who, "feedback.line", reports[i])
  end
  if #reports > MAX_LISTED then
    text.tell(who, "feedback.more", { count = #reports - MAX_LISTED })
  end
end

---@param who Entity
---@param call Call
---@return boolean?, string?
local function close(who, _, call)
  local record, key = world.record("reports"), tostring(call.quantity)
  if not record:get(key) then return text.refuse("feedback.unknown") end
  record:set(key, nil)
  text.tell(who, "feedback.closed", { number = key })
end

---@type Command[]
return {
  { name = "bug", syntax = "TEXT", run = file },
  { name = "typo", syntax = "TEXT", run = file },
  { name = "idea", syntax = "TEXT", run = file },
  { name = "reports", syntax = "", level = "builder", run = list },
  {
    name = "reports",
    syntax = "done [N]",
    usage = "reports done N",
    help = world.message("help.reports_done"),
    level = "builder",
    run = close,
  },
}
