items:
  penny: {name: a penny, plural: pennies, stackable: true, attributes: {mass: 2}}
  box: {name: a box}
  stone: {name: a stone, attributes: {mass: 5}}
  ruby: {extends: stone, name: a red ruby}
  idol: {name: an idol, logics: [probe]}
characters:
  visitor: {name: a visitor, attributes: {luck: 3}}
  clerk: {name: the clerk}
