name: The Docks
rooms:
  quay:
    name: The Quay
    description: >
      Eel traps dry in heaps along the harbour wall. A pier runs out to the
      east, and green steps lead down to the mud.
    exits: {west: town/square, east: pier, down: flats}

  pier:
    name: The End of the Pier
    description: >
      The last planks shift underfoot. Far out, a bell buoy rings for ships
      that now put in elsewhere.
    exits: {west: quay}

  flats:
    name: The Mudflats
    description: >
      Whatever the town has dropped in three hundred years ends up here. Each
      tide turns a little of it over, and now and then something {yellow}glints{/}.
    exits: {up: quay}
    spawns:
      - {item: coin, quantity: 3, respawn: 5m}
      - {item: pipe, respawn: 15m}
