name: Town
rooms:
  hall: {name: The Hall, exits: {out: street}, spawns: [{character: teller}]}
  street: {name: The Street, exits: {bank: hall}}
