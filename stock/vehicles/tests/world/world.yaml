start: town/quay
kits: [vehicles]
