rolls are lowest
Ann connects
Ann sees: You have no class yet.
Ann: class
Ann sees: Thief: Strikes from the shadows.
Ann: class warrior
Ann: class mage
Ann sees: You already have a class.
Ann: score
Ann sees: Health: 50/50
Ann sees: Damage: 1+2
Ann sees: People: human
Ann sees: Might: 14
Ann: abilities
Ann sees: bash: 70%
Ann sees: Cleave: at level 2
Ann: cast fire bolt
Ann sees: You don't know fire bolt.
Ann: practice cleave
Ann sees: You can't learn cleave, or not yet.
Ann: prac ba
Ann sees: You pay 4 coins.
Ann sees: reach 85%

Ann: chapel
Ann: bash rat
Ann sees: This is no place for a fight.
Ann: out
Ann: pit
Ann: bash
Ann sees: At whom, or what?
Ann: kill rat
wait 2s
Ann sees: A trainer can now teach you cleave.
Ann: score
Ann sees: /59
Ann: cleave
Ann sees: You must practise cleave with a trainer first.
Ann: out
Ann: practise cleave
Ann: practise bash
Ann: practise bash
Ann sees: You have nothing more to learn of bash.
Ann: practise rescue
Ann sees: Each practice costs 4 coins.
Ann: pit
Ann: cleave
Ann sees: You need to wield a weapon.
Ann: wield knife

Ann: bash ogre
Ann sees: You slam into the ogre.
Ann: cleave
Ann sees: You need a moment to recover.
wait 4s
Ann does not see: The ogre hits
Ann: cleave
Ann sees: Your cleave hits the ogre for 5.
wait 2s
Ann sees: The ogre stands up.
Ann sees: The ogre hits you
restart
Ann: bash
Ann sees: Bash is ready again in 6 s.
wait 6s
rolls are highest
Ann: cleave
Ann sees: Your cleave fails.

rolls are lowest
Bob: class warrior
Bob: pit
Bob: rescue Ann
wait 3s
Bob sees: The ogre hits you
Ann does not see: The ogre hits you
