# The map gives directions from wherever the player is.
Ann: map
Ann sees: You are at: Town Square
Ann: 4
Ann sees: To The Belfry: west, west, north, up.
Ann: west
Ann: map
Ann sees: To The Belfry: west, north, up.
Ann: west
Ann: north
Ann: up
Ann: map
Ann sees: You have arrived.
