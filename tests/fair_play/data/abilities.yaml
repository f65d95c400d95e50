burden: {level: 1, sure: true, target: ally, does: [{create: statue}]}
