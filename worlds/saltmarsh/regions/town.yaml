# A region is named after its file, so other files call the square "town/square".
name: The Town
logics: [peaceful, litter] # no fights, and what is dropped is swept away in time
attributes: {terrain: road} # colours the map in Mudlet; a room can have its own
rooms:
  square:
    name: Town Square
    # After ">", lines are joined, so the text wraps to fit each player's screen.
    # In the browser, a click on {thing}this{/} looks at it, and on {send}this{/} types it.
    # Telnet shows neither, so commands get quotes as well.
    description: >
      Gulls quarrel over a {thing}fountain{/} that has run salty for years.
      Lamplight spills from the inn to the north. The market is west, the
      harbour east, and Eel Street runs south towards the marsh. If you are new
      here, type '{send}talk warden{/}'.
    exits: {north: inn, east: docks/quay, south: eel_street, west: market}
    spawns:
      - {character: warden, respawn: 60s}
      - {item: coin, quantity: 20, respawn: 2m} # without respawn, only the first player gets any
    attributes:
      no_npcs: true # wanderers keep out
      details: # what `look WORD` shows; any word of the key will do
        fountain: >
          A stone herring spits into a basin. People throw coins at it for luck,
          and mostly miss. Nobody will mind if you '{send}get coins{/}'.
        gull gulls: They have the look of creditors.

  inn:
    name: The Drowned Bell
    description: >
      The beams are low and black, and a {thing}line{/} on the wall shows where
      last winter's flood stopped. Wet boots steam in a row before the fire.
      Stairs climb to the loft, the kitchen clatters to the north, and a
      {thing}trapdoor{/} is set in the floor.
    exits: {south: square, north: kitchen, up: loft} # the trapdoor is in cellars.yaml
    spawns:
      - {character: innkeeper}
      - {item: whirligig}
    attributes:
      terrain: inside
      indoors: true
      details:
        flood line wall: >
          It is level with your chin. Beside it someone has written, "Open as
          usual."
        boots fire: Eleven boots. Nobody has ever come back for the odd one.

  kitchen:
    name: The Inn's Kitchen
    description: >
      A pot has been simmering here since before the cook was born, and is
      topped up on Mondays. Bread is left out for whoever needs it. If you are
      hurt, '{send}get bread{/}' and '{send}eat bread{/}'.
    exits: {south: inn}
    spawns:
      - {item: bread, quantity: 2, respawn: 3m}
    attributes:
      terrain: inside
      indoors: true
      details:
        pot: Something surfaces, considers you, and goes down again.

  loft:
    name: The Loft
    description: >
      Straw mattresses lie in a row under the thatch. Those who come to grief in
      the marsh are carried here and dried out, at no charge. Nothing left in
      this room is ever swept away, though anyone may help themselves.
    exits: {down: inn}
    spawns:
      - {item: sea_chest}
    attributes: {storage: true, no_npcs: true, indoors: true, terrain: inside}

  market:
    name: The Market
    description: >
      Six stalls stand on legs as long as a heron's, and five are shut. The
      chandler's door is to the north, and a smell of hot pastry comes from the
      south. Chapel Lane climbs west; the square is east.
    exits: {east: square, north: chandlery, south: bakehouse, west: chapel_lane}
    spawns:
      - {character: crier}
      - {item: pump}
    attributes:
      details:
        stall stalls: The sixth sells string. The stallholder has gone for more.

  chandlery:
    name: The Chandlery
    description: >
      Rope, tar, lamps and boots hang so thickly from the ceiling that customers
      go about bent. A {thing}card{/} is propped on the counter. Type
      '{send}list{/}' to see what is for sale.
    exits: {south: market}
    spawns:
      - {character: chandler}
    attributes:
      terrain: inside
      indoors: true
      no_npcs: true
      details:
        card counter: >
          First '{send}buy cudgel{/}', it says, and then '{send}wield cudgel{/}'.
          Clothes you wear. Oddments you sell, and may value first. No credit.

  bakehouse:
    name: The Bakehouse
    description: >
      This is the only dry room in town, and people find reasons to stand in it.
      Pies cool on a rack, and the baker will '{send}list{/}' them for you. Doors
      lead north to the market and east to Eel Street.
    exits: {north: market, east: eel_street}
    spawns:
      - {character: baker}
    attributes:
      terrain: inside
      indoors: true
      details:
        rack: The top shelf is eel. So is the bottom shelf.

  chapel_lane:
    name: Chapel Lane
    description: >
      The lane rises nearly four feet, and is known as the Heights. The chapel
      stands to the north, with its graveyard to the west, and the guildhall to
      the south. The market lies below you to the east.
    exits: {east: market, north: chapel, south: guildhall, west: graveyard}
    spawns:
      - {character: cat}

  guildhall:
    name: The Guildhall
    description: >
      Three trades share one table, and one pot of tea. Type '{send}class{/}' to
      hear what each offers, and then choose for life: '{send}class wrecker{/}',
      '{send}class witch{/}' or '{send}class smuggler{/}'. After that, you can
      '{send}practice{/}' here. The lane is north.
    exits: {north: chapel_lane}
    spawns:
      - {character: guildmistress}
    attributes: {no_npcs: true, indoors: true, terrain: inside}

  graveyard:
    name: The Graveyard
    description: >
      Every {thing}stone{/} leans away from the sea. The graves are weighted
      with anchors, in case of spring tides, and pink thrift grows through the
      chains. The lane is back to the east.
    exits: {east: chapel_lane}
    attributes:
      terrain: field
      details:
        stone stones grave graves: >
          One stands over no grave at all. "Osric Vane, sexton of the abbey, who
          stayed to ring the warning. He never could abide salt."

  chapel:
    name: The Chapel
    description: >
      The roof is an upturned hull, and the pews have rowlocks. A painted
      {thing}panel{/} hangs over the altar. A ladder goes up to the belfry, and
      the door is south.
    exits: {south: chapel_lane, up: belfry}
    attributes:
      terrain: inside
      indoors: true
      details:
        painted panel altar: >
          Monks row a great bell away from a sinking abbey. In the tower behind
          them, one small figure is shaking his fist.

  belfry:
    name: The Belfry
    description: >
      The abbey's {thing}bell{/} fills the little room. Through the slats you
      can see the whole marsh, and far to the south a broken tower standing in
      water. The rope hangs ready for anyone who would '{send}ring{/}' it.
    exits: {down: chapel}
    commands: [ring] # commands/ring.lua, which works only here
    attributes:
      terrain: inside
      indoors: true
      no_npcs: true
      details:
        bell rope: Green bronze, lettered round the lip. "I CALL THEM HOME."

  eel_street:
    name: Eel Street
    description: >
      The street is long, narrow and slippery. Every doorstep has a boat tied to
      it. The square is north and the Marsh Gate south, with the bakehouse to
      the west and a boatyard to the east.
    exits: {north: square, south: gate, west: bakehouse, east: docks/boatyard}

  gate:
    name: The Marsh Gate
    description: >
      The town wall was borrowed long ago to mend the sea wall, but the gate is
      kept up. A {thing}notice{/} is nailed to it. Beyond, to the south, a
      causeway runs out into the mist.
    exits: {north: eel_street, south: marsh/causeway}
    spawns:
      - {character: gatekeeper}
    attributes:
      details:
        notice gate: >
          "No person to enter the marsh without a pass from the warden. Persons
          who sink are asked to leave the pass on the surface."
