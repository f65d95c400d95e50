-- One of every widget.
return {
  menu = "Form",
  draw = function(who, _, state)
    return ui.window("Ship's papers", {
      ui.row({ ui.picture("A flag", { art = "flag.svg", width = 48 }), "Fill in <all> & sign." }),
      ui.entry("Ship", { name = "ship", limit = 12 }),
      ui.slider("Crew", { name = "crew", min = 1, max = 9, value = 3 }),
      ui.dropdown("Port", { name = "port", options = { "Hull", "Leith", "Cork" } }),
      ui.radios("Rig", {
        name = "masts",
        options = { { text = "Sloop", value = 1 }, { text = "Brig", value = 2 } },
      }),
      ui.checkbox("Armed", {
        value = who:get("armed"),
        on_change = function(value) who:set("armed", value) end,
      }),
      ui.gauge("Health", { value = who:get("hp", 0), max = 20, colour = "red" }),
      ui.row({
        align = "right",
        ui.button("Bribe", { disabled = true, on_click = function() who:tell("Bribed.") end }),
        ui.button("Sign", {
          primary = true,
          on_click = function()
            local summary = "Signed: %s, %d, %s, %d."
            who:tell(summary:format(state.ship, state.crew, state.port, state.masts))
            state.ship = nil
          end,
        }),
      }),
    })
  end,
}
