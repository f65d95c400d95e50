hour: 1m
weekdays: [Monday, Tuesday, Wednesday, Thursday, Friday, Saturday, Sunday]
months:
  - {name: Spring, days: 28}
  - {name: Summer, days: 28, climate: dry}
  - {name: Autumn, days: 28, climate: wet}
  - {name: Winter, days: 28, climate: wet}
periods:
  - {name: dawn, from: 5, begins: The sky pales in the east.}
  - {name: day, from: 6, begins: The sun rises.}
  - {name: dusk, from: 20, begins: The sun sinks in the west.}
  - {name: night, from: 21, dark: true, begins: Night falls.}
weather:
  - {name: clear, odds: 5, about: The sky is clear., returns: The clouds part.}
  - {name: cloudy, odds: 3, about: The sky is cloudy., begins: Clouds gather., returns: The rain stops.}
  - {name: rain, odds: 2, about: It is raining., begins: It starts to rain., returns: The storm dies down.}
  - {name: storm, odds: 0.5, about: A storm is raging., begins: A storm breaks.}
climates:
  dry: {clear: 8, cloudy: 2, storm: 0.5}
  wet: {clear: 2, cloudy: 4, rain: 4, storm: 1}
