Ann: group all
Ann sees: Nobody who follows you here is left to invite.
Bob: follow Ann
Cat connects
Ann: group all
Bob sees: Ann invites you to a group.
Cat does not see: invites
Bob: group Ann
Cat: group Bob
Cat sees: Bob is already in a group. Its leader, Ann, can invite you.
