name: Town
rooms:
  hub: {name: The Hub, exits: {north: lane}}
  lane: {name: The Lane, exits: {south: hub}}
