start: town/square
players: [walker]
