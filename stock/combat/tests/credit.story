# Ann deals 12 of the dummy's 40 and leaves; Bob deals the rest.
Ann is an admin
Ann: pit
Bob: pit
Ann: eval me:find("dummy"):set("damage", 0)
Ann: eval require("combat").hurt(me:find("dummy"), 12, me)
Ann: out
Bob: kill dummy
wait until Bob sees: You gain 28 experience.
Ann sees: You gain 12 experience.

# Harm that has healed earns nothing.
Ann: pit
Ann: eval require("combat").hurt(me:find("rat"), 1, me)
wait 5m
Bob: kill rat
wait until Bob sees: You gain 60 experience.
Ann does not see: You gain
