-- The old game's greeting, above the server's own line on how to log in.
local greeting = world.data("greeting", {
  "table",
  default = {},
  fields = { { "text", "text", "What a new connection is shown first" } },
})

if greeting.text then
  world.hook("greeting", function(usual)
    return greeting.text .. "\n\n" .. usual:match("[^\n]*$")
  end)
end

return {}
