# A character with no `hp` cannot be fought. A `dialog` is a file in dialogs/.
characters:
  wanderer: # what every player starts as; see `players` in world.yaml
    name: a wanderer
    description: Muddy to the knees, like everyone who comes by the causeway.
    logics: [carrier]
    attributes: {hp: 20, max_weight: 60}
    items: {lantern: 1}

  warden:
    name: the warden
    description: She keeps the tide tables, and takes it personally when they are wrong.
    room_line: The warden is chalking today's tides on a board.
    dialog: warden
    attributes: {portrait: warden.svg} # in art/, for the browser

  innkeeper:
    name: the innkeeper
    description: >
      He has a mop in one hand at all times, as another man might wear a sword.
      You could '{send}talk innkeeper{/}'.
    room_line: The innkeeper leans on his mop, listening to the floor.
    dialog: innkeeper

  salter:
    name: the salter
    description: She may be sixty or two hundred. She is very well preserved.
    room_line: The salter is raking out her pan.
    dialog: salter

  chandler:
    name: the chandler
    description: He has priced your boots already.
    room_line: The chandler peers at you between two coils of rope.
    logics: [shop]
    attributes:
      stock: [cudgel, jerkin, pot_lid, lantern, sack, flask]
      buys: [gear, oddment] # the `kind` of an item
      endless_cash: true # or the first few players would empty his till

  baker:
    name: the baker
    description: Floury to the shoulders, and the only warm person in Saltmarsh.
    room_line: The baker is crimping a pie.
    logics: [shop]
    attributes: {stock: [bread, pie], buys: false}

  guildmistress:
    name: the guildmistress
    description: She has been a wrecker, a witch and a smuggler, and prefers the tea.
    room_line: The guildmistress is warming the pot.
    logics: [trainer]

  clerk:
    name: the clerk
    description: He counts everything twice, and believes the smaller number.
    room_line: The clerk is blotting an empty page.
    logics: [banker]

  dog_boy:
    name: the dog boy
    description: He is fifty-three. It is the name of the post.
    room_line: The dog boy is being leaned on.
    logics: [pet_shop, opening_hours]
    attributes: {pets: [terrier], hours: [{from: 6, to: 20}]}

  gatekeeper:
    name: the gatekeeper
    description: One could walk round his gate, but it would break his heart.
    room_line: The gatekeeper stands squarely in the way.
    logics: [guard]
    attributes:
      guards: south
      pass: marsh_pass
      refusal: The gatekeeper puts out an arm. "Not without a pass. Ask the warden."

  crier:
    name: the town crier
    description: Since the bell fell silent he has had to do the hours as well.
    room_line: The town crier is getting his breath back.
    logics: [wander, chatter]
    attributes:
      wander_every: 60s
      chatter_every: 30s
      lines:
        - Oyez! Those who forget their errands may type quests!
        - Oyez! Those who are lost may type map!
        - Oyez! Trades are taught at the guildhall, off Chapel Lane!
        - Oyez! The whirligig at the inn pays out in sugar eels!
        - ":sucks a lozenge." # a colon makes it an emote

  angler:
    name: an old angler
    description: His line ends a yard above the water. He says it saves bait.
    room_line: An old angler sits with his legs over the edge.
    logics: [chatter]
    attributes:
      chatter_every: 20s
      lines:
        - There's a good hat in that wreck, if you can get past the crab.
        - My father always said there was one cask in that cellar that never ran dry nor wet.
        - Never fight the eel alone. Make a group, and let the other fellow go first.
        - ":very nearly gets a bite."
