require("outcomes").define({
  declares = { "coins", "integer", min = 1 },
  on = "character",
  run = function(_, target, count)
    world.raise({ type = "SpawnItem", template = "coin", to = target, quantity = count })
  end,
})

return {}
