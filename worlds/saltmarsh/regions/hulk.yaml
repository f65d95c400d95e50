# A dungeon for a group. Nobody enters these rooms: commands/row.lua gives each group a copy.
name: The Hulk
open: false
scripted: true
attributes: {indoors: true, terrain: inside}
rooms:
  deck:
    name: The Deck of the Clemency
    description: >
      Her masts were sold long ago, and washing still hangs from the stumps. A
      hatch gapes at your feet, and the captain's cabin is aft, to the south.
      The skiff will take you west, back to the pier.
    exits: {west: docks/pier_end, down: gun_deck}
    attributes: {indoors: false, terrain: sea}

  gun_deck:
    name: The Gun Deck
    description: >
      Hammocks sway in rows, though the sea is flat. Someone has scratched off
      the days on a beam, and then on the next beam. Ladders go up and down.
    exits: {up: deck, down: orlop}
    spawns:
      - {character: convict, quantity: 2}

  orlop:
    name: The Orlop
    description: >
      The water is up to your knees, and colder than it needs to be. Leg irons
      hang along the wall, sorted by size. The ladder goes up.
    exits: {up: gun_deck}
    spawns:
      - {character: turnkey}

  cabin:
    name: The Captain's Cabin
    description: >
      The table is laid for one, and has been for ninety years. Green light comes
      through the stern windows. The deck is north.
    spawns:
      - {character: captain}
      - item: pay_chest
        spawns:
          - {item: pearl, quantity: 5}
          - {item: coral_wand}

portals:
  cabin_door: # the turnkey has the key, but a smuggler needs none
    name: the cabin door
    logics: [door]
    attributes: {locked: true, key: cabin_key}
    paths:
      - {from: deck, direction: south, to: cabin}
      - {from: cabin, direction: north, to: deck}
