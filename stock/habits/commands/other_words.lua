-- What players of other games type: each word stands for one of our commands, or gets an answer.
local lists = require("lists")
local text = require("text")

local words = world.data("other_words", {
  "table",
  default = {},
  fields = {
    { "means", "map of text", "Words, each with the command that it stands for", default = {} },
    {
      "answers",
      "map of list of text",
      "Keys of messages, each with the words that get it",
      default = {},
    },
  },
})

---@type Command[]
local commands = {
  {
    name = "save",
    yields = true,
    syntax = "",
    run = function(who) text.tell(who, "save.needless") end,
  },
}

for _, name in ipairs(lists.keys(words.means)) do
  local meaning, is_listed = words.means[name], name == "gossip"
  commands[#commands + 1] = {
    name = name,
    yields = true,
    unlisted = not is_listed,
    short = { name:match("^%l%l%l") },
    usage = is_listed and "gossip TEXT|on|off" or nil,
    help = world.message("other_words.means", { command = meaning }),
    run = function(who, rest)
      local line = rest == "" and meaning or meaning .. " " .. rest
      world.try({ type = "Command", who = who, content = line })
    end,
  }
end

for _, key in ipairs(lists.keys(words.answers)) do
  for _, name in ipairs(lists.of(words.answers[key])) do
    commands[#commands + 1] = {
      name = name,
      yields = true,
      unlisted = true,
      short = { name:match("^%l%l%l") },
      help = world.message(key, { verb = name }),
      run = function() return text.refuse(key, { verb = name }) end,
    }
  end
end

return commands
