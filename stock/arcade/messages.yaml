help:
  play: Get your link to the party game on an arcade in this room.

arcade:
  none: There is nothing like that to play here.
  "off": "{Item} is out of order."
  link: "{Item} lights up. Open this link, which is yours alone:\n{nowrap}{link}{/}"
  others: "{Who} steps up to {item}. Type \"play\" to join in."
  result: "{Item} rings up {score} points."
  named_result: "{Item} rings up {score} points for {team}."
  prize: "{Item} pays you {prize}."
  terms: "You win {prize} for each {points} points of your own, up to {limit} in a game. Friends who join by the code play for fun."
  too_few: "{Item} pays you nothing: you scored {points}, and a prize takes {needed} points."
  unpaid: "{Item} cannot pay your prize. {reason}"
  while_away: "While you were away: {news}"
