help:
  socials: List gestures such as smile and bow.
  social: Make a gesture, alone or at someone.
  channels: List the channels, and whether you hear them.
  channel: Talk on this channel, or turn it on or off.
  reply: Answer the last player who told you something.
  ignore: Stop hearing a player, or list those whom you ignore.
  unignore: Hear a player again.

socials:
  list: "Socials: {list}"
  needs_target: Whom?
channel:
  line: "[{channel}] {Who}: {text}"
  "on": The {channel} channel is on.
  "off": The {channel} channel is off.
reply.nobody: Nobody has told you anything.
ignore:
  done: You are ignoring {who}.
  undone: You are no longer ignoring {who}.
  list: "You are ignoring: {list}"
  none: You aren't ignoring anyone.
  absent: You aren't ignoring anyone of that name.
  unknown: There is no player of that name.
  cannot: You can't ignore {who}.
  too_many: You can't ignore more than {count} players.
  refused: "{Who} is ignoring you."
