# Things that stay where they are put.
items:
  whirligig:
    name: a brass whirligig
    description: >
      A tunnel of painted rings turns behind the glass. Up to eight can
      '{send}play{/}' at once, and it pays out in sugar eels.
    room_line: A brass whirligig ticks in the corner, waiting for someone to '{send}play{/}'.
    keywords: [arcade, game]
    logics: [arcade, fixture]
    attributes: {prize: sugar_eel, prize_points: 300, prize_limit: 5}

  pump:
    name: the town pump
    description: The only sweet water for miles. You can '{send}drink from pump{/}'.
    room_line: The town pump drips into a trough.
    logics: [fixture]
    attributes: {fountain: true}

  sea_chest:
    name: a sea chest
    description: Lodgers leave things in it for whoever comes next.
    room_line: A sea chest stands under the eaves.
    logics: [container, fixture]
    attributes: {closed: false, max_items: 50}

  crock:
    name: a butter crock
    description: If you '{send}open crock{/}', you can '{send}get all from crock{/}'.
    room_line: A butter crock has been pushed to the back of the shelf.
    logics: [container, fixture]
    attributes: {closed: true, refusal: It slips through your fingers.}
    items: {brass_key: 1, cheese: 1}

  # These three get their contents from the rooms that spawn them.
  strongbox:
    name: a strongbox
    description: Black iron, with a small brass lock.
    room_line: A strongbox is bolted to the floor.
    keywords: [box]
    logics: [container, fixture]
    attributes: {locked: true, key: brass_key}

  locker:
    name: a ship's locker
    description: The hinges are still sound, so you could '{send}open locker{/}'.
    room_line: A ship's locker lies half sunk in the mud.
    logics: [container, fixture]
    attributes: {closed: true}

  pay_chest: # on the hulk
    name: the pay chest
    description: It has a lock that no smuggler can pick. The captain wears the key.
    room_line: The pay chest is bolted to the deck.
    logics: [container, fixture]
    attributes: {closed: true, locked: true, pickproof: true, key: chest_key}

  cupboard:
    extends: locker
    name: a cupboard
    description: It hangs just above the tide mark.
    room_line: A cupboard hangs high on the wall.

  notice_board:
    name: a notice board
    description: Anyone may write on it. Type write, and then a subject.
    room_line: A notice board hangs by the door.
    logics: [board, fixture]
    attributes: {board: notices}

  workbench:
    name: a workbench
    description: With some driftwood from the flats, you could '{send}craft cudgel{/}'.
    room_line: A workbench stands among the shavings.
    keywords: [bench]
    logics: [fixture]

  bathing_machine:
    name: a bathing machine
    description: A striped hut on wheels. You could '{send}enter machine{/}'.
    room_line: A bathing machine has been built into the wall, wheels and all.
    logics: [fixture]
    attributes: {inside: bathing_machine/inside}
