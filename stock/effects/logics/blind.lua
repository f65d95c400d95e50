local text = require("text")

---@type Logic
return {
  CanLook = function()
    return text.refuse("effects.blind")
  end,
}
