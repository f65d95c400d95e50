rooms:
  quay:
    name: Quay
    exits: {east: bay}
    spawns: [{item: ship}, {item: tent}, {item: sack}, {character: whale}]
  bay: {name: Bay, description: Grey water., exits: {west: quay}, spawns: [{item: buoy}]}
