# Any of the server's texts can be replaced here. `mudlark messages` prints them all.
light:
  dark: It is too dark to see. If you have a lantern, type '{send}light lantern{/}'.
death:
  revived: You wake on a straw mattress, wrung out but whole.

# What this world's own scripts say.
own:
  salt_stings: Salt hisses on {victim} for {damage}.
  road_is_flooded: The road is under six feet of water. Perhaps you could '{send}turn wheel{/}'.
  road_drains: The water slides off the abbey road with a long gulp.
  road_floods: The sluice drops shut, and water creeps back over the abbey road.
  turn:
    you: You lean on the wheel until it gives.
    others: "{Who} leans on the wheel until it gives."
  blow:
    you: The conch lows like a cow in fog, and the fog comes to fetch you.
    resting: The conch only wheezes. It needs a few minutes' rest.
  ring:
    dumb: The bell swings without a sound. It has no tongue; the warden could tell you why.
    enough: Twice means a flood. You leave the rope alone.
    everyone: >
      {bold}{yellow}The chapel bell booms out over the marsh.
      {Who} has brought its tongue home!{/}{/}
  map:
    title: Directions
    picture: The town lies north of the marsh, with the sea to the east and the abbey far south.
    here: "You are at: {room}"
    ask: Where would you like to go?
    route: "To {goal}: {route}."
    arrived: You have arrived.
    no_way: There is no way there from here.
  row: You row out through the fog, until a black wall of timber stands over you.
