rolls are 4
Ann: become thief 10
Ann: north
Ann: get dagger
Ann: wield dagger
Ann: south
Bob: look
Ann: sneak
Ann: south
Bob does not see: Ann
Ann: steal coins from goat
Ann sees: You lift 4 coins.
Ann: steal apple goat
Ann sees: You lift an apple.
Ann: track master
Ann sees: The trail leads north.
Ann: backstab goat
Ann sees: Your backstab hits the goat for 12.
wait until Ann sees: The goat dies.
Ann: north
Ann: hide
Bob: look
Bob does not see: Ann

Ann: become warrior 20
Ann: down
Ann: kick knight
Ann sees: Your kick hits the knight for 10.
Ann: bash
Ann does not see: You charge
wait until Ann sees: You charge at the knight.
Ann: look
Ann sees: (sitting)
wait 4s
Ann: whirlwind
wait until Ann sees: You pierce the

# One who has fallen bleeds to death, unless bandaged.
Bob is an admin
Bob: eval require("combat").hurt(me, me:get("hp") + 4)
Bob sees: down and bleeding
Cy: become warrior 7
Cy: bandage bob
wait 80s
Bob sees: You come round.
Bob: eval require("combat").hurt(me, me:get("hp") + 4)
wait until Bob sees: You die.
