strength: {base: 11}
intelligence: {base: 11}
wisdom: {base: 11}
dexterity: {base: 11}
constitution: {base: 11}
charisma: {base: 11}
