-- Tells clients who the player is, beside the figures that Char.Vitals has.
world.feed("Char.Status", {
  follows = { "level", "class", "race", "people", "title", "own_title", "posture" },
  get = function(who)
    return {
      name = who.name,
      level = who:effective("level"),
      class = who:get("class"),
      race = who:get("race") or who:get("people"),
      title = who:get("own_title") or who:get("title"),
      posture = who:get("posture"),
    }
  end,
})

return {}
