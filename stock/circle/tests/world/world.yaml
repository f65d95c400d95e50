name: Ford
start: ford/green_100
players: traveller
kits: [circle]
