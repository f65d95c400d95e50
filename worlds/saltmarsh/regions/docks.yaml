name: The Docks
logics: [reset, litter]
attributes: {terrain: road}
rooms:
  quay:
    name: The Quay
    description: >
      Eel {thing}traps{/} dry in heaps along the harbour wall. A pier runs out
      to the east, and green steps lead down to the mud. There are yards to the
      north and south, and the square is west.
    exits: {west: town/square, north: net_yard, east: pier, south: boatyard, down: flats}
    logics: [noisy] # logics/noisy.lua
    spawns:
      - {character: gull, respawn: 5m}
    attributes:
      sound: gulls.wav
      details:
        eel trap traps: Easy to get into and hard to leave, like the town.

  net_yard:
    name: The Net Yard
    description: >
      Brown nets hang on poles, row behind row, and the wind goes through them
      with a sound like breathing. Sooty footprints lead from the inn's coal
      {thing}chute{/} to the quay, which is south. The custom house is east.
    exits: {south: quay, east: custom_house}
    spawns:
      - {item: sack, respawn: 5m}
    attributes:
      details:
        coal chute footprints: The footprints all come out. None go in.

  custom_house:
    name: The Custom House
    description: >
      No duty has been paid here in living memory, so the clerk has gone into
      banking: ask for your '{send}bank{/}' book. He lets the wall out for
      notices, and the back yard, to the north, for dogs. The nets are west.
    exits: {west: net_yard, north: kennels}
    spawns:
      - {character: clerk}
      - {item: notice_board}
    attributes: {no_npcs: true, indoors: true, terrain: inside}

  kennels:
    name: The Kennels
    description: >
      Barrels lie on their sides in a row, each with a nose sticking out. The
      dog boy will '{send}list{/}' them while the sun is up. The custom house is
      south.
    exits: {south: custom_house}
    spawns:
      - {character: dog_boy}
    attributes: {no_npcs: true, terrain: inside}

  pier:
    name: The Pier
    description: >
      Every third plank is missing, so the townspeople walk here with a kind of
      waltz. The pier goes on to the east, and the quay is behind you to the
      west.
    exits: {west: quay, east: pier_end}
    attributes: {terrain: sea}

  pier_end:
    name: The End of the Pier
    description: >
      The last planks shift underfoot. Far out, a {thing}buoy{/} nods to ships
      that now put in elsewhere. A footbridge crosses south to the lighthouse.
      A skiff is tied here, in which a group can '{send}row{/}' out to the
      {thing}hulk{/}.
    exits: {west: pier, south: lighthouse}
    commands: [row] # commands/row.lua
    spawns:
      - {character: angler}
    attributes:
      terrain: sea
      details:
        buoy ships sea: It marks a channel that has since moved a mile north.
        hulk skiff: >
          A prison ship, left at anchor when the prisoners were. Bring friends
          who have learnt a trade at the guildhall.

  flats:
    name: The Mudflats
    description: >
      Whatever the town has dropped in three hundred years ends up here. Each
      tide turns a little of it over, and the chandler pays for what you find.
      The ribs of a wreck stand to the east, and steps go up to the quay.
    exits: {up: quay, east: wreck}
    spawns:
      - {item: coin, quantity: 3, respawn: 5m}
      - {item: pipe, respawn: 3m}
      - {item: driftwood, respawn: 2m}
    attributes: {terrain: marsh}

  wreck:
    name: The Wreck of the Prudence
    description: >
      She was lost in a flat calm, within shouting distance of her owner. Weed
      hangs from her ribs, and the mud between them is stitched with sideways
      tracks. The flats are to the west.
    exits: {west: flats}
    spawns:
      - {character: crab, respawn: 2m}
      - item: locker
        spawns:
          - {item: oilskin_hat}
          - {item: tonic}
    attributes: {no_npcs: true, terrain: marsh}

  boatyard:
    name: The Boatyard
    description: >
      A half-built {thing}punt{/} waits on trestles, ankle deep in shavings. The
      quay is north and Eel Street west. To the east, a path follows the top of
      the sea wall. The boatwright lets anyone use his bench, and his
      '{send}recipes{/}'.
    exits: {north: quay, west: town/eel_street, east: sea_wall}
    spawns:
      - {item: workbench}
    attributes:
      details:
        punt boat: The finished end is already in need of repair.

  sea_wall:
    name: The Sea Wall
    description: >
      The wall is patched with whatever came to hand: millstones, bedsteads,
      most of a {thing}statue{/}. The sea leans on it patiently. It runs from
      the boatyard in the west to the lighthouse in the east.
    exits: {west: boatyard, east: lighthouse}
    spawns:
      - {item: bathing_machine}
    attributes:
      details:
        statue: A former mayor, laid on his side, and of use at last.

  lighthouse:
    name: The Lighthouse
    description: >
      The room is round, and so is all the furniture. The keeper's
      {thing}logbook{/} lies open at the foot of the stair. One door leads north
      to the pier, and another west to the sea wall.
    exits: {north: pier_end, west: sea_wall, up: lamp_room}
    attributes:
      terrain: inside
      indoors: true
      details:
        logbook log book: >
          "Monday, fog. Tuesday, fog. Wednesday, a man walking under the water
          with something heavy in his arms. Thursday, fog."

  lamp_room:
    name: The Lamp Room
    description: >
      Rings of thick glass turn the town upside down and hang it in the sky,
      where it looks a good deal safer. The wind hums in the rail. The stair
      winds down.
    exits: {down: lighthouse}
    spawns:
      - {item: owl_drops, respawn: 5m}
    attributes: {no_npcs: true, terrain: inside}
