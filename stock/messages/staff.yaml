# What builders and admins are told.

nothing_called: 'There is nothing called "{words}".'
wrong_kind: "{Name} is no {kind}."
key:
  unknown: 'There is no {kind} "{key}".'
  misspelt: 'There is no {kind} "{key}". Did you mean "{guess}"?'
builder:
  made: You make {name}.
  moved: Moved {name}.
  destroyed: Destroyed {name}.
  changed: Changed {name}.
  sent: Done.
  no_type: 'An action needs a type, as in: Ring, or Ring { times: 3 }'
logic:
  unknown: 'There is no logic "{logic}".'
  absent: '{Name} does not have the logic "{logic}".'
  present: '{Name} already has the logic "{logic}".'
  too_many: "{Name} has as many logics as it may."
attribute:
  bad_name: An attribute's name has 1 to 256 bytes.
  too_large: An attribute holds at most 1 MiB, in tables nested at most 32 deep.
  too_many: An entity has at most 10,000 attributes.
inspect:
  title: "{bold}{name}{/}"
  dormant: "{bold}{name}{/}, dormant"
  value: "  {name}: {value} {dim}{source}{/}"
  from_play: (set in play)
  from_file: (file)
  from_template: (template {template})
  from_template_in_play: (template {template}, set in play)
reload:
  done: Reloaded.
  failed: "{red}Nothing was reloaded.{/}"
  busy: Too many reloads are waiting. Try again in a moment.
saved: Everything is saved to the disk.
cleaned: Cleaned up. The space is being given back.
admin:
  no_account: 'There is no account or character "{name}".'
  not_yourself: You cannot do that to yourself.
  last: That would leave the world with no admin.
  kicked: "{Name} has been kicked."
  you_are_kicked: You have been kicked. {reason}
  banned: "{Name} is banned."
  unbanned: "{Name} is not banned any more."
  level: "{Name} has the {level} level."
  your_level: You now have the {level} level.
