cudgel: {makes: {cudgel: 1}, uses: {driftwood: 2}, tools: [workbench], time: 5s, xp: 2}
pearl_charm: {makes: {pearl_charm: 1}, uses: {pearl: 2, driftwood: 1}, tools: [workbench], time: 10s, xp: 10}
