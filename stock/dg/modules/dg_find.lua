-- What a script means by a word: a reference, a name or a number. Lists run from the newest.
local lists = require("lists")
local rules = require("dg_rules")
local text = require("dg_text")

local find = {}

---@param list Entity[]
---@return Entity[]
local function newest_first(list)
  local count = #list
  for i = 1, count // 2 do
    list[i], list[count + 1 - i] = list[count + 1 - i], list[i]
  end
  return list
end

---@param room Entity?
---@return Entity[]
function find.people(room)
  return newest_first(room and room.characters or {})
end

---What it holds, without what it wears and the coins in its purse.
---@param holder Entity?
---@return Entity[]
function find.contents(holder)
  local items = newest_first(holder and holder.items or {})
  if not holder or holder.kind ~= "character" then return items end
  return lists.filter(items, function(item)
    return not item:has_logic("worn") and not rules.is_money(item)
  end)
end

---The words that it answers to.
---@param thing Entity
---@return string
function find.aliases(thing)
  local name = world.plain(thing.name):gsub("^[Aa]n? ", ""):gsub("^[Tt]he ", "")
  return text.trim(table.concat(thing.keywords, " ") .. " " .. name)
end

---@param thing Entity
---@param word string
---@return boolean
function find.is_called(thing, word)
  if word:sub(1, 1) == "}" then return thing.id == text.number(word:sub(2)) end
  local aliases = " " .. world.fold(find.aliases(thing)):gsub("[,.]", " ")
  return word ~= "" and aliases:find(" " .. world.fold(word), 1, true) ~= nil
end

---@param list Entity[]
---@param word string Such as "guard" or "2.guard"
---@return Entity?
function find.among(list, word)
  local place, name = word:match("^(%d+)%.(.+)")
  local left = tonumber(place) or 1
  for _, thing in ipairs(list) do
    if find.is_called(thing, name or word) then
      left = left - 1
      if left == 0 then return thing end
    end
  end
end

---@param word string
---@param kind? string
---@return Entity?
function find.referred(word, kind)
  local found = word:sub(1, 1) == "}" and text.entity(text.number(word:sub(2))) or nil
  return found and (not kind or found.kind == kind) and found or nil
end

---A name is looked for no further than the region, so that it costs the same in any world.
---@param room Entity?
---@param word string
---@param members fun(room: Entity): Entity[]
---@return Entity?
local function in_region(room, word, members)
  for _, other in ipairs(room and word:find("^%a") and room.region.rooms or {}) do
    local found = find.among(members(other), word)
    if found then return found end
  end
end

---@param run DgRun
---@return Entity?
function find.here(run)
  return run.place or run.self.room
end

---@param run DgRun
---@param word string
---@param is_near? boolean Whether a name must be of someone in the room
---@return Entity?
function find.character(run, word, is_near)
  if word == "" or word:sub(1, 1) == "}" then return find.referred(word, "character") end
  if (word == "self" or word == "me") and run.self.kind == "character" then return run.self end
  local room = find.here(run)
  local found = find.among(find.people(room), word)
  if found or is_near then return found end
  return world.find("online", word) or in_region(room, word, find.people)
end

---@param run DgRun
---@param word string
---@param is_near? boolean
---@return Entity?
function find.object(run, word, is_near)
  if word == "" or word:sub(1, 1) == "}" then return find.referred(word, "item") end
  local self, room = run.self, find.here(run)
  if (word == "self" or word == "me") and self.kind == "item" then return self end
  local holder = self.kind == "item" and self.holder
  return not run.place and find.among(newest_first(self.items), word)
    or holder and holder.kind == "item" and find.among({ holder }, word)
    or holder and find.among(newest_first(holder.items), word)
    or find.among(find.contents(room), word)
    or not is_near and in_region(room, word, find.contents)
    or nil
end

---By its number, or as the place of someone or something.
---@param run DgRun
---@param word string
---@return Entity?
function find.room(run, word)
  if text.is_number(word) then return rules.find("room", text.number(word)) end
  local thing = find.referred(word) or find.character(run, word) or find.object(run, word)
  return thing and thing.room
end

---What a variable's value stands for when a field is asked of it.
---@param run DgRun
---@param value string
---@return Entity?
function find.anything(run, value)
  if value:sub(1, 1) == "}" then return find.referred(value) end
  if text.is_number(value) then return rules.find("room", text.number(value)) end
  return find.character(run, value, true)
    or find.object(run, value, true)
    or find.character(run, value)
    or find.object(run, value)
end

---How many things of this name or number it holds, at any depth.
---@param holder Entity
---@param word string
---@return integer
function find.count(holder, word)
  local vnum, count = text.is_number(word) and text.number(word), 0
  for _, item in ipairs(holder.items) do
    if vnum and rules.vnum(item) == vnum or not vnum and find.is_called(item, word) then
      count = count + item.quantity
    end
    if item.item_count > 0 then count = count + find.count(item, word) end
  end
  return count
end

return find
