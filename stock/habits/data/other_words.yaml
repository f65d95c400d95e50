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
  nosummon: toggle
  compact: toggle
answers:
  other_words.no_abilities:
    [cast, spells, skills, practice, train, recite, backstab, bash, rescue, hide, sneak, steal, track, visible]
  other_words.no_rent: [rent]
  other_words.exits: [autoexit, autoexits]
  other_words.ways: [enter, leave]
  other_words.disposal: [donate, sacrifice, sac]
  other_words.no_bank: [balance, deposit, withdraw]
  other_words.no_weather: [weather]
  other_words.no_orders: [order]
  other_words.assist: [autoassist]
  other_words.notell: [notell]
  other_words.gesture:
    [kiss, giggle, chuckle, cry, comfort, curtsey, groan, growl, pat, ponder, salute, scream, shake, slap, smirk, tickle, yawn]
  other_words.about: [areas, credits, policy, version, wizlist]
  other_words.search: [search]
  other_words.clear: [clear, cls]
