planks: {makes: {plank: 2}, uses: {log: 1}, tools: [saw]}
inlay: {makes: {tray: 1}, uses: {log: 1, oak: 1}, secret: true, chance: 50}
nails: {makes: {nail: 3}, uses: {ingot: 1}, tools: anvil, time: 10s, xp: 5}
patch: {makes: {rag: 1}, uses: {sack: 1}}
crown: {makes: {tray: 1}, uses: {ingot: 1}, level: 9}
