local text = require("text")

---@type Command
return {
  aliases = { "offer" },
  run = function(who, line)
    if line ~= "" then return "pass" end
    for _, other in ipairs(who.room.characters) do
      if other:has_logic("innkeeper") and who:can_see(other) then
        return text.tell(who, "special.no_rent", { who = text.the(other) })
      end
    end
    return text.refuse("other_words.no_rent")
  end,
}
