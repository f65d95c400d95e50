characters:
  rioter: {name: a rioter, attributes: {hp: 8}}
  pedlar: {name: a pedlar, logics: [shop]}
