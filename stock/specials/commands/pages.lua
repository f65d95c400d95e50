-- The pages of lib/text, which the importer writes as help/page.NAME.txt.
---@type Command[]
local commands = {}
local pages = { "background", "credits", "immlist", "info", "news", "policies", "wizlist" }
for _, name in ipairs(pages) do
  local page = world.text("help/page." .. name)
  commands[#commands + 1] = page and {
    name = name == "policies" and "policy" or name,
    syntax = "",
    help = world.message("help.page"),
    run = function(who) who:page(page) end,
  }
end
commands[#commands + 1] = {
  name = "motd",
  syntax = "",
  run = function(who) who:page(world.text("news") or world.message("topics.no_news")) end,
}
return commands
