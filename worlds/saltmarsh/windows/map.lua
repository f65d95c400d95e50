-- A window is drawn again whenever what it shows has changed, so the directions keep up
-- as the player walks. On telnet it is printed, with its buttons as numbered choices.
local routes = require("routes")

local landmarks = world.data("landmarks", {
  "list of table",
  fields = {
    { "name", "text", "On its button", required = true },
    { "room", "room", "Where it is", required = true },
  },
})

---@param who Entity
---@param goal Entity?
---@return string
local function directions(who, goal)
  if not goal then return world.message("own.map.ask") end
  local route = routes.find(who.room, goal)
  if not route then return world.message("own.map.no_way") end
  if #route == 0 then return world.message("own.map.arrived") end
  return world.message("own.map.route", { goal = goal, route = table.concat(route, ", ") })
end

return {
  menu = world.message("own.map.title"), -- gives it a button in the browser

  ---@param who Entity
  ---@param state {goal: Entity?} The window's own, which lasts while it is open
  draw = function(who, _, state)
    local buttons, rows = {}, {}
    for i, landmark in ipairs(landmarks) do
      buttons[i] = ui.button(landmark.name, function()
        state.goal = world.find("room", landmark.room)
      end)
    end
    for first = 1, #buttons, 3 do -- three fit a narrow screen
      rows[#rows + 1] = ui.row { table.unpack(buttons, first, math.min(first + 2, #buttons)) }
    end
    return ui.window(world.message("own.map.title"), {
      ui.picture(world.message("own.map.picture"), { art = "map.svg", width = 320, height = 240 }),
      ui.text(world.message("own.map.here", { room = who.room }), { tone = "heading" }),
      ui.text(directions(who, state.goal)),
      rows,
    })
  end,
}
