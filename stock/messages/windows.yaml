help:
  window: List the windows, or show or close one. In one that is printed, type a choice's number.
  shop: Open the window of the shop that you are in.
  trade: Swap things with another player, once you both accept. By itself, it shows the trade again.
  offer: Put something on your side of a trade.

window:
  title: "{bold}== {text} =={/}"
  tone:
    normal: "{text}"
    dim: "{dim}{text}{/}"
    heading: "{bold}{text}{/}"
    good: "{green}{text}{/}"
    bad: "{red}{text}{/}"
    gold: "{yellow}{text}{/}"
  selected: "[{text}]"
  checked: "[x] {text}"
  unchecked: "[ ] {text}"
  entry: "{text} [{value}] {dim}(type {number} TEXT){/}"
  slider: "{text} [{value}] {dim}(type {number} and {range}){/}"
  options: "{text} [{value}] {dim}(type {number} for more){/}"
  fixed: "{text} [{value}]"
  button: Button
  close: Close
  how:
    entry: Type {number} and up to {max} characters, or {number} "" for none.
    slider: Type {number} and a whole number from {min} to {max}.
    options: "Type one of these:"
    option: "  {send}{number} {option}{/}  {text}"
  changed: That has changed since it was shown.
  closed: The {name} window closes.
  failed: That window has gone wrong, and has been closed.
  unknown: There is no window called "{name}".
  level: That window needs the level {level}.
  nobody: Only a player who is online can have a window.
  far: That is out of reach.
  too_many: You have too many windows open. Close one first.
  not_open: That window is not open.
  locked: That window cannot be closed now.
  list: "Windows:"
  listed: "  {send}window {name}{/}"
  listed_open: "  {send}window {name}{/} (open)"
  none: There are no windows.
  goodbye: Goodbye
  earlier: Earlier
  later: Later
  part: "{first}-{last} of {count}"
  overflow: You carry {count} more than this can show.
  purse: You have {money}.
  quantity: How many
  bad_quantity: Give a whole number, 1 or more.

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

shop_window:
  buy: Buy
  sell: Sell
  buying: For sale
  selling: Your goods
  left: "{item} ({count})"
  buy_tip: Buy {item} for {price}
  sell_tip: Sell {item} for {price}
  bare: There is nothing for sale.
  unwanted: You have nothing that is wanted here.

character_window:
  title: Character
  level: Level {level}
  hp: Health
  mp: Mana
  mv: Movement
  xp: Experience
  damage: Damage
  accuracy: Accuracy
  armour: Armour
  money: Money
  skills: Skills
  effects: Effects

quests_window:
  title: Quests
  active: Active
  done: Done
  none: You have no quests.
  none_done: You have finished none yet.
  step: "• {text}"
  step_counted: "• {text} ({done}/{count})"
  step_done: "✓ {text}"
  abandon: Abandon
  confirm: Really abandon
  keep: Keep

trade:
  title: Trade with {who}
  invites: "{Who} wants to trade. Type {send}trade {who}{/} to begin."
  joins: "{Who} is ready to trade."
  waiting: Waiting for {who} to join.
  mine: You give
  theirs: "{Who} gives"
  nothing: nothing
  holding: "{item}, holding {contents}"
  item: Item
  offer: Offer
  take_back: Take back
  accept: Accept
  withdraw: Withdraw
  accepted: You have accepted.
  other_accepted: "{Who} has accepted."
  offers: "{Who} offers {item}. Type {send}trade{/} to look."
  takes_back: "{Who} takes back {item}."
  revised: "{bold}{Who}'s offer has changed.{/} It is now {item}."
  own_revised: Your offer is now {item}.
  held: The offer has just changed. Look it over, and accept in a moment.
  withdraws: "{Who} no longer accepts."
  done: The trade is done.
  off: Your trade with {who} is off.
  whom: Trade with whom? Name another player who is here.
  none: You are not trading with anyone.
  too_many: You cannot offer that much at once.
  changed: The offer has changed.
