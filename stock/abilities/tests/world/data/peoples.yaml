human: {order: 1, about: At home anywhere., practices: 1}
dwarf: {about: Sees in the dark., adds: {might: 2}, flags: [night_vision], pools: {hp: 5}}
