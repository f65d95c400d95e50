name: Bank
start: town/hall
players: [tester]
kits: [bank]
