name: Doors
start: town/hub
