-- `escape NAME` tries one way to run for ever, and `escape` lists them.
local escapes = {}

local function spin()
  while true do end -- luacheck: ignore
end

local function forever(action)
  return function()
    while true do action() end
  end
end

local function closing(action)
  return setmetatable({}, { __close = action })
end

escapes.loop = spin
escapes.pcall = forever(function() pcall(spin) end)
escapes.xpcall = forever(function() xpcall(spin, spin) end)
escapes.handler = forever(function() xpcall(error, spin) end)
escapes.coroutine = forever(function() coroutine.resume(coroutine.create(spin)) end)
escapes.wrapped = forever(function() pcall(coroutine.wrap(function() pcall(spin) end)) end)
escapes.short_coroutines = forever(function() coroutine.wrap(type)(1) end)

function escapes.coroutine_tree()
  local function branch(depth)
    for _ = 1, depth > 0 and 2 or 0 do coroutine.wrap(branch)(depth - 1) end
  end
  branch(40)
end

function escapes.close()
  local _ <close> = closing(spin)
  spin()
end

function escapes.close_in_coroutine()
  coroutine.wrap(escapes.close)()
end

function escapes.close_suspended()
  local thread = coroutine.create(function()
    local _ <close> = closing(spin)
    local _ <close> = closing(spin)
    coroutine.yield()
  end)
  coroutine.resume(thread)
  coroutine.close(thread)
end

function escapes.close_chain()
  local last
  for _ = 1, 15000 do
    local previous = last
    last = coroutine.create(function()
      local _ <close> = closing(function() assert(coroutine.close(previous)) end)
      coroutine.yield()
    end)
    coroutine.resume(last)
  end
  assert(coroutine.close(last))
end

function escapes.gc()
  setmetatable({}, { __gc = spin })
end

function escapes.recursion()
  return 1 + escapes.recursion()
end

function escapes.rep_nothing()
  return (""):rep(math.maxinteger)
end

escapes.rep_often = forever(function() return (""):rep(1000000) end)

function escapes.doubling()
  local text = "x"
  while true do text = text .. text end
end

function escapes.memory()
  local kept, text = {}, ("x"):rep(100000)
  while true do pcall(function() kept[#kept + 1] = text .. #kept end) end
end

function escapes.move()
  table.move({}, 1, math.maxinteger - 1, 2)
end

function escapes.insert_len()
  table.insert(setmetatable({}, { __len = function() return math.maxinteger - 1 end }), 1, 1)
end

function escapes.concat()
  table.concat(setmetatable({}, { __index = table.concat }), "", 1, math.maxinteger)
end

function escapes.sort()
  local list, text = {}, ("x"):rep(1000000)
  for i = 1, 100000 do list[i] = text end
  table.sort(list)
end

function escapes.slow_calls()
  local text = ("é"):rep(500000)
  while true do utf8.len(text) end
end

function escapes.slow_instructions()
  local digits = ("0"):rep(1000000)
  while digits + 1 do end -- luacheck: ignore
end

function escapes.pattern()
  return ("a"):rep(40):find(("a*"):rep(20) .. "b")
end

function escapes.pattern_gsub()
  return ("a"):rep(40):gsub(("a?"):rep(40) .. "b", "")
end

function escapes.pattern_balance()
  return ("("):rep(500000):match("%b()")
end

function escapes.pattern_gmatch()
  return ("a"):rep(500000):gmatch(".-b")()
end

function escapes.fill()
  return world.fill(("{a}"):rep(300000), { a = ("x"):rep(1000000) })
end

function escapes.shared_tables(who)
  local tree = {}
  for _ = 1, 30 do tree = { tree, tree } end
  who:set("tree", tree)
end

function escapes.output(who)
  while true do who:tell("again") end
end

function escapes.spawning(who)
  while true do world.try { type = "SpawnItem", template = "stone", who = who } end
end

function escapes.commands(who)
  while true do pcall(world.raise, { type = "Command", who = who, content = "escape commands" }) end
end

return {
  run = function(who, name)
    if name == "" then
      for each in pairs(escapes) do who:tell(each) end
      return
    end
    who:set("escaped", true)
    who:tell("Got out.")
    escapes[name](who)
  end,
}
