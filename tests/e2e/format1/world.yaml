name: Heirloom
start: house/hall
players: [heir]
