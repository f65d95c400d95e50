tour:
  name: The Tour
  steps:
    - {text: Visit the chapel., visit: town/chapel}
    - {text: Go back to school.}
  rewards: {flags: [graduate]}
rats:
  name: Rat Trouble
  description: Too many rats.
  requires: tour
  steps:
    - {text: Kill two rats., kill: rat, count: 2}
    - {text: Collect two tails., bring: tail, count: 2}
  rewards: {xp: 5, items: {coin: 20}}
errand:
  name: An Errand
  repeatable: true
  auto_finish: true
  steps:
    - {text: Wait for word.}
    - {text: Be trusted., flag: trusted}
    - {text: Find a gem., have: gem}
  rewards: {items: {coin: 1}}
