# Each key is a command. `at` holds the lines for when it is aimed at someone.
bow:
  you: You bow.
  others: "{Who} bows."
  at:
    you: You bow to {target}.
    target: "{Who} bows to you."
    others: "{Who} bows to {target}."
cheer:
  you: You cheer.
  others: "{Who} cheers."
  at:
    you: You cheer for {target}.
    target: "{Who} cheers for you."
    others: "{Who} cheers for {target}."
clap:
  you: You clap.
  others: "{Who} claps."
  at:
    you: You clap for {target}.
    target: "{Who} claps for you."
    others: "{Who} claps for {target}."
dance:
  you: You dance.
  others: "{Who} dances."
  at:
    you: You dance with {target}.
    target: "{Who} dances with you."
    others: "{Who} dances with {target}."
frown:
  you: You frown.
  others: "{Who} frowns."
  at:
    you: You frown at {target}.
    target: "{Who} frowns at you."
    others: "{Who} frowns at {target}."
grin:
  you: You grin.
  others: "{Who} grins."
  at:
    you: You grin at {target}.
    target: "{Who} grins at you."
    others: "{Who} grins at {target}."
laugh:
  you: You laugh.
  others: "{Who} laughs."
  at:
    you: You laugh with {target}.
    target: "{Who} laughs with you."
    others: "{Who} laughs with {target}."
nod:
  you: You nod.
  others: "{Who} nods."
  at:
    you: You nod to {target}.
    target: "{Who} nods to you."
    others: "{Who} nods to {target}."
shrug:
  you: You shrug.
  others: "{Who} shrugs."
  at:
    you: You shrug at {target}.
    target: "{Who} shrugs at you."
    others: "{Who} shrugs at {target}."
sigh:
  you: You sigh.
  others: "{Who} sighs."
  at:
    you: You sigh at {target}.
    target: "{Who} sighs at you."
    others: "{Who} sighs at {target}."
smile:
  you: You smile.
  others: "{Who} smiles."
  at:
    you: You smile at {target}.
    target: "{Who} smiles at you."
    others: "{Who} smiles at {target}."
wave:
  you: You wave.
  others: "{Who} waves."
  at:
    you: You wave to {target}.
    target: "{Who} waves to you."
    others: "{Who} waves to {target}."
wink:
  you: You wink.
  others: "{Who} winks."
  at:
    you: You wink at {target}.
    target: "{Who} winks at you."
    others: "{Who} winks at {target}."
hug:
  at:
    you: You hug {target}.
    target: "{Who} hugs you."
    others: "{Who} hugs {target}."
poke:
  at:
    you: You poke {target}.
    target: "{Who} pokes you."
    others: "{Who} pokes {target}."
thank:
  at:
    you: You thank {target}.
    target: "{Who} thanks you."
    others: "{Who} thanks {target}."
