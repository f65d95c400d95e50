local lists = {}

---Builders may write one value where a list is expected.
---@param value any
---@return any[]
function lists.of(value)
  if type(value) == "table" then return value end
  return value and { value } or {}
end

---@param list any[]
---@param wanted any
---@return boolean
function lists.has(list, wanted)
  for _, each in ipairs(list) do
    if each == wanted then return true end
  end
  return false
end

---@generic T
---@param list T[]
---@param keep fun(each: T): any
---@return T[]
function lists.filter(list, keep)
  local kept = {}
  for _, each in ipairs(list) do
    if keep(each) then kept[#kept + 1] = each end
  end
  return kept
end

---@generic T
---@param list T[]
---@param unwanted T
---@return T[]
function lists.without(list, unwanted)
  return lists.filter(list, function(each)
    return each ~= unwanted
  end)
end

---In order, since that of pairs() differs from run to run.
---@generic K
---@param map table<K, any>?
---@return K[]
function lists.keys(map)
  local keys = {}
  for key in pairs(map or {}) do
    keys[#keys + 1] = key
  end
  table.sort(keys)
  return keys
end

return lists
