Ann: leave
Ann sees: outdoors already
Ann: enter
Ann sees: The Hall
Ann: enter
Ann sees: indoors already
Ann: leave
Ann sees: The Green

Ann: map
Ann sees: [=]-v@^-[A]
Ann sees: +[ ]+
Ann: automap
Ann: south
Ann sees: +[@]+
Ann: automap off

# A closed door is no way in.
Ann: enter
Ann sees: no way in
Ann: open wicket
Ann: enter wicket
Ann sees: The Shed
Ann: get dagger
Ann: leave
Ann: open hatch
Ann sees: locked
Ann: toggle autokey
Ann: autodoor off
Ann: open gate
Ann sees: already open
Ann: autodoor
Ann: open gate
Ann sees: You unlock the hatch.
Ann sees: You open the hatch.
Ann: toggle
Ann sees: Autokey is on

Ann: areas
Ann sees: Ford: levels 3 to 6
Ann: areas 7
Ann sees: no such area
Ann: areas 9-5
Ann sees: Ford
Ann: areas -2
Ann sees: no such area
