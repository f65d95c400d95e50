# A region is named after its file, so other files call the square "town/square".
name: The Town
rooms:
  square:
    name: Town Square
    description: >
      Gulls quarrel over a fountain that has run salty for years. Lamplight
      spills from the inn to the north, and a lane slopes east to the harbour.
    exits: {north: inn, east: docks/quay}
    spawns:
      - {character: warden, respawn: 60s}
      - {item: coin, quantity: 100} # no respawn: once in the life of the world

  inn:
    name: The Drowned Bell
    description: >
      The beams are low and black, and a line on the wall shows where last
      winter's flood stopped. Wet boots steam in a row before the fire.
    exits: {south: square}

  cellar:
    name: The Cellar
    description: >
      The barrels stand on stilts. Between them, a finger's depth of water
      comes and goes with the tide.
    spawns:
      - {item: lantern, respawn: 10m}

portals:
  trapdoor:
    name: a trapdoor
    paths:
      - {from: inn, direction: down, to: cellar}
      - {from: cellar, direction: up, to: inn}
