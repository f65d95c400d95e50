name: Town
rooms:
  square: {name: The Square, exits: {north: office}}
  office: {name: The Post Office, exits: {south: square}, spawns: [{character: clerk}]}
