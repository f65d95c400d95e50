name: Talk
start: town/hub
