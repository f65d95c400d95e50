help:
  light: Light a lamp or a torch.
  extinguish: Put out a light, and save its fuel.

light:
  you: You light {item}.
  others: "{Who} lights {item}."
  cannot: You can't light {name}.
  already: "{Name} is already lit."
  spent: "{Name} has burnt out."
  burns_out: "{Name} flickers and goes out."
  held: You hold {name} up.
  label: (lit)
  dark: It is too dark to see.
extinguish:
  you: You put out {item}.
  others: "{Who} puts out {item}."
  unlit: "{Name} isn't lit."
  cannot: You can't put out {name}.
