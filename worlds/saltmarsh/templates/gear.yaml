# Things to carry and wear. Shops trade whatever has a `value`.
items:
  coin:
    name: a coin
    plural: coins
    description: The sea has worn the face off it.
    stackable: true

  lantern:
    name: a lantern
    plural: lanterns
    description: >
      Dented brass, with one pane of horn where the glass broke. In the dark,
      '{send}light lantern{/}'.
    keywords: [lamp]
    logics: [light]
    attributes: {value: 4, weight: 2} # no `kind`, so new characters cannot sell theirs

  sack:
    name: a canvas sack
    plural: canvas sacks
    description: You can put things in it, get them from it, and '{send}look in sack{/}'.
    keywords: [bag]
    logics: [container]
    attributes: {max_weight: 30, kind: gear, value: 2, weight: 1}

  cudgel:
    name: a cudgel
    plural: cudgels
    description: >
      Bog oak, made for eels. To be of use it must be in your hand,
      so '{send}wield cudgel{/}'.
    attributes: {slot: weapon, damage: 1d6, kind: gear, value: 8, weight: 3}

  cutlass:
    extends: cudgel # takes every key and attribute that is not given here
    name: a smuggler's cutlass
    plural: smuggler's cutlasses
    description: It has opened more brandy than excisemen.
    keywords: [sword]
    attributes: {damage: 1d8, value: 20}

  rake:
    name: a salt rake
    plural: salt rakes
    description: Its teeth are white with sixty years of salt. The drowned cannot bear it.
    logics: [salted] # logics/salted.lua
    attributes: {slot: weapon, damage: 1d6, sting: 1d4, weight: 4}

  jerkin:
    name: an eelskin jerkin
    plural: eelskin jerkins
    description: Blows slide off it, and so does everything else.
    attributes: {slot: body, armour: 2, kind: gear, value: 14, weight: 4}

  pot_lid:
    name: a pot lid
    plural: pot lids
    description: The chandler's label says "buckler".
    keywords: [shield, buckler]
    attributes: {slot: shield, armour: 1, kind: gear, value: 6, weight: 2}

  oilskin_hat:
    name: an oilskin hat
    plural: oilskin hats
    description: It outlasted the ship.
    attributes: {slot: head, armour: 1, kind: gear, value: 6, weight: 1}

  medal:
    name: a bellringer's medal
    plural: bellringer's medals
    description: The town orders them by the gross.
    attributes: {slot: neck, accuracy: 2}

  conch:
    name: a pink conch
    plural: pink conches
    description: Hold it to your ear and you hear the town. '{send}blow conch{/}' and you are there.
    keywords: [shell]
    commands: [blow] # commands/blow.lua, for whoever has it at hand
    attributes: {home: town/square, rests_for: 5m, weight: 1}

  # Oddments, which are only good for selling.
  pipe:
    name: a clay pipe
    plural: clay pipes
    description: The bowl is shaped like a fish's head.
    attributes: {kind: oddment, value: 6}

  pearl:
    name: a grey pearl
    plural: grey pearls
    description: Lopsided, but the chandler will take it.
    stackable: true
    attributes: {kind: oddment, value: 16}

  candlestick:
    name: a pewter candlestick
    plural: pewter candlesticks
    description: A limpet has taken the candle's place.
    attributes: {kind: oddment, value: 20, weight: 2}

  # Keys and quest items. Each comes back, so that no player can spoil things for the next.
  cellar_key:
    name: a cellar key
    plural: cellar keys
    description: It fits the trapdoor at the inn.

  brass_key:
    name: a buttery brass key
    plural: buttery brass keys
    description: Small enough for a strongbox.

  marsh_pass:
    name: a marsh pass
    plural: marsh passes
    description: A cork tag, so that it floats. Carry it, and the gatekeeper lets you by.

  tongue:
    name: the bell's tongue
    plural: bells' tongues
    description: A yard of cold iron. The warden will want it.
    keywords: [clapper]
    attributes: {weight: 5}

  driftwood:
    name: a piece of driftwood
    plural: pieces of driftwood
    description: Something could be made of it, at the boatyard's bench.
    stackable: true
    attributes: {weight: 1}

  pearl_charm:
    name: a pearl charm
    description: Two pearls in a driftwood setting, like a surprised face.
    attributes: {slot: neck, armour: 1, kind: gear, value: 36}

  coral_wand:
    name: a coral wand
    description: It is warm at one end. Point the other at yourself, and zap your foe.
    attributes: {device: wand, casts: marsh_fire, charges: 5, cast_level: 4, kind: oddment, value: 30}

  chest_key:
    name: a small green key
    description: It fits the hulk's pay chest.

  cabin_key:
    name: a cabin key
    description: It is labelled, "Not to be given to prisoners."
