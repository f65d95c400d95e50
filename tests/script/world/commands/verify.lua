-- `verify NAME` runs one check of the API, and `verify` lists them.
local checks = {}

local function same(got, wanted)
  if got ~= wanted then error(("got %s, wanted %s"):format(tostring(got), tostring(wanted)), 2) end
end

local function fails(part, action, ...)
  local ok, message = pcall(action, ...)
  if ok or not message:find(part, 1, true) then error("wrong error: " .. tostring(message), 2) end
end

local function spawn(template, to, quantity)
  return world.raise { type = "SpawnItem", template = template, to = to, quantity = quantity }
end

function checks.properties(who)
  local room = who.room
  same(who.name .. who.kind .. who.level, "Anncharacterbuilder")
  assert(who.is_player and who.online and who.exists and not room.is_player)
  same(room.key .. room.region.name .. room.description, "lab/hallThe LabBare.")
  same(who.holder, room)
  same(who.template, world.find("character template", "visitor"))
  same(#room.items + room.item_count + #room.characters, 6)
  same(#room.region.rooms, 3)
  same(room.exits[1].direction .. room.exits[1].to.key, "northyard/lawn")
  same(#who:exit("D").portal.exits, 2)
  same(room.spawns[1].quantity + room.spawns[3].respawn, 70)
  same(({ [who] = 1 })[world.find("player", "ANN")], 1)
  same(world.find("character", who.id), who)
  same(tostring(room), "room lab/hall")
  fails('use :get("luck")', function() return who.luck end)
  fails('use :set("luck"', function() who.luck = 1 end)
  fails("cannot be assigned", function() who.name = "Admin" end)
  fails("cannot change", function() who.template:set("luck", 9) end)
end

function checks.renaming(who)
  local stone = spawn("stone", who)
  stone.name, stone.keywords = "Excalibur", { "blade" }
  same(who:find("blade").name, "Excalibur")
  stone.name = nil
  same(stone.name, "a stone")
  fails("a list of texts", function() stone.keywords = { 1 } end)
end

function checks.attributes(who)
  same(who:add("luck", 2), 5)
  same(who:default("luck") + who:get("absent", 10), 13)
  who:set({ "quests", "rats", 2 }, "done")
  same(who:get("quests").rats[2], "done")
  same(who:add({ "quests", "kills" }, 0.5), 0.5)
  who:get("quests").kills = 9
  same(who.attributes.quests.kills, 0.5)
  who:set({ "nothing", "here" }, nil)
  same(who:get("nothing"), nil)
  who:set("luck", nil)
  same(who:get("luck"), nil)

  local circle = {}
  circle.next = circle
  fails("contains itself", who.set, who, "a", circle)
  fails("function", who.set, who, "a", { print })
  fails("keys", who.set, who, "a", { [who] = 1 })
  fails("zero byte", who.set, who, "a", "a\0b")
  local half = ("x"):rep(600000)
  fails("larger than 1 MiB", who.set, who, "a", { half, half })
  who:set({ "big", 1 }, half)
  fails("larger than 1 MiB", who.set, who, { "big", 2 }, half)
  fails("not a number", who.add, who, "quests", 1)
  who:set("most", math.maxinteger)
  fails("too large", who.add, who, "most", 1)
  fails("", who.set, who, "", 1)
end

function checks.totals(who)
  local box = spawn("box", who)
  spawn("penny", box, 3)
  spawn("ruby", who)
  same(math.type(who:total("mass")), "integer")
  same(who:total("mass"), 11)
  assert(box.items[1]:within(who) and box:within(who.region) and not who:within(box))
end

function checks.stale(who)
  local stone = spawn("stone", who)
  who:set("pet", stone)
  stone:every(1, "Ring")
  world.raise { type = "DestroyItem", item = stone }
  stone:set("mass", 1)
  stone.name = "a ghost"
  stone:grant("pull")
  stone:tell("boo")
  stone:react { type = "Ring" }
  assert(not stone.exists and not stone:after(1, "Ring") and not stone:query { type = "CanRub" })
  same(stone.name .. stone.kind .. #stone.items .. stone.quantity .. stone:counted(), "item00")
  same(stone.room or stone:get("mass") or who:get("pet") or stone:remaining("Ring"), nil)
  same(world.try { type = "MoveItem", item = stone, to = who }, false)
  same(world.find("item", stone.id), nil)
  assert(not stone.exists)
end

function checks.logics(who)
  local idol = spawn("idol", who)
  assert(idol:has_logic("probe") and idol:query { type = "CanRub", force = 1 })
  same(select(2, idol:query { type = "CanRub", force = 5 }), "Too hard.")
  idol:react { type = "Ring", times = 2 }
  assert(idol:offer { type = "Ring" } and not idol:offer { type = "Knock" })
  world.raise { type = "Do", entity = idol, action = { type = "lower_case" } }
  idol:set("charge", 1)
  idol:add("charge", 1)
  same(idol:get("starts") .. idol:get("rings") .. idol:get("was"), "131")
  assert(idol:get("heard"))
  same(select(2, world.try { type = "AttemptDropItem", who = who, item = idol }), "It sticks.")
  fails("did you mean", world.raise, { type = "SpawnIten" })
  fails("use world.raise", idol.react, idol, { type = "AttemptSay" })
  fails("not a condition", idol.query, idol, { type = "Ring" })
end

function checks.catching(who)
  local idol = spawn("idol", who)
  local function spoil(ending)
    who:add("luck", 1)
    who:tell("never shown")
    ending()
  end
  local function drop() world.raise { type = "AttemptDropItem", who = who, item = idol } end
  same(select(2, pcall(spoil, drop)), "It sticks.")
  same(select(2, pcall(spoil, function() world.refuse("No.") end)), "No.")
  same(select(2, xpcall(spoil, string.upper, function() error("x", 0) end)), "X")
  same(select(2, coroutine.resume(coroutine.create(spoil), drop)), "It sticks.")
  same(who:get("luck"), 3)
  same(select("#", pcall(function() return 1, nil end)), 3)
  same(select(3, xpcall(function(a, b) return a, b end, print, 1, 2)), 2)
  local count = coroutine.wrap(function(n)
    while true do n = n + coroutine.yield(n, spawn("idol", who)) end
  end)
  same(count(1) + count(2), 4)
end

function checks.matching(who)
  local first, second = spawn("ruby", who), spawn("ruby", who)
  same(who:find("2.red ruby"), second)
  same(who:find("ruby", "items", "characters"), nil)
  same(who:find("me"), who)
  local found, all = who:match("all.ruby", who.items)
  assert(all and found[1] == first and #found == 2)
  same(who:match("penny", world.list("item template"))[1].key, "penny")
  local portion = who:portions("pennies", who.room, 4)[1]
  same(portion.item:counted(portion.quantity), "4 pennies")
  same(who:portions("pennies", who.room, 11), nil)
  assert(first:is("stone") and first:is(first.template) and not first:is("box"))
  same(#world.list("item", "stone") .. #world.list("online") .. #world.list("region"), "212")
end

function checks.timers(who)
  local timer = world.after("1h", { type = "Announce", content = "Late." })
  same(world.remaining(timer), 3600)
  assert(world.cancel(timer) and not world.cancel(timer))
  who:after(5, "Ring")
  who:after("1.5s", "Ring")
  same(who:remaining("Ring"), 1.5)
  assert(who:cancel("Ring") and not who:remaining("Ring"))
  who:every(10, "Ring", nil, 2)
  same(who:remaining("Ring"), 2)
  fails("duration", who.after, who, -1, "Ring")
  fails("duration", who.after, who, 0 / 0, "Ring")
  fails("duration", who.after, who, "soon", "Ring")
  fails("not an event", world.after, 1, { type = "Ring" })
  fails("timer", world.cancel, who)
  same(world.date(86400) .. world.seconds("2m"), "1970-01-02 00:00120")
end

function checks.state()
  same(world.get("season") .. world.add({ "tides", "high" }, 1), "winter7")
  world.set("season", nil)
  same(world.get("season", "none") .. world.default("season"), "nonewinter")
  world.record("notes"):set("first", "hello")
  same(world.record("notes").attributes.first, "hello")
  same(world.setting("name"), "Lab")
end

function checks.dice()
  local seen = {}
  for _ = 1, 500 do seen[world.roll("2d3 + 1")] = true end
  assert(seen[3] and seen[7] and not seen[2] and not seen[8])
  same(world.roll("d1-3") + world.roll(4) + world.pick { 5 } + math.random(2, 2), 9)
  for _, bad in ipairs { "", "d", "2d", "1d0", "2x6", "1d6 1", "10001d6", "1d6+" } do
    fails("not a roll", world.roll, bad)
  end
end

function checks.text(who)
  same(world.fill("{Who} has {n} {x}", { who = who.room.items[1], n = "{who}" }),
    "A penny has {who} {x}")
  same(world.message("script.refused"), "You can't do that.")
  same(world.plain(world.capitalise(world.markup("{red}élan{/}"))), "Élan")
  same(world.fold(world.data("tunes").reel.title), "reel")
  same(world.plain(world.text("help/gaps")), "Mind the gap.")
  assert(table.concat(world.topics(), " "):find("gaps") and not world.text("../world"))
end

function checks.sandbox()
  for _, name in ipairs { "io", "os", "debug", "package", "load", "dofile", "collectgarbage" } do
    same(_G[name], nil)
  end
  same(string.dump or getmetatable("") or getmetatable(world) or getmetatable(_G), false)
  fails("none may change", function() _G.world.raise = nil end)
  fails("no modules/os.lua", require, "os")
  fails("to require", require, "../../etc/passwd")
  fails("__gc", setmetatable, {}, { __gc = true })
  fails("__len", table.insert, setmetatable({}, { __len = math.random }), 1, 1)
  fails("1 MiB", string.rep, "", 1 << 40)
  fails("too many captures", string.find, "", ("()"):rep(33))
  fails("too complex", string.find, ("a"):rep(300), ("a?"):rep(300))
  local many = {}
  for i = 1, 33 do many["a" .. i] = i end
  fails("up to 32", world.fill, "", many)
  same(require("logics/probe"), require("logics/probe"))
end

function checks.metatables()
  local class = { __tostring = function() return "one" end }
  local object = setmetatable({ {} }, class)
  same(object.size, nil)
  class.__index, class.size, class.__mode = class, 3, "v"
  same(getmetatable(object), class)
  same(tostring(object) .. object.size, "one3")
  class.__index = function(_, key) return key end
  same(object.size, "size")
  local page = ("x"):rep(100000)
  for _ = 1, 200 do same(#(page .. "x"), 100001) end -- so that the collector runs
  same(type(rawget(object, 1)), "table")
  same(getmetatable(setmetatable(object, nil)), nil)
  fails("protected", setmetatable, setmetatable({}, { __metatable = 1 }), {})
end

function checks.honest_work()
  local words = {}
  for i = 1, 5000 do words[i] = "word" .. (i * 7919) % 5000 end
  table.sort(words)
  local text = "  " .. table.concat(words, " ") .. "  "
  same(#text:match("^%s*(.-)%s*$"), #text - 4)
  same(select(2, text:gsub("%a+(%d+)", "%1")), 5000)
end

return {
  run = function(who, name)
    if name == "" then
      for each in pairs(checks) do who:tell(each) end
    else
      checks[name](who)
      who:tell("Verified.")
    end
  end,
}
