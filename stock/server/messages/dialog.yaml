help:
  talk: Talk to someone here, and answer by typing a number. By itself, it shows the choices again.

choices:
  numbered: "{send}{number}{/}) {text}"
  disabled: "{dim}-  {text}{/}"
  unknown: That is not one of the choices.

dialog:
  says: "{bold}{Npc}:{/} {text}"
  answer: "{dim}You: {text}{/}"
  notice: "{yellow}{text}{/}"
  ends: Your talk with {npc} is over.
  whom: Talk to whom?
  nobody: There is nobody like that here.
  silent: "{Npc} has nothing to talk about."
  changed: That is no longer one of the choices.
  too_few: You need {items} for that.
  not_handed: That could not be handed over.
  not_empty: You must empty {item} first.
