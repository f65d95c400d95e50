Ann connects
Bob connects
Ann: who
Ann sees: ] Bob the Spear-carrier
Bob: group join ann
Bob sees: Ann has no open group.
Ann: group new
Bob: group list
Bob sees: Ann leads a group of 1.
Bob: group join ann
Ann sees: Bob joins the group.
Ann: group kick bob
Bob sees: no longer in the group
Ann: group leave
Bob: group join ann
Bob sees: Ann has no open group.
Ann: group bob
Bob: group join ann
Ann sees: Bob joins the group.

Bob: noauction
Ann: auction a raft
Bob does not see: raft
Ann: grats well done
Bob sees: [Grats] Ann: well done
Bob: noauction
Ann: auction a lamp
Bob sees: [Auction] Ann: a lamp
