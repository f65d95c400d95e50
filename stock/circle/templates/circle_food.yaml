items:
  circle_food:
    name: a pilgrim's loaf
    keywords: [bread, food, waybread]
    attributes: {kind: food, food: true, fills: 24, weight: 1}
