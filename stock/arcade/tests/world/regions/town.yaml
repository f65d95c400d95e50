rooms:
  inn: {name: The Inn, spawns: [{item: box}]}
