help:
  quests: See your quests, and what to do next.
  quests_abandon: Give up a quest.

quest:
  started: "{bold}New quest: {quest}{/}"
  next: "{quest}: {step}"
  counted: "{quest}: {done} of {count}."
  ready: "{quest}: all that was asked is done."
  finished: "{bold}Quest complete: {quest}{/}"
  hand_over: You hand over {item}.
  reward: You receive {item}.
  kept: You keep {item} for now.
  edited: "{quest} has changed."
  abandoned: You give up {quest}.
  unknown: There is no quest "{quest}".
  already: You have already begun {quest}.
  was_done: You have already finished {quest}.
  too_soon: You aren't ready for {quest}.
  inactive: You aren't on the quest {quest}.
  unfinished: There is more to do for {quest}.
  empty_handed: You don't have what you were asked to bring.
quest_log:
  none: You have no quests.
  active: "{bold}{quest}{/}"
  description: "  {text}"
  step_done: "  Done: {text}"
  step: "  To do: {text}"
  step_counted: "  To do: {text} ({done}/{count})"
  done: "Finished: {list}"
  which: Name one of the quests that you are on.
quests_window:
  title: Quests
  active: Active
  done: Done
  none: You have no quests.
  none_done: You have finished none yet.
  step: "• {text}"
  step_counted: "• {text} ({done}/{count})"
  step_done: "✓ {text}"
  abandon: Abandon
  confirm: Really abandon
  keep: Keep
