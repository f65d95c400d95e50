means:
  gossip: chat
  auction: chat
  grats: chat
  holler: chat
  nogossip: chat off
  yell: shout
  noshout: shout off
  gsay: gtell
  gt: gtell
  grab: hold
  pour: empty
  unwield: remove
  affects: effects
  stats: score
  whoami: finger me
  motd: news
  info: help
  display: toggle prompt
  murder: kill
  inspect: look
  run: speedwalk
  nosummon: toggle
  compact: toggle
  norepeat: toggle
  noauction: chat off
  nograts: chat off
  gemote: chat
  qsay: gtell
  worth: score
  uptime: time
  date: time
  hindex: topics
answers:
  other_words.no_abilities:
    [cast, spells, skills, practice, train, gain, recite, backstab, bandage, bash, disarm, kick, rescue, hide, sneak, steal,
     track, trip, whirlwind]
  other_words.compare: [compare, identify]
  other_words.map: [map, automap]
  other_words.doors: [autodoor, autokey]
  other_words.history: [history]
  other_words.no_houses: [house]
  other_words.no_rent: [rent]
  other_words.exits: [autoexit, autoexits]
  other_words.ways: [enter, leave]
  other_words.disposal: [donate, sacrifice, sac, autosac]
  other_words.no_bank: [balance, deposit, withdraw]
  other_words.no_weather: [weather]
  other_words.no_orders: [order]
  other_words.notell: [notell]
  other_words.gesture:
    [applaud, beg, blush, bounce, burp, cackle, chuckle, comfort, cough, cry, cuddle, curtsey, frown, gasp, giggle, glare, groan, growl,
     hiccup, insult, kiss, lick, nudge, pat, point, poke, ponder, pout, pray, salute, scream, shake, shiver, sing, slap, smirk, snicker,
     stare, tickle, whistle, wink, yawn]
  other_words.about: [areas, credits, handbook, happyhour, policy, version, wizlist]
  other_words.search: [search]
  other_words.clear: [clear, cls]
