name: Bazaar
start: town/square
players: [trader]
