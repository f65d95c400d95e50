# Nobody goes hungry, so food is for healing. The effects are stock's.
items:
  bread:
    name: a heel of bread
    plural: heels of bread
    description: It needs no salt.
    attributes: {food: true, restores: {hp: 1d4+1}, value: 1}

  pie:
    name: an eel pie
    plural: eel pies
    description: The crust is still warm, and does not move.
    attributes:
      food: true
      restores: {hp: 2d4+4}
      taste: It is far better than it has any right to be.
      value: 4

  cheese:
    name: a rind of cheese
    plural: rinds of cheese
    description: The rats left this much, and they may have had their reasons.
    attributes: {food: true, effect: strength, taste: Your eyes water.}

  samphire:
    name: a sprig of samphire
    plural: sprigs of samphire
    description: Crisp, green and salty.
    attributes: {food: true, restores: {hp: 1d6}}

  sugar_eel:
    name: a sugar eel
    plural: sugar eels
    description: Pink, with a string tail. They are said to be lucky.
    stackable: true
    attributes: {food: true, effect: blessing, taste: It tastes of winning.}

  tonic:
    name: a bottle of tonic
    plural: bottles of tonic
    description: The label says, "For wounds. '{send}drink tonic{/}' while they are being made."
    attributes: {potion: true, effect: regeneration, kind: oddment, value: 8}

  owl_drops:
    name: a phial of owl drops
    plural: phials of owl drops
    description: The keeper drinks them to save on lamp oil.
    attributes: {potion: true, effect: night_vision}

  flask:
    name: a tin flask
    plural: tin flasks
    description: You can drink from it, and fill it again at the market pump.
    attributes: {max_sips: 4, restores: {hp: 1}, kind: gear, value: 3, weight: 1}
