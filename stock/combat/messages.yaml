help:
  kill: Start a fight. It goes on until someone dies or flees.
  flee: Try to escape from a fight, by any exit.
  consider: Judge how a fight would go.
  assist: Join someone's fight, or your group's.

attack:
  you: You attack {target}!
  target: "{Who} attacks you!"
  others: "{Who} attacks {target}!"
  self: You can't attack yourself.
  cannot: You can't fight {name}.
  player: You can't attack other players here.
  peaceful: This is no place for a fight.
  already: You are already fighting {name}.
hit:
  you: You hit {target} for {damage}.
  target: "{red}{Who} hits you for {damage}.{/}"
  others: "{Who} hits {target}."
miss:
  you: You miss {target}.
  target: "{Who} misses you."
  others: "{Who} misses {target}."
flee:
  button: Flee
  you: You flee {direction}!
  others: "{Who} flees!"
  not_fighting: You aren't in a fight.
  too_soon: You are still off balance.
  cornered: There is nowhere to run!
  fails: You can't get away!
  tries: You try to flee. {reason}
fighting:
  no_leaving: You are in a fight! Try to flee.
  no_quitting: You can't quit in a fight.
  no_talking: There is no talking in a fight.
consider:
  trivial: "{Who} is no threat to you."
  easy: You should beat {who}.
  even: "{Who} is about your match."
  hard: "{Who} would probably beat you."
  deadly: "{Who} would kill you."
assist:
  idle: "{Name} isn't fighting."
  nobody: Nobody in your group is fighting here.
death:
  you: "{bold}You die.{/}"
  others: "{Who} dies."
  news: You died.
  news_of_killer: You were killed by {who}.
  revived: You wake, whole again.
corpse:
  name: the corpse of {who}
  returns: Your corpse has found its way to you. Type {send}loot{/} to take your things.
  not_yours: Only {who} may take from it.
