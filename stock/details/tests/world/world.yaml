name: Details
start: town/hub
