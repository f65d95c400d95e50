help:
  eat: Eat something that you carry.
  drink: Drink a potion, or from a bottle or a fountain.
  fill: Fill a bottle at a fountain.
  fill_from: Fill a bottle at one of several fountains.
  empty: Pour away what is in a bottle.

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
  label: ({liquid})
  empty_label: (empty)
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
