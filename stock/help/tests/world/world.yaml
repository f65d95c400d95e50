name: Help
start: town/hub
