-- A character who comes and goes unannounced.
---@type Logic
return {
  CanNotice = function()
    return false
  end,
}
