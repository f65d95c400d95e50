dg:
  heshe: {male: he, female: she, neutral: it}
  himher: {male: him, female: her, neutral: it}
  hisher: {male: his, female: her, neutral: its}
  you: you
  your: your
  someone: someone
  something: something
  possessive: "{name}'s"
  # Nobody is shown these. They are what act triggers listen for.
  act:
    EnterWorld: "{Who} has entered the game."
    LeaveWorld: "{Who} has left the game."
    EnterRoom: "{Who} has arrived."
    LeaveRoom: "{Who} leaves {direction}."
    Emote: "{Who} {content}"
    GetItem: "{Who} gets {item}."
    DropItem: "{Who} drops {item}."
    GiveItem: "{Who} gives {item} to {victim}."
    PutItem: "{Who} puts {item} in {container}."
    TakeItem: "{Who} gets {item} from {container}."
    Wear: "{Who} wears {item}."
    Remove: "{Who} stops using {item}."
    Eat: "{Who} eats {item}."
    Drink: "{Who} drinks from {item}."
    Open: "{Who} opens {entity}."
    Close: "{Who} closes {entity}."
    Lock: "{Who} locks {entity}."
    Unlock: "{Who} unlocks {entity}."
    Attack: "{Who} attacks {victim}."
    Death: "{Victim} is dead! R.I.P."
    beyond_Open: "{Entity} is opened from the other side."
    beyond_Close: "{Entity} is closed from the other side."
  list:
    none: "{Name} has no triggers."
    trigger: "{vnum} {name} ({types}){waits}"
    missing: "{vnum} is in no file."
    waits: ", waiting for {time}"
    variable: "{name} = {value}"
  unknown: There is no trigger {vnum}.
  not_here: You see nothing of that name that can have triggers.
  done: Done.
  nohassle:
    "on": Triggers now ignore you.
    "off": Triggers now notice you.
help:
  triggers: List the DG triggers and variables of something near, or of this room.
  tstat: Show a DG trigger, and where it is written.
  attach: Give something near, or this room, a DG trigger. It is saved as a change in play.
  detach: Take a DG trigger, or all of them, from something near or from this room.
  vdelete: Remove a global DG variable from something near, or from this room.
  nohassle: Make DG triggers ignore you, or notice you again.
