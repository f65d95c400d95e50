-- For commands that act on the one thing that an argument names.
local choosing = {}

---Makes a command's `run`, which refuses if the argument names nothing.
---@param argument string A word in capitals of the command's syntax
---@param act fun(who: Entity, thing: Entity): boolean?, string?
---@return fun(who: Entity): boolean?, string?
function choosing.on(argument, act)
  return function(who)
    local thing, reason = who:choose(argument)
    if not thing then return false, reason end
    return act(who, thing)
  end
end

return choosing
