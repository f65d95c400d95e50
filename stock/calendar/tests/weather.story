Ann is an admin
Bob: south
Cat: north
Cat: weather
Cat sees: You can't see the sky from here.
wait 3h until Ann sees: It starts to rain.
Bob does not see: rain
Cat does not see: rain
Ann: weather
Ann sees: It is raining.
Bob: weather
Bob sees: The sky is clear.
Ann: eval require("weather").force(world.find("region", "desert"), "rain", 2)
Bob sees: It is raining.
Ann does not see: It is raining.
wait 150s
Bob sees: The sky is clear.
