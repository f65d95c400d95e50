-- A character who comes and goes unannounced.
---@type Logic
return {
  CanShowMove = function()
    return false
  end,
}
