name: Consumables
start: town/hub
players: [tester]
