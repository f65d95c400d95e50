hour: 75s
weekdays: [Firstday, Ploughday, Marketday, Stormday, Freeday, Feastday, Sunday]
months:
  - {name: Deepwinter, days: 35}
  - {name: Wolfmoon, days: 35}
  - {name: Icefall, days: 35}
  - {name: Thaw, days: 35}
  - {name: Seedtime, days: 35}
  - {name: Blossom, days: 35}
  - {name: Greening, days: 35}
  - {name: Haytime, days: 35}
  - {name: Highsun, days: 35}
  - {name: Drought, days: 35}
  - {name: Harvest, days: 35}
  - {name: Vintage, days: 35}
  - {name: Leaffall, days: 35}
  - {name: Mists, days: 35}
  - {name: Firstfrost, days: 35}
  - {name: Longnight, days: 35}
  - {name: Yearsend, days: 35}
periods:
  - {name: dawn, from: 5, begins: The east grows pale.}
  - {name: day, from: 6, begins: The sun is up.}
  - {name: dusk, from: 21, dark: true, begins: The sun goes down.}
  - {name: night, from: 22, dark: true, begins: Night falls.}
weather:
  - {name: sunny, odds: 4, about: The sky is clear., returns: The clouds part.}
  - {name: cloudy, odds: 3, about: The sky is grey., begins: Clouds gather., returns: The rain stops.}
  - {name: rainy, odds: 2, about: It is raining., begins: Rain sets in., returns: The storm moves off.}
  - {name: lightning, odds: 1, about: A storm is raging., begins: Thunder rolls overhead.}
