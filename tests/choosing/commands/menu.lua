-- What a browser does with a click: lists the verbs of a thing, and sends the line of one.
local kept = "kept_line"

return {
  {
    name = "menu",
    syntax = "THING",
    run = function(who, words)
      local labels = {}
      for i, verb in ipairs(who:verbs(assert(who:find(words)))) do
        labels[i] = verb.is_whole and verb.label or (verb.line:gsub("#x%x+", "IT"))
      end
      table.sort(labels)
      who:tell("Verbs: " .. table.concat(labels, ", ") .. ".")
    end,
  },
  {
    name = "point",
    syntax = "VERB NAME",
    run = function(who, _, call)
      who:set(kept, call[1] .. " " .. assert(who:find(call[2])):reference())
    end,
  },
  {
    name = "click",
    syntax = "",
    run = function(who)
      who:queue(who:get(kept))
    end,
  },
}
