rolls are 65
Ann: get all
Ann: quaff potion
Ann: effects
Ann sees: warded for another 80 s
Ann: recite scroll
Ann sees: At whom, or what?
Ann: pit
Ann: recite scroll of fire ogre
Ann sees: Your fire bolt hits the ogre for 15.
Ann: recite scroll
Ann sees: You carry no such scroll
wait 2s
Ann: use wand at ogre
Ann sees: Charges left: 0.
Ann sees: Your leech hits the ogre for 4.
Ann sees: You regain 2 hp.
wait 2s
Ann: zap wand
Ann sees: The wand has no charges left.
Ann: brandish staff
Ann sees: hits the rat for 4.
Ann sees: hits the ogre for 4.

Bob: hut
Bob: kill witch
wait 2s
Bob sees: The witch's leech hits you for 4.
Bob does not see: mend
