# Saltmarsh, the starter world. Change whatever you like: `mudlark check` finds the
# mistakes, and `mudlark test` plays the stories in tests/.
name: Saltmarsh
start: town/square
players: [wanderer]
kits: [abilities, bank, boards, calendar, crafting, pets, vehicles] # optional rules, set up in data/

# These tune the stock rules. Death is gentle here: you wake at the inn with all you had.
attributes:
  revival_room: town/loft
  keep_items: true
