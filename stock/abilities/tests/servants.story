# A servant has no timer while no player is near, however long it is left.
Ann is an admin
Ann: pit
Ann: eval world.set("ogre", me:find("ogre"))
Ann: eval require("roles").set(world.get("ogre"), "servant", true)
Ann: out
wait 1m
Ann: eval world.get("ogre"):remaining("Serve") and "busy" or "idle"
Ann sees: idle
Ann: pit
Ann: eval world.get("ogre"):remaining("Serve") and "busy" or "idle"
Ann sees: busy
