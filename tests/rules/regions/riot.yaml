name: Riot
open: false
logics: [meddler]
rooms:
  yard:
    name: The Yard
    exits: {east: alley}
    spawns:
      - {character: rioter, quantity: 4, respawn: 5s}
      - {character: pedlar, respawn: 5s}
      - {item: box, quantity: 4}
      - {item: coin, quantity: 1000}
      - {item: gem, quantity: 20}
      - {item: sword, quantity: 5}
      - {item: torch, quantity: 30}
  alley: {name: The Alley, exits: {west: yard}}
