// Two rooms, with colour, an accent and a line that needs wrapping.
export const wireWorld = {
  "world.yaml": "name: Wire\nstart: town/quay\n",
  "regions/town.yaml": `name: Town
rooms:
  quay:
    name: The Quay
    description: "Barges knock against the {#ff8700}rusty{/} ladders, and a café sign creaks over the water."
    exits: { east: lane }
  lane:
    name: Net Lane
    description: Nets hang out to dry.
    exits: { west: quay }
`,
};
