general: {name: the notice board, anywhere: true}
