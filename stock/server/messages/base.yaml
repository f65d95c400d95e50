# What the base commands and events say. An empty message is not shown.

prompt:
  plain: "> "
  hurt: "<{hp}/{max_hp}hp> "
  mana: ""
  default: ""
  usual: "You have the usual prompt. To set your own, type prompt TEXT. It can show:"
  own: "Your prompt is: {text}\nType prompt default for the usual one. A prompt can show:"
  value: "  {name}  {about}"
  set: Your prompt is set.
  reset: You have the usual prompt again.
  unknown: A prompt cannot show {name}. Type prompt alone to see what it can.
  too_long: A prompt is at most 200 bytes long.
brief:
  "on": "Brief is on: you see a room's description only when you look."
  "off": "Brief is off: you see each room's description as you arrive."
pager:
  more: "[Enter for more, or q to stop] "
  set: Long texts now come {lines} lines at a time.
  "off": Long texts now come all at once.
  bad: A page has from 5 to 500 lines, or type pager off.
unseen:
  character: someone
  item: something
pronouns:
  he: he him his his himself
  she: she her her hers herself
  they: they them their theirs themself
  it: it it its its itself
list:
  and: ", "
  or: ", or "
  more: " and {count} more"
failure: "{red}Something went wrong, so nothing happened. The builders have been told.{/}"
mishap: "{red}Something here did not work as it should. The builders have been told.{/}"
report: "{red}[fault] {fault}{/}"
input:
  too_long: That line was too long, and was ignored.
  old_link: That link is from earlier, and does not answer what is being asked now. Nothing was done. In a conversation, {send}talk{/} shows the choices again.
  only_typing: Clicks do nothing until you have finished here. (If that was typed, put a space before its "/".)
  astray: You are not where the map expected, so the walk ends.
  slowed: You have sent others a great deal of text, so your next commands will wait a little. None is lost.
gone: That is not here any more.
interrupted: Something gets in the way.
nobody_here: There is nobody like that here.
not_online: "{Name} is not online."
which:
  ask: "Which do you mean: {list}?"
  plain: "{name} ({number}.{words})"
  suffix: "{name} {detail} ({number}.{words})"
  variety: "{name} of {detail} ({number}.{words})"

command:
  unknown: 'There is no command "{verb}". Type help for a list.'
  misspelt: 'There is no command "{verb}". Did you mean "{guess}"?'
  ambiguous: '"{verb}" could mean: {names}.'
  in_full: 'If you mean "{names}", type it in full.'
  level: 'You may not use "{verb}": it needs the {level} level.'
  typed_only: Only a player can type that, for themselves.
  usage: "Usage: {usage}"
commands:
  plain: "{bold}Commands:{/} {list}"
  of_level: "{bold}For the {level} level:{/} {list}"
explain:
  overview: |-
    Type look to see where you are, and the name of an exit (or n, s, e, w, u, d) to take it.
    Name a thing by any word of its name: 2.sword is the second sword, and all is everything.
    Most commands can be cut short, and ! repeats your last line. Put ; between commands.
    For more: help COMMAND, or topics
  usage: "{bold}{usage}{/}"
  text: "  {text}"
  aliases: "  Also: {list}"
  example: "  For example: {example}"
  unknown: 'There is no help on "{topic}". Type help for a list of commands.'

world:
  welcome: Welcome to {world}, {who}.
  resumed: You are {who} again.
  unseen_news: "{bold}In case you missed it:{/} {text}"
  enters: "{Who} enters the world."
  leaves: "{Who} leaves the world."
  goodbye: Goodbye.
  stopping: The server is stopping. Everything has been saved.
  not_waiting: Only a player who is logging in can enter the world.
  not_playing: Only a player who is in the world can leave it.
move:
  leaves: "{Who} leaves {direction}."
  vanishes: "{Who} vanishes."
  arrives: "{Who} arrives."
  bad_route: A route is up to 100 steps of n, s, e, w, u and d, as in 3n2e.
  goes_into: "{Who} enters {name}."
  goes_out: "{Who} leaves {name}."
  comes_out: "{Who} comes out of {name}."
  no_exit: You can't go that way.
  closed: That way is not open yet.
  evicted: The place where you stood has closed, and you find yourself elsewhere.
rooms:
  collapsed: The place where you stood is gone, and you find yourself elsewhere.
  too_many: The world has no space for that just now.
  permanent: "{Name} was not made by a script, so it cannot be destroyed."
  no_inside: "{Name} cannot have an inside."
  has_inside: "{Name} already has an inside."
  inside_itself: Nothing can go inside itself.
look:
  room: "{bold}{cyan}{name}{/}{/}"
  thing: "{bold}{Name}{/}"
  way: The way {direction} leads to {room}.
  exits: "{nowrap}{green}Exits: {list}{/}{/}"
  exit: "{Direction}: {name}"
  no_exits: "{green}There are no obvious exits.{/}"
  characters: "{yellow}Here: {list}{/}"
  items: "Lying here: {list}"
  no_items: Nothing is lying here.
items:
  some: "You are carrying: {list}"
  none: You are carrying nothing.
who: "Online ({count}): {list}"

say:
  you: You say, "{text}"
  others: '{Who} says, "{text}"'
emote: "{Who} {text}"
chat:
  you: "{magenta}[chat] {Who}: {text}{/}"
  others: "{magenta}[chat] {Who}: {text}{/}"
  "on": Chat is on.
  "off": Chat is off. Type chat on to hear it again.
tell:
  you: '{cyan}You tell {receiver}, "{text}"{/}'
  receiver: '{cyan}{Who} tells you, "{text}"{/}'
announce: "{bold}{yellow}Announcement: {text}{/}{/}"
quiet:
  "on": "Quiet is on: what you type is a command."
  "off": "Quiet is off: what you type is said aloud. Start a command with /, as in /quiet on."

get:
  you: You pick up {item}.
  others: "{Who} picks up {item}."
drop:
  you: You drop {item}.
  others: "{Who} drops {item}."
give:
  you: You give {item} to {receiver}.
  receiver: "{Who} gives you {item}."
  others: "{Who} gives {item} to {receiver}."
  self: You already have it.
item:
  not_here: You don't see that here.
  not_carried: You are not carrying that.
  inert: "{Item} has faded from the world for now, and cannot be moved."
  inside_itself: "{Item} cannot go inside itself."
  no_container: "{Container} cannot hold {item}."
  no_room: There is no room left for {item}.
  too_deep: "{Container} is packed too deeply to take {item}."
quantity:
  plural: "{count} {name}"
  times: "{name} (x{count})"
  bad: '"{text}" is not a quantity. Give a whole number from 1 to 2147483647.'
  impossible: That quantity is too small or too large.
  too_few: There are not that many.
  overflow: That would make too large a heap.
spawn:
  character: "{Who} appears."
destroy:
  player: A player's character cannot be destroyed.

colour: Colour is now {choice}.
charset: Your character set is now {choice}.
width:
  set: Your width is now {width}.
  bad: The width is a number from 20 to 1000, or auto.
screenreader:
  "on": Screen reader mode is on.
  "off": Screen reader mode is off.
