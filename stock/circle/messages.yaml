help:
  levels: See the experience that each level of your class needs.
  junk: Destroy something, for a few coins.
  donate: Send something to the donation room.
  wear_on: Wear something in another of the places that it fits.

prompt.default: "<{hp}/{max_hp}hp {mp}mp {mv}mv> "

circle:
  ask_sex: Choose your sex.
  male: male
  female: female
  title: the {title}
  level: "Level {level}: {xp} experience, {title}"
  lost_experience: You lose {xp} experience.
  sheet:
    alignment: Alignment
    age: Age
    experience: Total experience
    armour_class: Armour class
    thaco: To hit armour class 0
    feeling: Feeling
  leaning: {good: "good ({alignment})", evil: "evil ({alignment})", neutral: "neutral ({alignment})"}

  hit:
    you: You {verb} {target} for {damage}.
    target: "{red}{Who} {verbs} you for {damage}.{/}"
    others: "{Who} {verbs} {target}."
  miss:
    you: You miss {target}.
    target: "{Who} misses you."
    others: "{Who} misses {target}."
  verb: {hit: hit, sting: sting, whip: whip, slash: slash, bite: bite, bludgeon: bludgeon,
    crush: crush, pound: pound, claw: claw, maul: maul, thrash: thrash, pierce: pierce,
    blast: blast, punch: punch, stab: stab}
  verbs: {hit: hits, sting: stings, whip: whips, slash: slashes, bite: bites, bludgeon: bludgeons,
    crush: crushes, pound: pounds, claw: claws, maul: mauls, thrash: thrashes, pierce: pierces,
    blast: blasts, punch: punches, stab: stabs}
  fallen:
    label: (lying senseless)
    refusal: You are too badly hurt to do that.
    stunned:
      you: You are knocked senseless, but should come round.
      others: "{Who} is knocked senseless."
    bleeding:
      you: You are down and bleeding. Without help you will die.
      others: "{Who} is down and bleeding."
    dying:
      you: You are at the point of death.
      others: "{Who} is at the point of death."
    recovers:
      you: You come round.
      others: "{Who} comes round."

  lacks: {hunger: Your stomach growls., thirst: Your throat is dry., drunk: Your head clears.}
  sated: {hunger: You have eaten your fill., thirst: Your thirst is gone., drunk: The room sways.}
  feeling: {hunger: hungry, thirst: thirsty, drunk: drunk}
  too_full: You have no room for more.
  too_drunk: You are too drunk to find your mouth.

  needs:
    deep_water: The water is too deep without a boat.
    air: You would have to fly.
    underwater: You would have to breathe water.
  barred: That way is not for you.
  crowded: There is no room for you in there.
  exhausted: You are too tired to go on. Rest a while.
  soundproof: The walls here swallow your words.

  rejects: "{Name} will not be used by one such as you."
  too_heavy: You are not strong enough to wield {name}.
  clings: "{Name} clings to you. It is cursed."
  in_use: "{Name} is in use."
  junk:
    you: You destroy {item}.
    others: "{Who} destroys {item}."
    reward: You find {money} in its place.
  donate:
    you: You give up {item} to those in need.
    others: "{Who} gives up {item} to those in need."
    refused: That cannot be donated.

  weather: The sky begins to change.
  weather_which: Do you want the weather "better" or "worse"?
  immune: That has no hold on {name}.
  needs_corpse: That needs the corpse of a creature.
  needs_point: That needs a weapon that pierces.
  not_bleeding: "{Name} is in no need of bandages."
  stops_spinning: You spin to a halt.
  poisoned: There is poison in {name}.
  wholesome: There is no poison in {name}.
  qualities: "Qualities: {list}"
  aura:
    good: "{Name} has a gentle aura."
    evil: "{Name} has a cruel aura."
    magic: "{Name} shimmers with magic."
  located:
    "on": "{Item}: with {holder}"
    at: "{Item}: in {holder}"
    nowhere: You sense no such thing.
  altered:
    bless: "{Name} grows warm."
    curse: "{Name} darkens."
    uncurse: "{Name} brightens."
    vanish: "{Name} fades from sight."
    taint: "{Name} smells sour for a moment."
    purify: "{Name} smells sweet again."
    fill: Water wells up in {name}.
    enchant: "{Name} takes a keener edge."
