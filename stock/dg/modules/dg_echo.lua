-- Showing a script's text, with the codes that name someone as each reader knows them.
local find = require("dg_find")
local rules = require("dg_rules")
local text = require("dg_text")

local echo = {}

local PRONOUNS = { ["&"] = "heshe", ["*"] = "himher", ["^"] = "hisher" }

---@param code string
---@param thing Entity?
---@param reader Entity
---@return string
local function name_for(code, thing, reader)
  if thing == reader then
    return world.message((code == "|" or code == "^") and "dg.your" or "dg.you")
  end
  if thing and not reader:can_see(thing) then thing = nil end
  if PRONOUNS[code] then
    return thing and rules.pronoun(thing, PRONOUNS[code])
      or world.message(("dg.%s.neutral"):format(PRONOUNS[code]))
  end
  local name = thing and reader:name_of(thing)
    or world.message(code == "`" and "dg.something" or "dg.someone")
  return code == "|" and world.message("dg.possessive", { name = name }) or name
end

---@param line string
---@param reader Entity
---@return string
local function as_read(line, reader)
  local pieces, at = {}, 1
  while true do
    local start, code, word, after = line:match("()([~|^&*`\\])(}?[%w#-]*)()", at)
    if not start then return table.concat(pieces) .. line:sub(at) end
    pieces[#pieces + 1] = line:sub(at, start - 1)
    if code == "\\" then
      pieces[#pieces + 1], after = line:sub(start + 1, start + 1), start + 2
    elseif word == "" then
      pieces[#pieces + 1] = code .. word
    else
      local near = code == "`" and find.contents(reader.room) or find.people(reader.room)
      pieces[#pieces + 1] = name_for(code, find.referred(word) or find.among(near, word), reader)
    end
    at = after
  end
end

---Without name codes.
---@param readers Entity[]
---@param line string
function echo.plainly(readers, line)
  for _, reader in ipairs(readers) do
    if reader.is_player then reader:tell(text.as_typed(line)) end
  end
end

---@param readers Entity[]
---@param line string
---@param except? Entity
function echo.to(readers, line, except)
  for _, reader in ipairs(readers) do
    if reader.is_player and reader ~= except then
      reader:tell(text.as_typed(as_read(line, reader)))
    end
  end
end

return echo
