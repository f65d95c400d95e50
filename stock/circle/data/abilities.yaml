# Spells. A cost falls with each level past the one at which the spell is gained.
animate_dead:
  about: Raises a corpse to serve you.
  cost: {mp: {base: 35, per_level: -3, min: 10}}
  target: item
  fighting: false
  does: [{raise: zombie}]
armor:
  about: Makes someone harder to hit.
  cost: {mp: {base: 30, per_level: -3, min: 15}}
  target: ally
  does: [{affect: {name: protection, hours: 24}}]
bless:
  about: Improves aim and luck, or hallows an item.
  cost: {mp: {base: 35, per_level: -3, min: 5}}
  target: [ally, carried]
  fighting: false
  does: [{affect: {name: blessing, hours: 6}}, {alter: bless}]
blindness:
  about: Takes away sight.
  cost: {mp: {base: 35, per_level: -1, min: 25}}
  target: enemy
  fighting: false
  subtle: true
  save: {stat: save_spell}
  does: [{spares: no_blind}, {affect: {name: blindness, hours: 2, once: true}}]
burning_hands:
  about: Scorches a foe.
  cost: {mp: {base: 30, per_level: -3, min: 10}}
  target: enemy
  save: {stat: save_spell, half: true}
  does: [{bolt: {mage: 3d8+3, others: 3d6+3}}]
call_lightning:
  about: Brings a bolt down on a foe.
  cost: {mp: {base: 40, per_level: -3, min: 25}}
  target: enemy
  save: {stat: save_spell, half: true}
  does: [{damage: 7d8+7}]
charm:
  name: charm person
  about: Makes a creature of your level or less follow you and take orders.
  cost: {mp: {base: 75, per_level: -2, min: 50}}
  target: enemy
  subtle: true
  save: {stat: save_paralysis}
  does: [{spares: no_charm}, {beguile: true}]
chill_touch:
  about: Hurts and weakens a foe.
  cost: {mp: {base: 30, per_level: -3, min: 10}}
  target: enemy
  save: {stat: save_spell, half: true}
  does: [{bolt: {mage: 1d8+1, others: 1d6+1}}, {affect: {name: chill, hours: 4}}]
clone:
  about: Makes a double who serves you.
  cost: {mp: {base: 80, per_level: -5, min: 65}}
  fighting: false
  does: [{raise: clone}]
color_spray:
  about: Sears a foe with light.
  cost: {mp: {base: 30, per_level: -3, min: 15}}
  target: enemy
  save: {stat: save_spell, half: true}
  does: [{bolt: {mage: 9d8+9, others: 9d6+9}}]
control_weather:
  about: Makes the weather "better" or "worse" for some hours.
  cost: {mp: {base: 75, per_level: -5, min: 25}}
  target: words
  fighting: false
  does: [{weather: 8}]
create_food:
  about: Makes a meal for a day.
  cost: {mp: {base: 30, per_level: -4, min: 5}}
  fighting: false
  does: [{create: circle_food}]
create_water:
  about: Fills a drink container.
  cost: {mp: {base: 30, per_level: -4, min: 5}}
  target: carried
  fighting: false
  does: [{alter: fill}]
cure_blind:
  about: Gives back sight.
  cost: {mp: {base: 30, per_level: -2, min: 5}}
  target: ally
  fighting: false
  does: [{cure: blindness}]
cure_critic:
  about: Heals deep wounds.
  cost: {mp: {base: 30, per_level: -2, min: 10}}
  target: ally
  does: [{restore: {hp: {base: 3d8+3, per_level: 0.25}}}]
cure_light:
  about: Heals slight wounds.
  cost: {mp: {base: 30, per_level: -2, min: 10}}
  target: ally
  does: [{restore: {hp: {base: 1d8+1, per_level: 0.25}}}]
curse:
  about: Spoils a foe's blows, or makes an item cling to its holder.
  cost: {mp: {base: 80, per_level: -2, min: 50}}
  target: [enemy, carried]
  fighting: false
  subtle: true
  save: {stat: save_spell}
  does: [{affect: {name: curse, hours: {base: 1, per_level: 0.5}, grows: true}}, {alter: curse}]
darkness:
  about: Darkens the room for a moment.
  cost: {mp: {base: 30, per_level: -4, min: 5}}
  target: room
  fighting: false
  does: [{effect: darkness}]
detect_alignment:
  about: Shows who is good and who is evil.
  cost: {mp: {base: 20, per_level: -2, min: 10}}
  fighting: false
  does: [{affect: {name: detect_alignment, hours: {base: 12, per_level: 1}}}]
detect_invisible:
  name: detect invisibility
  about: Shows what is invisible.
  cost: {mp: {base: 20, per_level: -2, min: 10}}
  fighting: false
  does: [{affect: {name: detect_invisible, hours: {base: 12, per_level: 1}}}]
detect_magic:
  about: Shows which items are magical.
  cost: {mp: {base: 20, per_level: -2, min: 10}}
  fighting: false
  does: [{affect: {name: detect_magic, hours: {base: 12, per_level: 1}}}]
detect_poison:
  about: Tells whether someone, or food or drink, is poisoned.
  cost: {mp: {base: 15, per_level: -1, min: 5}}
  target: [ally, item]
  fighting: false
  does: [{sense_poison: true}]
dispel_evil:
  about: Hurts a foe who is not good. It turns on an evil caster.
  cost: {mp: {base: 40, per_level: -3, min: 25}}
  target: enemy
  save: {stat: save_spell, half: true}
  does: [{dispel: evil}]
dispel_good:
  about: Hurts a foe who is not evil. It turns on a good caster.
  cost: {mp: {base: 40, per_level: -3, min: 25}}
  target: enemy
  save: {stat: save_spell, half: true}
  does: [{dispel: good}]
earthquake:
  about: Hurts all on the ground but your group.
  cost: {mp: {base: 40, per_level: -3, min: 25}}
  area: others
  save: {stat: save_rod, half: true}
  does: [{spares: flying}, {damage: {base: 2d8, per_level: 1}}]
enchant_weapon:
  about: Makes a plain weapon hit more often and harder.
  cost: {mp: {base: 150, per_level: -10, min: 100}}
  target: carried
  fighting: false
  does: [{alter: enchant}]
energy_drain:
  about: Hurts a foe a little, and a beginner terribly.
  cost: {mp: {base: 40, per_level: -1, min: 25}}
  target: enemy
  save: {stat: save_spell, half: true}
  does: [{wither: 1d10}]
fireball:
  about: Engulfs a foe in flame.
  cost: {mp: {base: 40, per_level: -2, min: 30}}
  target: enemy
  save: {stat: save_spell, half: true}
  does: [{bolt: {mage: 11d8+11, others: 11d6+11}}]
fly:
  about: Carries someone over water and through the air.
  cost: {mp: {base: 40, per_level: -2, min: 20}}
  target: ally
  does: [{affect: {name: flying, hours: 24}}]
group_armor:
  about: Makes your group harder to hit.
  cost: {mp: {base: 50, per_level: -2, min: 30}}
  area: group
  fighting: false
  does: [{affect: {name: protection, hours: 24}}]
group_heal:
  about: Heals your group.
  cost: {mp: {base: 80, per_level: -5, min: 60}}
  area: group
  fighting: false
  does: [{restore: {hp: 3d8+100}}]
group_recall:
  about: Takes your group home.
  cost: {mp: {base: 50, per_level: -2, min: 30}}
  area: group
  does: [{teleport: start}]
harm:
  about: Wounds a foe gravely.
  cost: {mp: {base: 75, per_level: -3, min: 45}}
  target: enemy
  save: {stat: save_spell, half: true}
  does: [{damage: 8d8+8}]
heal:
  about: Heals grave wounds, and blindness.
  cost: {mp: {base: 60, per_level: -3, min: 40}}
  target: ally
  does: [{restore: {hp: 3d8+100}}, {cure: blindness}]
identify:
  about: Shows the numbers of a thing.
  cost: {mp: {base: 50, per_level: -5, min: 25}}
  target: [ally, item]
  fighting: false
  does: [{identify: true}, {appraise: true}]
infravision:
  about: Lets you see in the dark.
  cost: {mp: {base: 25, per_level: -1, min: 10}}
  fighting: false
  does: [{affect: {name: night_vision, hours: {base: 12, per_level: 1}}}]
invisible:
  name: invisibility
  about: Hides an item, or someone until they attack.
  cost: {mp: {base: 35, per_level: -1, min: 25}}
  target: [ally, item]
  fighting: false
  does: [{affect: {name: invisibility, hours: {base: 12, per_level: 0.25}}}, {alter: vanish}]
lightning_bolt:
  about: Hurls lightning at a foe.
  cost: {mp: {base: 30, per_level: -1, min: 15}}
  target: enemy
  save: {stat: save_spell, half: true}
  does: [{bolt: {mage: 7d8+7, others: 7d6+7}}]
locate_object:
  about: Tells where items of a name are.
  cost: {mp: {base: 25, per_level: -1, min: 20}}
  target: words
  fighting: false
  does: [{locate: true}]
magic_missile:
  about: A dart that never misses.
  cost: {mp: {base: 25, per_level: -3, min: 10}}
  target: enemy
  save: {stat: save_spell, half: true}
  does: [{bolt: {mage: 1d8+1, others: 1d6+1}}]
poison:
  about: Poisons a foe, or food or drink.
  cost: {mp: {base: 50, per_level: -3, min: 20}}
  target: [enemy, carried]
  fighting: false
  subtle: true
  save: {stat: save_spell}
  does: [{affect: {name: poison, hours: {base: 0, per_level: 1}, once: true}}, {alter: taint}]
protect_evil:
  name: protection from evil
  about: Marks you as warded against evil.
  cost: {mp: {base: 40, per_level: -3, min: 10}}
  fighting: false
  does: [{affect: {name: protect_evil, hours: 24}}]
remove_curse:
  about: Lifts a curse from someone, or from an item.
  cost: {mp: {base: 45, per_level: -5, min: 25}}
  target: [ally, carried]
  fighting: false
  does: [{cure: curse}, {alter: uncurse}]
remove_poison:
  about: Draws poison from someone, or from food or drink.
  cost: {mp: {base: 40, per_level: -4, min: 8}}
  target: [ally, item]
  fighting: false
  does: [{cure: poison}, {alter: purify}]
sanctuary:
  about: Halves all damage that someone takes.
  cost: {mp: {base: 110, per_level: -5, min: 85}}
  target: ally
  fighting: false
  does: [{affect: {name: sanctuary, hours: 4}}]
sense_life:
  about: Shows those who hide.
  cost: {mp: {base: 20, per_level: -2, min: 10}}
  fighting: false
  does: [{affect: {name: sense_life, hours: {base: 0, per_level: 1}}}]
shocking_grasp:
  about: Jolts a foe.
  cost: {mp: {base: 30, per_level: -3, min: 15}}
  target: enemy
  save: {stat: save_spell, half: true}
  does: [{bolt: {mage: 5d8+5, others: 5d6+5}}]
sleep:
  about: Sends a foe to sleep until it is hurt.
  cost: {mp: {base: 40, per_level: -5, min: 25}}
  target: enemy
  fighting: false
  subtle: true
  save: {stat: save_spell}
  does:
    - {spares: no_sleep}
    - {affect: {name: slumber, hours: {base: 4, per_level: 0.25}, once: true}}
strength:
  about: Makes someone stronger.
  cost: {mp: {base: 35, per_level: -1, min: 30}}
  target: ally
  fighting: false
  does: [{affect: {name: strength, hours: {base: 4, per_level: 0.5}, grows: true, doubles_at: 19}}]
summon:
  about: Brings a creature, or one of your group, to you.
  cost: {mp: {base: 75, per_level: -3, min: 50}}
  target: distant
  fighting: false
  does: [{spares: no_summon}, {beckon: true}]
teleport:
  about: Sends you, or one of your group, anywhere at all.
  cost: {mp: {base: 75, per_level: -3, min: 50}}
  target: ally
  fighting: false
  does: [{scatter: true}]
ventriloquate:
  about: Does nothing of use.
  does: [{tell: Your voice echoes oddly.}]
waterwalk:
  about: Lets someone cross deep water.
  cost: {mp: {base: 40, per_level: -2, min: 20}}
  target: ally
  fighting: false
  does: [{affect: {name: waterwalk, hours: 24}}]
word_of_recall:
  about: Takes you, or one of your group, home.
  cost: {mp: {base: 20, per_level: -2, min: 10}}
  target: ally
  does: [{teleport: start}]

# Skills.
backstab:
  about: Multiplies the damage of a piercing weapon, against one who is not yet fighting.
  command: backstab
  target: enemy
  lag: 4s
  needs: {slot: weapon, surprise: true}
  does: [{stab: true}]
  messages: {you: "You slip behind {target}.", others: "{Who} slips behind {target}."}
bandage:
  about: Stops the bleeding of one who has fallen.
  command: bandage
  target: ally
  fighting: false
  lag: 4s
  does: [{bandage: true}]
  on_failure: [{damage: 2}]
  messages: {you: "You bind the wounds of {target}.", others: "{Who} binds the wounds of {target}."}
bash:
  about: Knocks a foe down for a round. If it fails, you fall.
  command: bash
  target: enemy
  lag: 4s
  needs: {slot: weapon}
  does: [{damage: 1}, {position: sitting}, {effect: stun}]
  on_failure: [{position: sitting, to: user}]
  messages: {you: "You charge at {target}.", others: "{Who} charges at {target}."}
  fails: {you: "You charge past {target}, and fall.", others: "{Who} charges past {target}, and falls."}
hide:
  about: Keeps you unseen until you move or fight. You cannot tell whether it has worked.
  command: hide
  fighting: false
  position: resting
  does: [{effect: hiding}]
  on_failure: [{cure: hiding}]
  messages: {you: You look for cover.}
  fails: {you: You look for cover.}
kick:
  about: Does half your level in damage. Armour makes it harder.
  command: kick
  target: enemy
  lag: 6s
  does: [{damage: {per_level: 0.5}}]
  messages: {you: "You lash out at {target}.", others: "{Who} lashes out at {target}."}
pick_lock:
  about: Opens a lock without its key.
  command: pick
  target: lock
  fighting: false
  does: [{pick_lock: true}]
  messages: {you: You work at the lock., others: "{Who} works at a lock."}
  fails: {you: The lock holds., others: "{Who} works at a lock."}
rescue:
  about: Draws a friend's attackers on to you.
  command: rescue
  target: ally
  does: [{rescue: true}]
  messages: {you: "You step in front of {target}.", others: "{Who} steps in front of {target}."}
sneak:
  about: Lets you come and go unnoticed. You cannot tell whether it has worked.
  command: sneak
  fighting: false
  does: [{affect: {name: sneaking, hours: {per_level: 1}, once: true}}]
  on_failure: [{cure: sneaking}]
  messages: {you: You try to tread softly.}
  fails: {you: You try to tread softly.}
steal:
  about: Takes coins or an item, as in "steal coins from baker". Sleepers are easier.
  command: steal
  target: pocket
  hostile: true
  subtle: true
  fighting: false
  lag: 0s
  does: [{pilfer: true}]
  messages: {you: "You brush against {target}."}
  fails: {you: "{Target} feels your hand!", others: "{Who} is caught robbing {target}."}
track:
  about: Tells the way to someone.
  command: track
  target: distant
  fighting: false
  does: [{spares: no_track}, {track: true}]
  messages: {you: You study the ground.}
  fails: {you: You can make nothing of the tracks here.}
whirlwind:
  about: Strikes at every creature around, again and again, until you lose your footing.
  command: whirlwind
  area: others
  lag: 6s
  does: [{whirl: true, to: user}]
  messages: {you: You begin to spin., others: "{Who} begins to spin."}
