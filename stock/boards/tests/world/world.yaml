name: Boards
start: town/square
kits: [boards]
