name: Crafting
start: town/yard
players: [tester]
kits: [crafting]
