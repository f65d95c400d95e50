name: Trade
start: town/square
players: [trader]
