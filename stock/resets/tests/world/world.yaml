name: Resets
start: town/hub
