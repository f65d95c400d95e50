name: Aliases
start: town/hub
