return {
  CanDropItem = function()
    return false, "It sticks to your hand."
  end,
}
