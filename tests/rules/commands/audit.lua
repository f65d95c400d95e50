return {
  help = "Count the goods in this region.",
  run = function(who)
    for _, template in ipairs({ "coin", "gem", "sword", "torch", "box" }) do
      local total = 0
      for _, item in ipairs(world.list("item", template)) do
        if item.region == who.region then total = total + item.quantity end
      end
      who:tell(("%s=%d."):format(template, total))
    end
    who:tell(table.concat(require("lists").keys(who.region:get("seen")), " "))
  end,
}
