# Written by Mudlark from what was built in the game.
# It loads on top of the files that people write, and `saveregion` replaces it.
rooms:
  cellar:
    new: true
    name: Cellar
    exits:
      up: square
  inn:
    name: The Saved Inn
    replaces:
      name: 1928947293
  shed:
    new: true
    name: Shed
    exits:
      east: square
  square:
    exits:
      down: cellar
      west: shed
