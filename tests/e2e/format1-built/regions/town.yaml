rooms:
  square: {name: Square, description: Gulls., attributes: {noise: 3}}
  inn: {name: Inn}
portals:
  gate:
    name: a gate
    logics: [door]
    attributes: {closed: false}
    paths:
      - {from: square, direction: north, to: inn}
      - {from: inn, direction: south, to: square}
