help:
  effects: See what is affecting you, and for how long.

effects:
  none: Nothing is affecting you.
  absent: That isn't affecting you.
  line: You are {name} for another {time}.
  lasting: You are {name}.
  blind: You can't see a thing!
  stunned: You can't move!
