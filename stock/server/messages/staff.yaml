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
  destroyed_all: Destroyed {count} of {key}.
  destroyed_most: 'Destroyed {count} of {key}. Players carry {spared} more, which "destroyall {key} everywhere" takes too.'
  two_templates: 'An item and a character both have that key. Say "item:{key}" or "character:{key}".'
  changed: Changed {name}.
  sent: Done.
  unheard: '{Name} has no logic that handles "{type}".'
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
  timer: "  timer {name}: in {left}s"
  repeating_timer: "  timer {name}: in {left}s, then every {every}s"
  player_logic: '  logics: ["player"] {dim}(as every player has){/}'
  more: "  holds: {count} more"
  from_play: (set in play)
  from_file: (file)
  from_building: (built in the game)
  from_built_file: (built in the game, saved)
  from_template_built: (template {template}, built in the game)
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
  outranked: Only an admin can do that to a builder or moderator.
  renamed: "{Old} is now called {name}."
  password_reset: "{Name} now has the password {password} and should change it, with: password"
  your_password_reset: An admin has reset your password.
  level: "{Name} has the {level} level."
  your_level: You now have the {level} level.
users:
  entry: "{account} ({level}), playing {name}, from {address}, for {minutes} min"
  stranger: "Not logged in, from {address}, for {minutes} min"
  total: "Connections: {count}"
sanction:
  until: " until {date}"
  terms: "{term}. {reason}"
  entry: "{Name}: {kind} by {by}{terms}"
  none: Nobody is banned, muted or frozen.
  absent: "There is no {kind} on {name}."
  lifted: "The {kind} on {name} is lifted."
  bad_time: Give a time with its unit, such as 30m, 12h or 7d.
  too_many: There are too many bans of addresses. Lift some, or ban a network.
  muted: You are muted{term}. {reason}
  unmuted: You may speak again.
  frozen: You are frozen{term}, and can only look, who, tell, report and quit. {reason}
  unfrozen: You may move again.
complaint:
  made: Your report has been kept for the moderators, with the last things that you heard.
  too_often: You have made several reports just now. Try again in a few minutes.
  full: The moderators have too many reports open. Please tell one of them.
  new: "{yellow}{By} has reported {name}. To read it: complaints {number}{/}"
  entry: "{number}) {date}: {by} reports {name}. {reason}"
  line: "  | {text}"
  none: There are no complaints.
  unknown: There is no complaint {number}.
  closed: Complaint {number} is closed.
feedback:
  line: "#{number} {kind} from {who} in {room}, {date}: {text}"
  more: and {count} more.
  none: There are no open reports.
  unknown: No open report has that number.
  closed: Report {number} is closed.
  too_many: Too many reports are waiting. Please try again once the builders have caught up.
shutdown:
  minutes: "{bold}{yellow}The server will stop in {count} minutes.{/}{/}"
  seconds: "{bold}{yellow}The server will stop in {count} seconds.{/}{/}"
  cancelled: "{bold}{yellow}The server will not stop after all.{/}{/}"
  bad: Give a whole number of minutes, up to 1440, or cancel.
  none: No shutdown is coming.
upgrade:
  begun: Checking that the new program can load this world.
  after_party: The upgrade waits for the party games in progress. No new one can begin meanwhile.
  done: "The server is now Mudlark {version}. Play paused for {count} ms."
  failed: "The server was not upgraded, and goes on as it was.\n{reason}"
  port_closed: "A port is closed until you mend the settings and upgrade again.\n{reason}"
  interrupted: The server was upgraded before it could answer. Please try again.
  no_server: Only a real server can be upgraded.
erase:
  in_use: The account {name} is in the game. Type "kick {name}", and try again once it has left.
  yourself: You cannot erase the account that you are using. Another admin can.
  sure: "This erases the account {name}, with these characters and all that they carry: {characters}. If you are sure, type: eraseaccount {name} forever"
  done: The account {name} is erased. Backups that were made before now still have it.
restore:
  which: "Name one of these backups after the character: {backups}"
  unknown: There is no backup called "{name}" beside the state.
  no_backups: There are no backups beside the state yet. To use one from elsewhere, copy it there under a name such as world.db.backup-20300131-040000.
  failed: "Nothing was restored: {problem}"
  absent: That backup has no character called {name}.
  other_account: The account that {name} had in that backup is not in this world.
  online: "{Name} is in the game. Try again when they have left."
  name_taken: Another character is now called {name}. Rename that one first.
  too_many: The account of {name} has no room for another character.
  done: "{Name} is restored. The state from just before is in the backup {undo}."
  left_out: "Things that are now elsewhere in the world, and stay there: {count}."
