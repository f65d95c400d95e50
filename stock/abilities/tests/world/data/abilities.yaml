bash:
  command: bash
  target: enemy
  cooldown: 12s
  does: [{damage: 2}, {effect: stun}, {position: sitting}]
  on_failure: [{position: sitting, to: user}]
  messages: {you: "You slam into {target}.", others: "{Who} slams into {target}."}
rescue: {command: rescue, target: ally, does: [{rescue: true}]}
cleave: {command: cleave, area: foes, taught: true, needs: {slot: weapon}, does: [{strike: 1}]}

fire_bolt:
  about: A dart of flame.
  target: enemy
  cost: {mp: {base: 10, per_level: -2, min: 4}}
  save: {stat: wits, chance: 60, half: true}
  does: [{damage: {base: 5, per_level: 1, stat: wits}}]
fire_storm: {area: others, cost: {mp: 60}, does: [{damage: 6}]}
leech: {target: enemy, does: [{drain: 4}]}
mend: {target: ally, position: sitting, does: [{restore: {hp: 5}}, {cure: poison}]}
ward: {target: ally, does: [{effect: {name: sanctuary, duration: {base: 30, per_level: 10}}}]}
rally: {area: group, does: [{effect: {name: strength, strength: 2}}]}
lull: {target: enemy, subtle: true, fighting: false, does: [{effect: slumber}]}
befriend: {target: enemy, subtle: true, does: [{charm: 1m}]}
call_wolf: {does: [{summon: {character: wolf, lasts: 1m}}]}
homeward: {target: ally, does: [{teleport: start}]}
beckon: {target: distant, does: [{fetch: true}]}
gloom: {target: room, does: [{effect: gloom}]}
enchant: {target: carried, needs: {reagent: coin}, does: [{set: {power: 3}}]}
appraise: {target: item, does: [{identify: true}]}
make_bread: {does: [{create: bread}]}
gild: {does: [{coins: 7}]}

hide: {command: hide, fighting: false, does: [{effect: hiding}]}
sneak: {command: sneak, does: [{effect: sneaking}]}
pick_lock: {command: pick, target: lock, does: [{pick_lock: true}]}
steal: {command: steal, target: enemy, subtle: true, does: [{steal: 4}]}
track: {command: track, target: distant, does: [{track: true}]}
backstab:
  command: backstab
  target: enemy
  needs: {slot: weapon, effect: hiding, surprise: true}
  does: [{strike: 3}]
