rolls are lowest
Bob connects
Ann: class mage
Ann: help fire bolt
Ann sees: A dart of flame.
Ann sees: Cost: 10 mp
Ann: practice mend
Ann sees: The master won't teach you mend.
Ann: cast fire bolt Bob
Ann sees: You can't attack other players here.
Ann: cast gild
Ann: cast enchant loaf
Ann sees: You see no such target.
Ann: cast make bread
Ann sees: You now have a loaf.
Ann: cast enchant on loaf
Ann: cast appraise loaf
Ann sees: Power: 3
Ann: score
Ann sees: Money: 18 coins
Ann: cast gloom
Bob: look
Bob does not see: The Hub
wait 10s
Bob: look
Bob sees: The Hub
Ann: sit
Ann: cast ward
Ann sees: You are sitting.
Ann: cast mend Bob
Bob sees: Ann casts mend on you.
Ann: stand

Bob: pit
Ann: cast beckon Bob
Ann sees: You have no such hold on Bob.
Ann: pit
Ann: cast ward
Ann: effects
Ann sees: warded for another 40 s
Ann: cast lull ogre
Ann: look
Ann sees: an ogre (asleep)
wait 4s
Ann does not see: hits

# A saving throw halves 5 + level 1 + wits 4.
Ann: c 'fire bolt' ogre
Ann sees: The ogre resists.
Ann sees: Your fire bolt hits the ogre for 5.
wait 2s
Ann sees: The ogre hits you for 2.
rolls are 65
Ann: c fi bo
Ann sees: Your fire bolt hits the ogre for 10.
wait 2s
rolls are highest
Ann: cast fire bolt
Ann sees: Your fire bolt fizzles.
Ann: score
Ann sees: Mana: 75/100
wait 2s
rolls are lowest
Ann: cast fire storm
Ann sees: The rat dies.
Ann sees: Your fire storm hits the ogre for 6.
Ann sees: You can now use leech.
Bob does not see: hits you
wait 2s
Ann: cast fire storm
Ann sees: You don't have enough mana.
Ann: abilities
Ann sees: cast "fire bolt": 70%, 8 mp

Ann: cast call wolf
wait 4s
Ann sees: The wolf hits the ogre.
Ann: cast call wolf
Ann sees: You can't command any more of those.
Ann: cast homeward
Ann sees: The Hub
wait 2s
Ann: hut
Ann: cast befriend witch
Ann: out
Ann: look
Ann sees: a witch
