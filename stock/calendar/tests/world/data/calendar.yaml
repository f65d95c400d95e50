hour: 75s
first_year: 650
weekdays: [Moonday, Bullday, Sunday]
months:
  - {name: Frost, days: 35}
  - {name: Thaw, days: 35, climate: wet}
periods:
  - {name: day, from: 6, begins: The sun rises.}
  - {name: night, from: 21, dark: true, begins: Night falls.}
weather:
  - {name: clear, about: The sky is clear., returns: The clouds part.}
  - {name: cloudy, about: It is cloudy., begins: Clouds gather., returns: The rain stops.}
  - {name: rain, about: It is raining., begins: It starts to rain.}
climates:
  wet: {rain: 1}
  desert: {clear: 1}
