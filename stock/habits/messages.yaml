help:
  save: You do not need this, because everything is saved as it happens.
  use: Do the obvious thing with something, such as eat it, light it or unlock with it.
  junk: Destroy something that you carry.
  gold: Count your money.
  diagnose: See how hurt someone is.
  levels: See how much more experience the next levels take.
  report_health: Say how many hit points you have.
  wimpy: Keep trying to flee while your hit points are below this. It can be up to half of them.
  visible: Stop hiding or being invisible.
  toggle: List your settings, or change one.
  autoloot: Take everything from what you kill.
  autogold: Take the money from what you kill.
  autoassist: Join your group's fights without being asked.
  autosplit: Share with your group the money that autoloot or autogold takes.

save.needless: There is no need to save. Everything is saved as it happens.
visible.already: You are already in plain sight.
use:
  unknown: You can't think how to use {name}.
  granted: "With {name}, you can try: {list}"
junk:
  you: You throw away {item} for good.
  others: "{Who} throws away {item}."
  all: Junk destroys things, so name one at a time.
  kept: "{Name} may yet be needed. Drop it instead."
taste:
  food: "{Name} smells like food. To have it, type eat."
  potion: "{Name} is a single dose. To have it, type drink."
gold:
  some: You have {money}.
  none: You have no money.
diagnose:
  whole: "{Who} is unhurt."
  scratched: "{Who} has a few scratches."
  hurt: "{Who} is wounded."
  bad: "{Who} is badly wounded."
  dying: "{Who} is close to death."
condition:
  pool: "{now}/{most} {pool}"
  report: I have {list}.
  hint: "(To tell the moderators about a player, type: report NAME REASON)"
levels:
  line: "Level {level}: {xp} more experience"
  top: You are at the highest level.
wimpy:
  "on": "Wimpy is {hp}: you try to flee below that many hit points."
  "off": "Wimpy is off: you fight to the end."
  bad: Give a number of hit points up to {most}, or off.
  immortal: Nothing can hurt you here.
toggle:
  autoloot:
    "on": "Autoloot is on: you take everything from what you kill."
    "off": Autoloot is off.
  autogold:
    "on": "Autogold is on: you take the money from what you kill."
    "off": Autogold is off.
  autosplit:
    "on": "Autosplit is on: your group shares the money that you take that way."
    "off": Autosplit is off.
  autoassist:
    "on": "Autoassist is on: you join your group's fights."
    "off": Autoassist is off.
  gifts:
    "on": "Gifts are on: other players can give you things."
    "off": "Gifts are off: other players must trade with you."
  own_command: "That has a command of its own. Type: {line}"
  others: "To change one, type toggle and its name. See also: brief, channels, colour, pager, prompt, width"
other_words:
  means: The same as {command}.
  no_abilities: You have no such spells or skills. Type score to see what you can do.
  compare: Look at a thing, or wear it and see how your score changes.
  map: There is no map here. Type exits or scan to see what is near.
  doors: Doors do not open by themselves. Type unlock or open, and the direction.
  history: Type ! to repeat your last line. Your client keeps what was said.
  no_houses: There are no houses for sale. You can quit anywhere, and keep all that you carry.
  no_rent: There is no rent. You can quit anywhere, and keep all that you carry.
  exits: Exits are always shown with the room. Type exits to see where they lead.
  ways: Type the name of an exit to take it. Type exits to list them.
  disposal: To be rid of something, drop, sell or junk it.
  no_bank: There is no bank here. Type gold to count what you carry.
  no_weather: You notice nothing special about the weather.
  no_orders: Nobody here takes orders from you.
  notell: "To stop a player's tells, type: ignore NAME"
  gesture: That is not one of the socials here. Type socials to list them, or emote and your own words.
  about: Type help, topics or news to learn about this world.
  search: Look at things, and in them, to find out more.
  clear: Your client clears the screen, not the game.
