-- Plays files of the world's sounds/ folder, in Mudlet and the browser.
local sounds = {}

---@class SoundOptions
---@field volume? integer From 1 to 100; 50 by default
---@field loops? integer How many times it is played, or -1 for ever
---@field type? "sound"|"music" Music that is already playing is not started again
---@field key? string It replaces what is playing under the same key
---@field tag? string A name by which to stop several

---@param audience Entity A character, or a room
---@param package string
---@param message table
local function send(audience, package, message)
  for _, who in ipairs(audience.kind == "room" and audience.characters or { audience }) do
    who:send(package, message)
  end
end

---@param audience Entity A character, or a room
---@param name string Such as "bell.ogg"
---@param options? SoundOptions
function sounds.play(audience, name, options)
  local message = { name = name }
  for option, value in pairs(options or {}) do message[option] = value end
  send(audience, "Client.Media.Play", message)
end

---@param audience Entity A character, or a room
---@param which? {name?: string, type?: string, key?: string, tag?: string} Everything by default
function sounds.stop(audience, which)
  send(audience, "Client.Media.Stop", which or {})
end

return sounds
