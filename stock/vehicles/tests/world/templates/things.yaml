items:
  ship: {name: a ship, attributes: {inside: ship/deck}}
  tent: {name: a tent, attributes: {inside: insides/tent}}
  sack: {name: a sack, logics: [container]}
  buoy: {name: a buoy}
characters:
  whale: {name: a whale, attributes: {inside: insides/belly}}
