# The rules name it and give it its logics.
items:
  stock_corpse: {name: a corpse, keywords: [corpse]}
