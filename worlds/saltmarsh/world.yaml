name: Saltmarsh
start: town/square
players: [wanderer]
