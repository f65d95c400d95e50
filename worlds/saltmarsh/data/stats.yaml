brawn: {gives: {power: 0.5}}
wits: {}
