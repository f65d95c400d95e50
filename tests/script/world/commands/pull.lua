return {
  {
    aliases = { "tug", "yank" },
    syntax = "[N] THING with TOOL",
    granted = true,
    run = function(who, text, call)
      local parts = { call.name, call.quantity or 0, call[1], call[2], call.granter.name }
      who:tell(table.concat(parts, "|"))
    end,
  },
  {
    name = "empower",
    level = "builder",
    run = function(who, text)
      local box = who:find("box")
      if text == "off" then box:revoke("pull") else box:grant("pull") end
    end,
  },
}
