name: Pets
start: town/shop
players: [tester]
kits: [pets]
