name: Theatre
scripted: true
rooms:
  stage: {name: The Stage, exits: {east: wings}}
  wings: {name: The Wings, exits: {west: stage}}
  backstage: {name: Backstage}
portals:
  curtain:
    name: the curtain
    logics: door
    paths: [{from: stage, direction: north, to: backstage}]
