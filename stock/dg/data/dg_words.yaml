# The words of DG scripts, and what they are here.

directions: [north, east, south, west, up, down, northwest, northeast, southeast, southwest]

# For `mudcommand`. A short word means the first of these that starts with it.
commands: [north, east, south, west, up, down, northwest, northeast, southeast, southwest, at,
  advance, alias, afk, areas, assist, ask, astat, attach, auction, backstab, ban, bandage, balance,
  bash, brief, buildwalk, buy, bug, cast, check, close, clear, consider, commands, compact, credits,
  date, deposit, detach, diagnose, dig, display, donate, drink, drop, eat, echo, emote, enter,
  equipment, exits, examine, force, fill, flee, follow, get, gecho, gemote, give, goto, gold, gossip,
  group, grab, grats, gsay, gtell, help, hide, hit, hold, holler, house, inventory, identify, idea,
  info, junk, kill, kick, look, last, leave, levels, list, lock, load, mail, medit, motd, news,
  nohassle, open, order, offer, oedit, put, page, pick, policy, pour, prompt, practice, purge, qedit,
  quaff, quest, quit, qsay, reply, rest, read, recite, receive, remove, rent, report, rescue, return,
  redit, rclone, sacrifice, say, save, score, scan, sit, sell, sedit, shout, sip, sleep, sneak,
  socials, split, stand, steal, tell, take, taste, teleport, title, time, toggle, track, trigedit,
  typo, unlock, unfollow, use, value, version, visible, vdelete, wake, wear, weather, who, where,
  whisper, wield, withdraw, wimpy, write, zedit, zpurge]

# Commands whose two arguments have a word between them here, and those with another name.
joiners: {give: to, put: in, get: from, take: from}
synonyms: {hit: kill, grab: hold, quaff: drink, sip: drink, taste: eat}
# These may name a door and then its direction.
door_verbs: [open, close, lock, unlock, pick]

# Where things are worn, in the order of their numbers.
places:
  - {names: [light], slot: light}
  - {names: [rfinger], slot: finger}
  - {names: [lfinger], slot: finger, index: 2}
  - {names: [neck1], slot: neck}
  - {names: [neck2], slot: neck, index: 2}
  - {names: [body], slot: body}
  - {names: [head], slot: head}
  - {names: [legs], slot: legs}
  - {names: [feet], slot: feet}
  - {names: [hands], slot: hands}
  - {names: [arms], slot: arms}
  - {names: [shield], slot: shield}
  - {names: [about], slot: about}
  - {names: [waist], slot: waist}
  - {names: [rwrist], slot: wrist}
  - {names: [lwrist], slot: wrist, index: 2}
  - {names: [wield], slot: weapon}
  - {names: [hold, held], slot: held}

classes: [Magic User, Cleric, Thief, Warrior]
types: {armour: armor, drink: liq container}
sectors: {mountain: Mountains, shallow_water: Water (Swim), deep_water: Water (No Swim), air: In Flight}

# The attributes and effects that `oset` and `dg_affect` mean.
applies: {str: strength, dex: dexterity, int: intelligence, wis: wisdom, con: constitution,
  cha: charisma, maxmana: max_mp, maxhit: max_hp, maxmove: max_mv, armor: armour, hitroll: accuracy,
  damroll: power, saving_para: save_paralysis, saving_rod: save_rod, saving_breath: save_breath,
  saving_petri: save_petrification, saving_spell: save_spell, age: added_age,
  char_weight: added_weight, char_height: added_height}
effects: {blind: blindness, invis: invisibility, det-align: detect_alignment,
  det-invis: detect_invisible, det-magic: detect_magic, sense-life: sense_life, watwalk: waterwalk,
  sanct: sanctuary, curse: curse, infra: night_vision, poison: poison, prot-evil: protect_evil,
  prot-good: protect_good, sleep: slumber, no_track: no_track, fly: flying, scuba: scuba,
  sneak: sneaking, hide: hiding}

# The attributes that hold an object's first values.
values:
  container: [max_weight]
  drink: [max_sips, sips]
  money: [value]
  food: [fills]
  scroll: [cast_level]
  potion: [cast_level]
  wand: [cast_level, [circle, max_charges], charges]
  staff: [cast_level, [circle, max_charges], charges]

# Flags that the importer writes under another name, and those that become a logic or an attribute.
flags: {godroom: god_room, worldmap: world_map, spec: special, isnpc: npc, aggr: aggressive,
  aggr_evil: hates_evil, aggr_good: hates_good, aggr_neutral: hates_neutral, no_summn: no_summon,
  no_invis: no_invisible, quest_item: quest, invis: invisible}
stock_flags: {dark: dark, death: deadly, peaceful: peaceful, no_mob: no_npcs, no_kill: peaceful,
  aggressive: aggressive, helper: helper, scavenger: scavenger, no_drop: cursed, invisible: invisible}

# The abilities that run cast triggers, in the order of their numbers.
spell_keys: [armor, teleport, bless, blindness, burning_hands, call_lightning, charm, chill_touch,
  clone, color_spray, control_weather, create_food, create_water, cure_blind, cure_critic,
  cure_light, curse, detect_alignment, detect_invisible, detect_magic, detect_poison, dispel_evil,
  earthquake, enchant_weapon, energy_drain, fireball, harm, heal, invisible, lightning_bolt,
  locate_object, magic_missile, poison, protect_evil, remove_curse, sanctuary, shocking_grasp,
  sleep, strength, summon, ventriloquate, word_of_recall, remove_poison, sense_life, animate_dead,
  dispel_good, group_armor, group_heal, group_recall, infravision, waterwalk, identify, fly,
  darkness]

# What the stock rules can do for `dg_cast` and `dg_affect`.
spells:
  armor: {effect: protection}
  bless: {effect: blessing}
  strength: {effect: strength}
  poison: {effect: poison}
  infravision: {effect: night_vision}
  sanctuary: {effect: sanctuary}
  blindness: {effect: blindness}
  invisibility: {effect: invisibility}
  detect invisibility: {effect: true_sight}
  sleep: {effect: slumber}
  cure blind: {ends: blindness}
  remove poison: {ends: poison}
  cure light: {heals: 1d8+6}
  cure critic: {heals: 3d8+9}
  heal: {heals: 3d8+100}
  magic missile: {hurts: 1d8+1}
  chill touch: {hurts: 1d8+1}
  burning hands: {hurts: 3d8+3}
  shocking grasp: {hurts: 5d8+5}
  lightning bolt: {hurts: 7d8+7}
  call lightning: {hurts: 7d8+7}
  color spray: {hurts: 9d8+9}
  fireball: {hurts: 11d8+11}
  harm: {hurts: 8d8+8}
affects: {poison: poison, infra: night_vision, str: strength, armor: protection, hitroll: blessing,
  sanct: sanctuary, blind: blindness, invis: invisibility, det-invis: true_sight, sleep: slumber,
  sneak: sneaking, hide: hiding}
