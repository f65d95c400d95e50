return {
  NameFor = function()
    return "a phial"
  end,
}
