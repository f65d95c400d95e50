magic_missile: {target: enemy, does: [{damage: 6}]}
