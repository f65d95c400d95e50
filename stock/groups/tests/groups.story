Bob connects
Cat connects
Ann: group Bob
Bob sees: Ann invites you to a group.
Bob: group Ann
Ann sees: Bob joins the group.
Bob: group Cat
Bob sees: Only the group's leader can do that.
Bob: gtell ready
Ann sees: Bob tells the group, "ready"
Cat does not see: ready
Bob: follow Ann
Cat: follow Bob
Ann: follow Cat
Ann: pit
Bob sees: You follow Ann pit.
Cat sees: The Pit
Ann: group
Ann sees: Bob: 20/20 hp, The Pit
Ann: kill rat
Bob: assist
Bob sees: The rat dies.
Ann sees: You gain 30 experience.
Bob sees: You gain 30 experience.
Cat does not see: experience
Bob: lose Cat
Cat sees: You stop following Bob.
Ann: out
Bob sees: The Hub
Cat does not see: The Hub
Bob: unfollow
Ann: inn
Bob does not see: The Inn
Ann: ungroup
Bob: group
Bob sees: You aren't in a group.
