-- The commands of mobs, objects and rooms. A script writes one with its owner's letter in front, as
-- in `mecho`, or as a variable that supplies the letter, as in %echo%.
local combat = require("combat")
local echo = require("dg_echo")
local fights = require("fights")
local find = require("dg_find")
local following = require("following")
local lists = require("lists")
local rules = require("dg_rules")
local text = require("dg_text")
local things = require("dg_things")

local commands = {}

---@type table<string, DgCommand>
local all = setmetatable({}, { __index = things })

local OWNERS = { character = "mob", item = "object", room = "room" }
-- A short word means the first that starts with it.
local NAMES = {
  mob = " masound mkill mjunk mdamage mdoor mecho mrecho mechoaround msend mload mpurge mgoto mat"
    .. " mteleport mforce mhunt mremember mforget mtransform mzoneecho mfollow mlog mmove",
  object = " oasound oat odoor odamage oecho oechoaround oforce oload opurge orecho osend osetval"
    .. " oteleport otimer otransform ozoneecho omove olog",
  room = " wasound wdoor wecho wechoaround wforce wload wpurge wrecho wsend wteleport wzoneecho"
    .. " wdamage wat wmove wlog",
}

---@param owner "mob"|"object"|"room"
---@param word string
---@return DgCommand?
function commands.find(owner, word)
  local names = NAMES[owner]
  -- A mob has the players' commands too, so it must write these in full.
  local at = (names .. " "):find(" " .. word .. (owner == "mob" and " " or ""), 1, true)
  return at and all[names:match("^%a+", at + 2)]
end

---@param word string
---@return string
local function missing(word)
  return ('there is no "%s"'):format(word)
end

---A command that takes someone, and then the rest of the line.
---@param is_near boolean
---@param act fun(self: Entity, who: Entity, rest: string): string?
---@return DgCommand
local function aimed(is_near, act)
  return function(run, line)
    local word, rest = text.split(line)
    local who = find.character(run, word, is_near and run.self.kind == "character")
    if not who then return missing(word) end
    return act(run.self, who, rest)
  end
end

---Has a character type a line. Commands know things by name, not by DG's references.
---@param who Entity
---@param line string
function commands.type(who, line)
  line = line:gsub("}%d+", function(reference)
    local thing = find.referred(reference)
    return thing and (thing.is_player and thing.name or thing:reference())
  end)
  line = text.as_typed(world.plain(line))
  if not who.is_player and require("triggers").command(who, line) then return end
  world.try({ type = "Command", who = who, content = rules.translate(line) })
end

---@param run DgRun
---@param line string
---@return string? complaint
function commands.perform(run, line)
  local word, rest = text.split(line)
  if word == "" then return end
  local self = run.self
  local command = commands.find(OWNERS[self.kind], word)
  if command then return command(run, rest) end
  if self.kind == "character" then return commands.type(self, line) end
  return ('%ss have no command "%s"'):format(OWNERS[self.kind], word)
end

-- Telling

function all.log(run, line) world.log(("trigger %d: %s"):format(run.trigger.vnum, line)) end

---@param run DgRun
---@param room Entity?
---@param line string
local function echo_in(run, room, line)
  if run.self.kind ~= "room" then return echo.to(find.people(room), line) end
  line = world.capitalise(line)
  echo.plainly(lists.filter(find.people(room), rules.is_awake), line)
  require("triggers").act(room, line, {})
end

function all.echo(run, line) echo_in(run, find.here(run), line) end

function all.asound(run, line)
  local room = find.here(run)
  for _, exit in ipairs(room and room.exits or {}) do
    if exit.to ~= room then echo_in(run, exit.to, line) end
  end
end

all.send = aimed(true, function(_, who, said) echo.to({ who }, said) end)
all.echoaround = aimed(true, function(_, who, said) echo.to(find.people(who.room), said, who) end)

---@param line string
---@param is_there fun(room: Entity): boolean
local function echo_afar(line, is_there)
  local readers = lists.filter(world.list("online"), function(who)
    return who.room and is_there(who.room) and rules.is_awake(who)
  end)
  echo.plainly(readers, line)
end

function all.zoneecho(run, line)
  local vnum, said = text.split(line)
  local room = rules.find("room", text.number(vnum))
  if not room then return ('there is no room "%s"'):format(vnum) end
  local region = room.region
  echo_afar(said, function(other) return other.region == region end)
end

function all.recho(_, line)
  local first, last, said = line:match("^(%d+) +(%d+) +(.+)")
  if not first then return "expected two rooms' numbers, and a text" end
  echo_afar(said, function(room)
    return rules.vnum(room) >= text.number(first) and rules.vnum(room) <= text.number(last)
  end)
end

-- Moving

---Nobody is shown anything, but those in the new room react as to any newcomer.
---@param who Entity
---@param room Entity
local function teleport(who, room)
  local from = who.room
  if not from or not rules.is_target(who) then return end
  fights.leave(who)
  if not world.try({ type = "MoveCharacter", who = who, room = room }) then return end
  local move = { who = who, from = from, to = room, room = from, region = from.region }
  ---@param kind string
  ---@param parties Entity[]
  local function send(kind, parties)
    move.type, move.data = kind, "teleport"
    for _, party in ipairs(parties) do
      if who.room == room then party:react(move) end
    end
  end
  local is_far = from.region ~= room.region
  if is_far then send("LeaveRegion", { from.region, who }) end
  move.room, move.region = room, room.region
  if is_far then send("EnterRegion", { room.region, who }) end
  require("triggers").first(room, "enter", { actor = who, direction = "none" })
  send("EnterRoom", { room, table.unpack(room.characters) })
end

function all.teleport(run, line)
  local word, where = text.split(line)
  local room = find.room(run, (text.split(where)))
  if not room then return ('there is no room "%s"'):format(where) end
  local travellers = word == "all" and find.people(find.here(run)) or { find.character(run, word) }
  if not travellers[1] and word ~= "all" then return missing(word) end
  for _, who in ipairs(travellers) do
    teleport(who, room)
  end
end

all["goto"] = function(run, line)
  local room = find.room(run, (text.split(line)))
  if not room then return ('there is no room "%s"'):format(line) end
  teleport(run.self, room)
end

function all.at(run, line)
  local word, rest = text.split(line)
  local self, room = run.self, find.room(run, word)
  if not room then return ('there is no room "%s"'):format(word) end
  local home = self.room
  local complaint
  if self.kind == "character" then
    world.try({ type = "MoveCharacter", who = self, room = room })
    complaint = commands.perform(run, rest)
    if self.room == room then world.try({ type = "MoveCharacter", who = self, room = home }) end
  else
    local place = run.place
    run.place = room
    complaint = commands.perform(run, rest)
    run.place = place
  end
  return complaint
end

function all.move(run, line)
  local self = run.self
  if self.kind == "character" then return "a mob moves with mgoto" end
  local word, where = "self", line
  if self.kind == "room" then word, where = text.split(line) end
  local room = find.room(run, (text.split(where)))
  if not room then return ('there is no room "%s"'):format(where) end
  local moved = word == "all" and find.contents(find.here(run)) or { find.object(run, word) }
  if not moved[1] and word ~= "all" then return missing(word) end
  for _, item in ipairs(moved) do
    world.try({ type = "MoveItem", item = item, to = room })
  end
end

-- Dealing with others

function all.force(run, line)
  local word, order = text.split(line)
  local self = run.self
  local is_mob = self.kind == "character"
  local forced = { find.character(run, word, is_mob) }
  if word == "all" then
    forced = lists.filter(find.people(find.here(run)), function(who)
      return not is_mob or who.is_player and who:effective("level") < self:effective("level")
    end)
  elseif not forced[1] then
    return missing(word)
  end
  for _, who in ipairs(forced) do
    if who ~= self and who.room and rules.is_target(who) then commands.type(who, order) end
  end
end

all.damage = aimed(true, function(_, who, amount)
  if rules.is_target(who) then rules.damage(who, text.number(amount)) end
end)

all.kill = aimed(true, function(self, who)
  if rules.is_target(who) and not fights.opponent(self) then combat.attack(self, who) end
end)

all.follow = aimed(true, function(self, who)
  if who == self then following.stop(self) else following.start(self, who) end
end)

all.hunt = aimed(false, function(self, who)
  if not fights.opponent(self) then self:after(1, { type = "Hunt", prey = who }, "Hunt") end
end)

all.remember = aimed(false, function(self, who, line) self:set({ "remembers", who.id }, line) end)
all.forget = aimed(false, function(self, who) self:set({ "remembers", who.id }, nil) end)

return commands
