items:
  coin: {name: a coin, plural: coins, stackable: true}
  bag: {name: a bag, logics: [container]}
  box: {name: a box, logics: [container]}
  sword: {name: a sword, attributes: {slot: weapon}}
characters:
  heir: {name: an heir}
  rat: {name: a rat}
