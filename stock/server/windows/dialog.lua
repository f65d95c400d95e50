-- A talk with an NPC, as a browser shows it. The attribute `portrait` names a picture in art/.

local FLUSH = world.markup("{flush}%s{/}")

return {
  ---@param who Entity
  draw = function(who)
    local talk = who:conversation()
    if not talk then return nil end
    local speaker, choices = talk.speaker, {}
    for i, choice in ipairs(talk.choices) do
      local id = choice.id
      choices[i] = ui.choice(choice.text, {
        key = id,
        disabled = not choice.enabled,
        on_click = function() who:answer(id) end,
      })
    end
    if #choices == 0 then
      choices[1] = ui.choice(world.message("window.goodbye"), function() who:end_conversation() end)
    end
    local portrait = speaker:get("portrait")
    return ui.window(world.capitalise(who:name_of(speaker)), {
      ui.row {
        portrait and ui.picture(who:name_of(speaker), { art = portrait }),
        ui.text(FLUSH:format(talk.text)),
      },
      ui.rule(),
      choices,
    })
  end,

  ---@param who Entity
  on_close = function(who) who:end_conversation() end,
}
