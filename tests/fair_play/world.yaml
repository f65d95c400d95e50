name: Fair play
start: town/yard
players: [porter]
kits: [abilities, bank, crafting]
