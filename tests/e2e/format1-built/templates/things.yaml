items:
  box: {name: a box, attributes: {weight: 2}}
  crate: {extends: box, name: a crate, attributes: {weight: 9}}
characters:
  walker: {name: a walker}
