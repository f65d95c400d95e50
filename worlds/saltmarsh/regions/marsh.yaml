name: The Marsh
logics: [litter]
attributes: {terrain: marsh}
rooms:
  causeway:
    name: The Causeway
    description: >
      A road of sunken brushwood gives a little at each step. To the north, the
      town is already only a smell of smoke. Reeds close in on both sides as the
      road goes south.
    exits: {north: town/gate, south: fingerpost}
    attributes: {terrain: road}

  fingerpost:
    name: The Fingerpost
    description: >
      Four paths meet at a {thing}post{/} that has sunk to its armpits. The
      ground is white to the west and black to the east. From the south comes
      the sound of water pressing on wood.
    exits: {north: causeway, west: salt_pans, east: reeds, south: sluice}
    attributes:
      details:
        post fingerpost sign: >
          North, TOWN. West, SALT. South, ABBEY, crossed out. The eastern arm
          says only NO.

  salt_pans:
    name: The Salt Pans
    description: >
      Shallow squares of sea lie drying, each with a piece of the sky in it. The
      crust squeaks underfoot. A hut smokes to the north, willows grow to the
      south, and the fingerpost is east.
    exits: {east: fingerpost, north: hut, south: withies}

  hut:
    name: The Salter's Hut
    description: >
      Salt furs the walls, the kettle and the cat's dish. Nothing in here has
      ever gone bad, or been thrown away. The door is to the south.
    exits: {south: salt_pans}
    logics: [peaceful]
    spawns:
      - {character: salter}
    attributes: {no_npcs: true, indoors: true, terrain: inside}

  withies:
    name: The Withy Beds
    description: >
      Cropped willows stand in rows, holding up their fists. Green samphire
      grows between them, and is good for wounds. Paths lead north to the pans
      and east to the sluice.
    exits: {north: salt_pans, east: sluice}
    spawns:
      - {item: samphire, quantity: 2, respawn: 3m}
    attributes: {terrain: forest}

  reeds:
    name: Deep in the Reeds
    description: >
      The reeds meet overhead. Something as thick as a mast has pressed a smooth
      {thing}track{/} through them, going south. It is not too late to go back
      west.
    exits: {west: fingerpost, south: black_pool}
    spawns:
      - {character: heron, respawn: 5m}
    attributes:
      details:
        track: It has no footprints in it. Whatever made it will not wait to be attacked.

  black_pool:
    name: The Black Pool
    description: >
      The water is perfectly still, and no bird sits on it. Broken traps litter
      the bank, all burst from the inside. You can get away north through the
      reeds.
    exits: {north: reeds}
    spawns:
      - {character: eel, respawn: 3m}
    attributes: {no_npcs: true, terrain: water}

  sluice:
    name: The Sluice
    description: >
      A tarred gate holds back the drain, and an iron {thing}wheel{/} stands
      over it. To the south, the old abbey road dips into a hollow. The
      fingerpost is north, and the willows west.
    exits: {north: fingerpost, west: withies}
    commands: [turn]
    attributes:
      details:
        iron wheel gate: >
          The rim is worn bright. If you '{send}turn wheel{/}', the road will drain
          for a minute or two.

  hollow:
    name: The Drowned Road
    description: >
      Weed lies combed across the paving, and stranded shrimps tick in the
      cracks. The sluice is up the slope to the north. To the south stands an
      arch with no door.
    exits: {south: abbey/porch}
    attributes: {no_npcs: true}

portals:
  ford:
    name: the abbey road
    logics: [flooded] # logics/flooded.lua
    attributes: {drains_for: 2m}
    paths:
      - {from: sluice, direction: south, to: hollow}
      - {from: hollow, direction: north, to: sluice}
