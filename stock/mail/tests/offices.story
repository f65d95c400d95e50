Ann is an admin
Ann: eval world.set("post_offices", true) world.set("postage", 5)
Bob: mail Ann
Bob sees: You must go to a post office for that.
Bob: north
Bob: mail Ann stamped
Bob: Hello.
Bob: .
Bob sees: You pay 5 coins
Bob: mail Ann
Bob sees: You can't afford the postage of 5 coins.
Ann: north
Ann: check
Ann sees: Bob: stamped
Ann: receive
Ann sees: | Hello.
Ann: window mailbox
Ann: 1
Ann sees: | Hello.
Ann: 3
Ann sees: You have no letters.

Dan: check
Dan sees: There is no postmaster here.
