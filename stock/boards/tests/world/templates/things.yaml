items:
  board: {name: a board, logics: [board, fixture], attributes: {board: market}}
  slate: {name: a slate, logics: [board, fixture], attributes: {board: staff}}
