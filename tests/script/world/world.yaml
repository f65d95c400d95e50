name: Lab
start: lab/hall
players: [visitor]
attributes: {season: winter, tides: {high: 6}}
