-- Putting what happens into words.
local text = {}

---"the rat" for "a rat". A name with no article stays as it is.
---@param thing Entity
---@return string
function text.the(thing)
  if thing.kind == "portal" and (thing.name == "" or thing.name == thing.key) then
    return world.message("grammar.door")
  end
  return thing:mention("the")
end

---@param words string[]
---@return string
function text.join(words)
  return table.concat(words, world.message("list.and"))
end

---Names the first so many, and counts the rest.
---@generic T
---@param things T[]
---@param most integer
---@param name fun(thing: T): string
---@return string
function text.join_some(things, most, name)
  local names = {}
  for i = 1, math.min(#things, most) do
    names[i] = name(things[i])
  end
  local more = #things > most and world.message("list.more", { count = #things - most })
  return text.join(names) .. (more or "")
end

---@param line string
---@return string[]
function text.words(line)
  local words = {}
  for word in line:gmatch("%S+") do
    words[#words + 1] = word
  end
  return words
end

---Chooses among names that are not of entities. A whole name beats a word, which beats its start.
---@generic K
---@param words string
---@param names table<K, string>
---@return K? key Nil if none fits, or several fit equally well
function text.meant(words, names)
  words = " " .. world.fold(words)
  local best, best_fit = nil, 0
  for key, name in pairs(names) do
    name = " " .. world.fold(name) .. " "
    local fit = name == words .. " " and 4
      or name:find(words .. " ", 1, true) and 3
      or name:find(words, 1, true) and 2
      or name:find(words:sub(2), 1, true) and 1
      or 0
    if fit >= best_fit then
      best, best_fit = fit > best_fit and key or nil, fit
    end
  end
  return best
end

---@param seconds number
---@return string
function text.duration(seconds)
  seconds = math.ceil(seconds)
  if seconds < 120 then return world.message("grammar.seconds", { count = seconds }) end
  return world.message("grammar.minutes", { count = (seconds + 30) // 60 })
end

---@param who Entity
---@param key string
---@param arguments? table
function text.tell(who, key, arguments)
  if who.is_player then who:tell(world.message(key, arguments)) end
end

---What a rule returns to refuse.
---@param key string
---@param arguments? table
---@return false, string
function text.refuse(key, arguments)
  return false, world.message(key, arguments)
end

---The same, for a message about {name}.
---@param key string
---@param thing Entity
---@return false, string
function text.refuse_about(key, thing)
  return text.refuse(key, { name = text.the(thing) })
end

---Shows KEY.you to the actor, KEY.target to the target and KEY.others to the rest of the room.
---@param who Entity
---@param key string
---@param arguments? table Gains `who` and `target`
---@param target? Entity
function text.narrate(who, key, arguments, target)
  arguments = arguments or {}
  local subjects = { who = who, target = target }
  arguments.who = text.the(who)
  if target then
    arguments.target = text.the(target)
    if target.is_player then target:tell(world.message(key .. ".target", arguments, subjects)) end
  end
  if who.is_player then who:tell(world.message(key .. ".you", arguments, subjects)) end
  local room = who.room
  if not room then return end
  room:tell(world.message(key .. ".others", arguments, subjects), { except = { who, target } })
end

return text
