name: Lights
start: town/hub
