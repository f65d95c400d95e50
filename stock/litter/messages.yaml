decay:
  one: "{Name} crumbles away."
  many: "{Name} crumble away."
