pot: {makes: {pot: 1}, uses: {clay: 1}}
statue: {makes: {statue: 1}, uses: {clay: 1}}
