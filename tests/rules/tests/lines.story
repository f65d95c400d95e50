Ann is a builder
Ann: spawnitem box
Ann: assort 250 me

# Each command of an alias waits for the whole of the one before, however many tasks that takes.
Ann: alias tidy drop all.pebble; get 250.pebble; say done
Ann: tidy
Ann sees: You drop pebble 250.
Ann sees: You pick up pebble 250.
Ann sees: done

Ann: alias sneak spawnitem gem
Ann: sneak
Ann does not see: You make

Ann: drop pebble pebble pebble pebble pebble pebble pebble pebble pebble pebble pebble pebble pebble pebble pebble pebble pebble pebble pebble pebble pebble
Ann does not see: You drop
Ann: drop pebble pebble pebble pebble pebble pebble pebble pebble pebble pebble pebble pebble pebble pebble pebble pebble pebble pebble pebble pebble
Ann sees: You drop pebble 250.

# Things that look alike are counted together, however far down a list they come.
Ann: assort 40 me
Ann: spawnitem 2 gem
Ann: get all.gem
Ann: spawnitem gem
Ann: get gem
Ann: items
Ann sees: pebble 40, 3 gems
