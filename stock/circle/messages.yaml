help:
  levels: See the experience that each level of your class needs.
  junk: Destroy something, for a few coins.
  donate: Send something to the donation room.
  wear_on: Wear something in another of the places that it fits.
  sacrifice: Give something up to the gods, who may reward you.
  autosac: Sacrifice the corpse of what you kill.
  automap: See a small map with each room.
  autodoor: Of several doors, have open, close, lock and unlock take the next that needs it.
  autokey: Unlock a door as you open it, if you have its key.
  enter: Go indoors, or through a door that you name.
  go_outdoors: Go outdoors.
  map: See a map of what is around you.
  areas: List the areas, or those that suit a level or a range of levels.
  open_group: Open a group that anyone may join, or join, leave, list or close one.
  switch_channel: Turn the channel {channel} off, or on again.

toggle:
  autosac:
    "on": "Autosac is on: you sacrifice the corpse of what you kill."
    "off": Autosac is off.
  automap:
    "on": "Automap is on: a small map comes with each room."
    "off": Automap is off.
  autodoor:
    "on": "Autodoor is on: of several doors, you take the next that needs it."
    "off": "Autodoor is off: of several doors, you take the first."
  autokey:
    "on": "Autokey is on: you unlock what you open, if you have its key."
    "off": Autokey is off.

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
  not_everything: Say which things you mean, as in all.bread.
  junk:
    you: You destroy {item}.
    others: "{Who} destroys {item}."
    reward: You find {money} in its place.
  donate:
    you: You give up {item} to those in need.
    others: "{Who} gives up {item} to those in need."
    refused: That cannot be donated.
  sacrifice:
    you: You offer up {item}, and it is gone.
    others: "{Who} offers up {item}, and it is gone."
    paid: The gods leave you {money}.
    ignored: The gods give no sign.
    refused: The gods will not take {name}.

  enter: {already: You are indoors already., no_way: You see no way in.}
  leave: {already: You are outdoors already., no_way: You see no way out of doors.}
  map_legend: "@ you, + closed door, ^ up, v down, # city, . field, T forest, n hills, A mountain,
    ~ shallows, = deep water, o underwater, * air"
  areas:
    range: "{name}: levels {from} to {to}"
    from: "{name}: from level {from}"
    any: "{name}: any level"
    none: There is no such area.
  who:
    heading: "Online ({count}):"
    line: "[{level} {class}] {name}"
  group:
    opened: "You lead an open group. Anyone with you can type: group join {name}"
    closed: Only those whom you invite can join you now.
    not_open: "{Who} has no open group. They can type group new, or invite you."
    none_open: There is no open group.
    line: "{Who} leads a group of {count}."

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
