name: Town
rooms:
  yard: {name: The Yard, exits: {north: forge}, spawns: [{item: saw}, {item: manual}]}
  forge: {name: The Forge, exits: {south: yard}, spawns: [{item: anvil}]}
