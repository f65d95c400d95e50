items:
  coin:
    name: a coin
    plural: coins
    description: The sea has worn the face off it.
    stackable: true
  lantern:
    name: a lantern
    plural: lanterns
    description: Dented brass, with one pane of horn where the glass broke.
    keywords: [lamp]
  pipe:
    name: a clay pipe
    plural: clay pipes
    description: The bowl is shaped like a fish's head.

characters:
  wanderer:
    name: a wanderer
    description: Muddy to the knees, like everyone who comes by the causeway.
    attributes: {hp: 20}
    items: {lantern: 1}
  warden:
    name: the warden
    description: She keeps the tide tables, and takes it personally when they are wrong.
    room_line: The warden is chalking today's tides on a board.
    attributes: {hp: 40}
