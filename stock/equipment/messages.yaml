help:
  wear: Put on armour or clothing.
  wield: Take up a weapon, or hold something.
  remove: Stop wearing or wielding something.
  equipment: See what you are wearing and wielding.

wear:
  you: You put on {item}.
  others: "{Who} puts on {item}."
  cannot: You can't wear or wield {name}.
  already: You are already using {name}.
  level: You must be level {level} to use {name}.
  taken: You would have to remove {name} first.
wield:
  you: You wield {item}.
  others: "{Who} wields {item}."
hold:
  you: You hold {item}.
  others: "{Who} holds {item}."
remove:
  you: You stop using {item}.
  others: "{Who} stops using {item}."
  not_worn: You aren't using that.
  first: You must remove {name} first.
equipment:
  heading: "You are using:"
  line: "  {slot}: {item}"
  faded: "  Faded for now: {item}"
  none: You aren't wearing or wielding anything.
  worn: (worn)
  wielded: (wielded)
inventory_window:
  title: Inventory
  carried: Carried
  worn: Equipment
  nothing: You are carrying nothing.
  nothing_worn: You are wearing nothing.
  load: Load
  slot: "{slot}: {item}"
  wear: Wear
  wield: Wield
  hold: Hold
  remove: Remove
  light: Light
  douse: Put out
  eat: Eat
  drink: Drink
  drop: Drop
  drop_all: Drop all
