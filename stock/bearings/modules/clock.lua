local clock = {}

---What `time` shows.
---@param _who Entity
---@return string[]
function clock.lines(_who) return { world.message("time.real", { date = world.date() }) } end

return clock
