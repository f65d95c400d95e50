local following = require("following")
local text = require("text")

---@type Command[]
return {
  {
    name = "follow",
    syntax = "NAME",
    short = { "fo" },
    acts_on = { NAME = { "characters", applies = function(who, other) return other ~= who end } },
    run = function(who)
      local leader = who:choose("NAME")
      if not leader then return text.refuse("nobody_here") end
      if leader == who then return following.stop(who) end
      return following.start(who, leader)
    end,
  },
  { name = "unfollow", syntax = "", run = following.stop },
  {
    name = "lose",
    syntax = "NAME",
    acts_on = { NAME = { "elsewhere" } },
    run = function(who, name)
      local found = who:match(name, following.followers(who))
      if not found[1] then return text.refuse("unfollow.no_follower") end
      for _, follower in ipairs(select(2, who:match(name, {})) and found or { found[1] }) do
        following.stop(follower)
      end
    end,
  },
}
