name: Desert
attributes: {climate: desert}
rooms:
  dune: {name: A Dune, exits: {north: town/square}}
