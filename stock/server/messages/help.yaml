# What `help` and the reference page say of each base command.

help:
  look: Look at the room, or at something or someone in it.
  self: Look at yourself.
  speedwalk: Walk a route, and stop at the first step that fails. The route alone is enough.
  go: Take an exit. Its name alone does the same, as do n, s, e, w, u and d.
  exits: List the ways out, and where they lead.
  items: List what you carry.
  listitems: List what lies here.
  who: List the players who are online.
  get: Pick something up. With no number, a stack is taken whole.
  drop: Put down something that you carry.
  give: Hand something that you carry to someone in the room.
  say: Speak to the room.
  emote: Show the room what you do. @Bob reads as you to Bob, and @their as your own pronoun.
  chat: Speak to everyone online, or turn that channel on or off.
  tell: Speak to one player, wherever they are.
  quiet: With quiet off, a line is said aloud unless it starts with /.
  commands: List the commands that you can use here.
  help: Explain a command.
  colour: Choose how many colours you are sent. Auto uses what your client reports.
  width: Choose where lines wrap. Auto uses what your client reports.
  charset: Choose ASCII if accented letters look wrong. Auto uses what your client reports.
  screenreader: Leave out art, wrapping and repeated prompts.
  prompt: Choose what your prompt shows.
  brief: Leave out each room's description as you arrive.
  pager: Choose how many lines of a long text come at a time. A browser scrolls instead.
  password: Change your password.
  claim: Become the first admin, with the code that the server printed.
  quit: Leave the world. Your character keeps its place and all that it carries.

  teleport: Go, or send someone, to a room or to where a player is.
  spawnitem: Make items from a template, in this room.
  spawncharacter: Make characters from a template, in this room.
  destroyitem: Destroy an item and all that is inside it, or part of a stack.
  destroyall: Destroy everything that was made from a template, and its contents. Things that players carry stay, unless you add everywhere.
  destroycharacter: Destroy an NPC, which drops what it carries.
  modifyattribute: Set an attribute. The value is YAML, and null removes it.
  addlogic: Give something a logic.
  dellogic: Take a logic off something.
  messagelogic: Send an action to one logic of something.
  do: Send an action to something. Its fields follow its type, as YAML; braces are optional.
  command: Run a line as another character, at the lower of your two levels.
  vision: Show a line to everyone in the room.
  inspect: Show the fields and attributes of something, and where each comes from.
  reload: Load all edited files into the running world. If one has an error, nothing changes.
  reloaditems: Reload the files in templates/.
  reloadcharacters: Reload the files in templates/ and dialogs/.
  reloadcommands: Reload the files in commands/ and modules/.
  reloadlogics: Reload the files in logics/, modules/ and windows/.
  reloadregion: Reload one region's file, even if other files have errors.
  saveregion: Write what was built in a region to regions/NAME.built.yaml.

  savedatabase: Write all state to the disk now. You do not need to, because the server saves every change.
  saveplayers: The same as savedatabase.
  cleanup: Free the space that destroyed things used.
  announce: Show a line to everyone online.
  kick: Disconnect a player.
  ban: Refuse an account, an address or a network, for a time or for good.
  unban: Lift a ban.
  mute: Stop an account from speaking, for a time or for good.
  unmute: Lift a mute.
  freeze: Stop an account from doing anything but look, who, tell, report and quit.
  unfreeze: Lift a freeze.
  sanctions: List the bans, mutes and freezes that are in force.
  users: List the connections, with their accounts and addresses.
  invite: Make a code that lets one person register.
  report: Tell the moderators about a player. The last 20 lines of speech that you heard go with it.
  reports: List the bugs, typos and ideas that players have sent.
  reports_done: Close a report.
  complaints: List what players have reported, read one, or close it.
  level: Show or set an account's level.
  rename: Rename the character and the account of that name.
  eraseaccount: Erase an account, its characters and what they carry, when its owner asks.
  restorecharacter: Bring one character back from a backup, with what it carried.
  resetpassword: Give an account a new random password, which is shown to you alone.
  upgrade: Switch to the program that is now installed, and to new settings, with everyone still connected.
  shutdown: Save everything and stop the server, now or after warning the players.
