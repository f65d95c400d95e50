-- A count between two arguments, where other commands have a word such as "to".
return {
  syntax = "NAME [N] ITEM",
  unlisted = true,
  acts_on = { NAME = { "characters" }, ITEM = { "carried" } },
  run = function(who, _, call)
    who:tell(("You toss %s %d of [%s]."):format(call[1], call.quantity or 1, call[2]))
  end,
}
