open: false
rooms:
  tent: {name: Under canvas}
  belly: {name: Belly}
