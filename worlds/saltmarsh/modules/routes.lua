-- Finding the way between rooms. Other scripts get this with require("routes").
local routes = {}

---The directions of a shortest way, whether or not its doors are open.
---@param from Entity
---@param to Entity
---@return string[]? directions Nil if there is no way
function routes.find(from, to)
  local queue = { from }
  ---@type table<Entity, Exit|false>
  local reached_by = { [from] = false }
  for _, room in ipairs(queue) do
    if room == to then
      local directions, exit = {}, reached_by[to]
      while exit do
        table.insert(directions, 1, exit.direction)
        exit = reached_by[exit.from]
      end
      return directions
    end
    for _, exit in ipairs(room.exits) do
      if reached_by[exit.to] == nil then
        reached_by[exit.to] = exit
        queue[#queue + 1] = exit.to
      end
    end
  end
end

return routes
