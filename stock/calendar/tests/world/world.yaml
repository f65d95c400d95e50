name: Calendar
start: town/square
players: [tester]
kits: [calendar, pets]
