name: Triggers
start: keep/yard_100
kits: [dg, abilities]
