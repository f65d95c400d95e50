eggs: {name: Two Eggs, steps: [{text: Bring two eggs., bring: egg, count: 2}], rewards: {items: {coin: 7}}}
glaze: {name: Glaze, steps: [{text: Bring an egg., bring: egg}]}
