notices: {name: the notice board, rolls_over: true}
