// A few rooms, for the tests of the browser client and of GMCP.
export const clientWorld = {
  "world.yaml": "name: Fen <b>End</b>\nstart: fen/quay\nplayers: [wader]\nattributes: {heal_every: 1h}\n",
  "regions/fen.yaml": `name: The Fen
rooms:
  quay:
    name: The "Old" Quay
    description: "{red}Rusty{/} ladders <img src=x onerror=alert(1)>."
    attributes: {environment: urban}
    exits: {east: lane, up: loft}
    spawns: [{item: lantern}]
  lane:
    name: Net Lane
    description: Nets hang out to dry.
    exits: {west: quay, north: yard}
  loft:
    name: The Loft
    description: Tar and twine.
    exits: {down: quay}
  yard:
    name: The Yard
    description: A boat lies on her side.
    exits: {south: lane}
`,
  "templates/all.yaml": `items:
  lantern: {name: a lantern, description: Dented brass.}
characters:
  wader: {name: a wader, attributes: {hp: 20, max_hp: 30, xp: 1, max_xp: 100}}
`,
};
