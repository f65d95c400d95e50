poison: {hp: -1}
strength: {power: 2}
stun: {duration: 5s, logics: [stunned]}
sanctuary: {name: warded, adds: {resistance: 50}, logics: [resistant]}
slumber: {position: sleeping, logics: [stunned], broken_by: harm}
hiding: {name: hidden, duration: 1h, logics: [hidden], broken_by: [attacking, moving]}
sneaking: {logics: [sneaking]}
gloom: {duration: 10s, logics: [dark]}
