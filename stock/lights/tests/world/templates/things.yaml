items:
  torch:
    {name: a torch, plural: torches, stackable: true, logics: [light], attributes: {fuel: 10m, value: 1}}
