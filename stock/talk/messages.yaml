help:
  socials: List gestures such as smile and bow.
  social: Make a gesture, alone or at someone.
  channels: List the channels, and whether you hear them.
  channel: Talk on this channel, or turn it on or off.
  sayto: Speak to someone here, so that the room hears it too.
  whisper: Speak to someone here, so that nobody else hears it.
  ask: Put a question to someone here.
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
  own: "You are ignoring {who}. To stop, type: unignore {who}"
contact.unseen: "{Who} can't see you, and so could not answer."
contact.unable: "{Who} can't take part just now."
sayto:
  you: You say to {target}, "{text}"
  target: '{Who} says to you, "{text}"'
  others: '{Who} says to {target}, "{text}"'
  what: What do you want to say to {name}?
  self: You mutter to yourself.
whisper:
  you: You whisper to {target}, "{text}"
  target: '{Who} whispers to you, "{text}"'
  others: "{Who} whispers something to {target}."
  unheard: "{Name} can't hear you."
ask:
  you: You ask {target}, "{text}"
  target: '{Who} asks you, "{text}"'
  others: '{Who} asks {target}, "{text}"'
  about:
    you: You ask {target} about {text}
    target: "{Who} asks you about {text}"
    others: "{Who} asks {target} about {text}"
pose:
  joined: "{Who}{text}"
  name: "{name}"
  possessive: "{name}'s"
  you: {name: you, possessive: your, they: you, them: you, their: your, theirs: yours, themself: yourself}
