-- The steps in making a character, which kits and worlds add. Nothing is made until the last
-- answer, and the server keeps the answers meanwhile, so a reload or a dropped link does no harm.
local creation = {}

---@alias Answers table<string, any> By the name of the step

---@class Choice
---@field key string
---@field name? string What is shown, if not the key
---@field about? string

---@class Step
---@field name string
---@field order? number Lower comes first. The default is 50
---@field ask string|fun(answers: Answers): string
---@field choices? (Choice|string)[]|fun(answers: Answers): (Choice|string)[]
---@field check? fun(line: string, answers: Answers): any, string? For a step with no choices
---@field default? any|fun(answers: Answers): any
---@field when? fun(answers: Answers): any
---@field apply? fun(who: Entity, answer: any, answers: Answers)

local MAX_ANSWER_BYTES = 200

local field_types = {
  name = "string",
  order = "number",
  ask = "string or function",
  choices = "table or function",
  check = "function",
  default = "string, number, boolean, table or function",
  when = "function",
  apply = "function",
}

---@type Step[]
local steps = {}

---@param value any
---@param answers Answers
---@return any
local function given(value, answers)
  if type(value) == "function" then return value(answers) end
  return value
end

---@param step Step
---@param answers Answers
---@return Choice[]?
local function choices_of(step, answers)
  if not step.choices then return nil end
  local choices = {}
  for i, choice in ipairs(given(step.choices, answers)) do
    choices[i] = type(choice) == "string" and { key = choice } or choice
  end
  return choices
end

---@param choices Choice[]
---@param key any
---@return boolean
local function is_among(choices, key)
  for _, choice in ipairs(choices) do
    if choice.key == key then return true end
  end
  return false
end

---@param step Step
---@param choices Choice[]?
---@param answers Answers
---@return any
local function default_of(step, choices, answers)
  local default = given(step.default, answers)
  if choices and not is_among(choices, default) then return choices[1].key end
  return default
end

---Goes through the steps that apply, keeping the earlier answers that still hold.
---@param earlier Answers
---@param takes_defaults boolean
---@return Answers answers
---@return Step? unanswered
---@return Choice[]? choices
local function review(earlier, takes_defaults)
  local answers = {}
  for _, step in ipairs(steps) do
    local applies = not step.when or step.when(answers)
    local choices = applies and choices_of(step, answers) or nil
    if applies and not (choices and #choices == 0) then
      local answer = earlier[step.name]
      if choices and not is_among(choices, answer) then answer = nil end
      if answer == nil and not takes_defaults then return answers, step, choices end
      if answer == nil then answer = default_of(step, choices, answers) end
      answers[step.name] = answer
    end
  end
  return answers
end

---By number, by name, or by the start of just one name.
---@param choices Choice[]
---@param shown string[] The keys, as they were numbered for the player
---@param line string
---@return string?
local function pick(choices, shown, line)
  local typed, begun = world.fold(line), {}
  local numbered = shown[tonumber(line)]
  for _, choice in ipairs(choices) do
    local name = world.fold(choice.name or choice.key)
    if choice.key == numbered or name == typed or choice.key == typed then return choice.key end
    if name:sub(1, #typed) == typed then begun[#begun + 1] = choice.key end
  end
  return #begun == 1 and begun[1] or nil
end

---@param step Step
---@param choices Choice[]?
---@param progress table
---@param line string
---@return any answer
---@return string? reason
local function understand(step, choices, progress, line)
  local answers = progress.answers
  if line == "" then return default_of(step, choices, answers), world.message("creation.needed") end
  if choices then return pick(choices, progress.shown, line), world.message("menu.no_such") end
  if #line > MAX_ANSWER_BYTES then return nil, world.message("creation.too_long") end
  if not step.check then return line end
  local answer, reason = step.check(line, answers)
  if answer == false and reason then return nil, reason end
  return answer, reason or world.message("creation.refused")
end

---@param progress table What this returned last, or an empty table
---@param line? string
---@return table progress With no `prompt` once all is answered
local function ask(progress, line)
  local earlier, lines, shown = progress.answers or {}, {}, {}
  local answers, step, choices = review(earlier, false)
  if line and step and step.name == progress.step then
    local answer, reason = understand(step, choices, progress, line)
    if answer == nil then lines[1] = reason end
    earlier[step.name] = answer
    answers, step, choices = review(earlier, false)
  end
  if not step then return { answers = answers } end

  lines[#lines + 1] = given(step.ask, answers)
  for i, choice in ipairs(choices or {}) do
    shown[i] = choice.key
    lines[#lines + 1] = world.message(
      choice.about and "creation.choice" or "menu.entry",
      { number = i, name = choice.name or choice.key, about = choice.about }
    )
  end
  return {
    answers = earlier,
    step = step.name,
    shown = shown,
    text = table.concat(lines, "\n"),
    prompt = choices and "menu.ask" or "creation.ask",
  }
end

---@param who Entity
---@param earlier? Answers
local function shape(who, earlier)
  local answers = review(earlier or {}, true)
  for _, step in ipairs(steps) do
    local answer = answers[step.name]
    if answer ~= nil and step.apply then
      step.apply(who, answer, answers)
    elseif answer ~= nil then
      who:set(step.name, answer)
    end
  end
end

---@param name string
function creation.remove(name)
  for i, step in ipairs(steps) do
    if step.name == name then table.remove(steps, i) end
  end
end

---Call it at the top of a module. It replaces any step of the same name.
---@param step Step
function creation.add(step)
  for field, value in pairs(step) do
    local wanted = field_types[field] or error(("a step has no field %q"):format(field), 2)
    if not wanted:find(type(value), 1, true) then
      error(("a step's %q must be a %s"):format(field, wanted), 2)
    end
  end
  if not step.name or not step.ask then error('a step needs "name" and "ask"', 2) end
  world.hook("ask_newcomer", ask)
  world.hook("shape_newcomer", shape)
  creation.remove(step.name)
  local place = #steps + 1
  while place > 1 and (steps[place - 1].order or 50) > (step.order or 50) do
    place = place - 1
  end
  table.insert(steps, place, step)
end

return creation
