Ann: menu gate
Ann sees: Verbs: look, open.
Ann: menu lantern
Ann sees: Verbs: get, light, look.
Ann: menu cap
Ann sees: Verbs: drop, give IT to NAME, look, put IT in CONTAINER, wear.
# A reference names that very thing, and only while it is in reach.
Ann: point open gate
Ann: click
Ann sees: You open the gate
Ann: point get lantern
Ann: north
Ann: click
Ann sees: You don't see that here.
Ann: south
Ann: click
Ann sees: You pick up a brass lantern
# Nor does it find what cannot be seen.
Ann: light lantern
Ann: down
Ann: point get box
Ann: extinguish lantern
Ann: click
Ann sees: You don't see that here.
Ann: light lantern
Ann: click
Ann sees: You pick up a box
