local text = require("text")

---@type Command
return {
  short = { "r" },
  syntax = "TEXT",
  run = function(who, content)
    local receiver = who:get("reply_to")
    if not receiver then return text.refuse("reply.nobody") end
    if not receiver.room then return text.refuse("not_online", { name = receiver }) end
    return world.try({ type = "AttemptTell", who = who, receiver = receiver, content = content })
  end,
}
