local text = require("text")

---@type Command
return {
  aliases = { "offer" },
  run = function(who, line)
    for _, other in ipairs(line == "" and who.room.characters or {}) do
      if other:has_logic("innkeeper") and who:can_see(other) then
        return text.tell(who, "special.no_rent", { who = text.the(other) })
      end
    end
    return "pass"
  end,
}
