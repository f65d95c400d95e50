# The stock rules: things. `you` goes to whoever acts, and `others` to the rest of the room.
grammar:
  articles: a an the some
  definite: the {name}
  door: the door
  seconds: "{count} s"
  minutes: "{count} min"
bulk.nothing: You have nothing suitable.
locks:
  any_door: door
  is_open: "{Name} is open."
  is_closed: "{Name} is closed."
  is_locked: "{Name} is locked."
  no_keyhole: It has no keyhole.
  no_key: You don't have the key.
open:
  you: You open {name}.
  others: "{Who} opens {name}."
  beyond: "{Name} opens."
  cannot: You can't open that.
  already: It is already open.
  locked: It is locked.
close:
  you: You close {name}.
  others: "{Who} closes {name}."
  beyond: "{Name} closes."
  cannot: You can't close that.
  already: It is already closed.
lock:
  you: You lock {name}.
  others: "{Who} locks {name}."
  beyond: A key turns in {name}.
  cannot: You can't lock that.
  already: It is already locked.
  open: You must close it first.
unlock:
  you: You unlock {name}.
  others: "{Who} unlocks {name}."
  beyond: A key turns in {name}.
  cannot: You can't unlock that.
  already: It isn't locked.
container:
  not_one: "{Name} can't hold anything."
  holds: "{Name} holds: {list}"
  empty: "{Name} is empty."
  full: There is no room for that in {name}.
  not_empty: You must empty {name} first.
put:
  you: You put {item} in {container}.
  others: "{Who} puts {item} in {container}."
take:
  you: You take {item} from {container}.
  others: "{Who} takes {item} from {container}."
  none: There is nothing like that in there.
fixture.fixed: You can't take {name}.
carrier:
  you:
    too_many: Your hands are full.
    too_heavy: You can't carry that much weight.
  other:
    too_many: "{Name} can't carry any more."
    too_heavy: "{Name} can't carry that much weight."
light:
  you: You light {item}.
  others: "{Who} lights {item}."
  cannot: You can't light {name}.
  already: "{Name} is already lit."
  spent: "{Name} has burnt out."
  burns_out: "{Name} flickers and goes out."
  label: (lit)
  dark: It is too dark to see.
extinguish:
  you: You put out {item}.
  others: "{Who} puts out {item}."
  unlit: "{Name} isn't lit."
  cannot: You can't put out {name}.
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
  none: You aren't wearing or wielding anything.
  worn: (worn)
  wielded: (wielded)
eat:
  you: You eat {item}.
  others: "{Who} eats {item}."
  cannot: You can't eat {name}.
quaff:
  you: You drink {item}.
  others: "{Who} drinks {item}."
drink:
  you: You drink {liquid} from {name}.
  others: "{Who} drinks {liquid} from {name}."
  cannot: You can't drink from {name}.
  water: water
  left: "{Name} holds {liquid}. Sips left: {count}."
  endless: "{Name} is full of {liquid}."
fill:
  you: You fill {item} from {source}.
  others: "{Who} fills {item} from {source}."
  cannot: "{Name} can't hold a drink."
  no_source: There is nothing here to fill it from.
  full: "{Name} is already full."
  mixed: "{Name} holds something else. Empty it first."
empty:
  you: You empty {item}.
  others: "{Who} empties {item}."
restored:
  hp: You regain {amount} hp.
  mp: You regain {amount} mp.
  mv: You regain {amount} mv.
effects:
  none: Nothing is affecting you.
  absent: That isn't affecting you.
  line: You are {name} for another {time}.
shop:
  none: There is no shop here.
  bare: "{Name} has nothing for sale."
  heading: "{Who} sells:"
  line: "  {item}: {price}"
  line_counted: "  {item}: {price} ({count} left)"
  more: "  and {count} more. Try: list WORD"
  too_many: That is too much for one deal.
buy:
  you: You buy {item} for {price}.
  others: "{Who} buys {item}."
  all: Say which you want, and how many.
  unknown: "{Name} doesn't sell that."
  too_few: "{Name} doesn't have that many."
  too_dear: You can't afford {price}.
sell:
  you: You sell {item} for {price}.
  others: "{Who} sells {item}."
  offer: "{Who} would pay {price} for {item}."
  unwanted: "{Who} doesn't want {item}."
  no_room: "{Name} has no room for more."
  too_dear: "{Name} can't afford that."
decay:
  one: "{Name} crumbles away."
  many: "{Name} crumble away."
reset:
  opens: "{Name} swings open."
  closes: "{Name} swings shut."
