name: The Drowned Abbey
logics: [reset, litter]
attributes: {reset: 10m, terrain: inside}
rooms:
  porch:
    name: The Abbey Porch
    description: >
      Stone saints line the porch, bearded with mussels. Wet {thing}footprints{/}
      go south into the nave, and do not dry. The road to the town is north.
    exits: {north: marsh/hollow, south: nave}
    attributes:
      details:
        wet footprints: They are deeper going in than coming out.
        saint saints mussels: Even Saint Agnes.

  nave:
    name: The Nave
    description: >
      The roof is gone, and the pillars hold up the weather. Small flatfish lie
      in the aisle, facing the altar. There is a vestry to the east, and the
      tower rises to the south.
    exits: {north: porch, east: vestry, south: tower}

  vestry:
    name: The Vestry
    description: >
      Robes still hang on their pegs, stirring when there is no wind. The monks
      kept their medicines here, high up and well corked. The nave is back to
      the west.
    exits: {west: nave}
    spawns:
      - item: cupboard
        spawns:
          - {item: tonic}
          - {item: candlestick}
    attributes: {indoors: true}

  tower:
    name: Under the Tower
    description: >
      A rope hangs from a beam where there has been no bell for a century. Its
      end is freshly frayed. Steps go down into the dark, where someone is
      counting the hours aloud. This is a good place to check your
      '{send}score{/}' and your '{send}equipment{/}'.
    exits: {north: nave, down: crypt}

  crypt:
    name: The Crypt
    description: >
      Water drips upwards here, from the floor to the vault. The abbots lie in
      their niches with their fingers in their ears. The steps behind you lead
      up.
    exits: {up: tower}
    logics: [dark]
    spawns:
      - {character: sexton, respawn: 60s} # and with him the tongue, for the next player
    attributes: {indoors: true, terrain: water}
