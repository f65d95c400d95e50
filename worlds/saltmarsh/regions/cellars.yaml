name: The Cellars
# A region's logics cover all its rooms. A reset locks the doors and refills the containers.
logics: [dark, reset, litter]
attributes: {reset: 10m, indoors: true, terrain: inside}
rooms:
  steps:
    name: The Foot of the Steps
    description: >
      A finger's depth of water comes and goes here with the tide. Barrels loom
      to the north, and coal has spilled from an arch to the east. Someone has
      chalked {thing}advice{/} on the wall.
    exits: {north: barrels, east: coal_hole}
    spawns:
      - {character: rat, respawn: 30s}
    attributes:
      details:
        chalk advice wall: >
          '{send}consider rat{/}' first. Then '{send}kill rat{/}'. If it goes badly,
          '{send}flee{/}'. If it goes well, '{send}loot{/}'.

  barrels:
    name: Among the Barrels
    description: >
      The barrels stand on stilts, and each has been gnawed as high as a rat can
      reach from the back of another rat. Cold air comes from the west. To the
      east, one tall {thing}cask{/} is built into the wall.
    exits: {south: steps, west: cold_store}
    spawns:
      - {character: rat, quantity: 2, respawn: 30s}

  cold_store:
    name: The Cold Store
    description: >
      Hams hang from the vault like sleeping bats. On the slate shelf is a ring
      of crumbs as wide as a cartwheel, where the winter's cheese used to be.
      The only way out is east.
    exits: {east: barrels}
    spawns:
      - {character: rat, respawn: 30s}
      - {item: crock}

  # A reset can lock the trapdoor over someone who has no key, so there is a second way out.
  coal_hole:
    name: The Coal Hole
    description: >
      The coal drinks most of your light. You could scramble up the chute to the
      open air, but it is too narrow at the top to come back that way. The steps
      are to the west.
    exits: {west: steps, up: docks/net_yard}

  den:
    name: The Smugglers' Den
    description: >
      Four stools stand round a table, on which a game of cards was left some
      forty years ago. The {thing}hand{/} nearest you was winning. The way back
      is west, through the cask.
    spawns:
      - item: strongbox
        spawns:
          - {item: coin, quantity: 12}
          - {item: cutlass}
    attributes:
      details:
        hand cards table: >
          Five aces. On the back of one is written, "Key's in the butter."

# A portal is one door with two sides. Plain exits need none.
portals:
  trapdoor:
    name: a trapdoor
    description: >
      Oak, with an iron lock. With the innkeeper's key you could
      '{send}unlock trapdoor{/}', '{send}open trapdoor{/}' and go {exit}down{/}.
    logics: [door]
    attributes: {locked: true, key: cellar_key}
    paths:
      - {from: town/inn, direction: down, to: steps}
      - {from: steps, direction: up, to: town/inn}

  cask:
    name: a tall cask
    description: Few casks have hinges. You could '{send}open cask{/}'.
    logics: [door]
    paths:
      - {from: barrels, direction: east, to: den}
      - {from: den, direction: west, to: barrels}
