Ann: save
Ann sees: There is no need to save.
Ann: report
Ann sees: I have 20/20 hp.
Ann: levels
Ann sees: Level 3: 300 more experience
Ann: wimpy 11
Ann sees: up to 10
Ann: wimpy 5
Ann: toggle
Ann sees: Wimpy is 5
Ann: whoami
Ann sees: Ann, level 1
Ann: toggle brief
Ann sees: Type: brief
Ann: rent
Ann sees: There is no rent.
Ann: stats
Ann sees: 50 coins

Bob: pit
Ann: pit
Ann: group Bob
Bob: group Ann
Ann: toggle autoloot
Ann: autosplit on
Bob: autoloot
Ann: kill rat
Ann: diagnose
Ann sees: The rat is wounded.
wait until Ann sees: You take a tail
Bob sees: Ann gives you a coin.
Ann: split 11 coins
Ann sees: 5 coins each
Bob: gold
Bob sees: 56 coins
Ann: split 9999
Ann sees: You don't have that much.

Ann: out;kitchen;get loaf;get flask
Ann: junk 1 loaf
Ann sees: You throw away a loaf for good.
Ann: use loaf
Ann sees: You eat
Ann: sip flask
Ann sees: wine
Ann: out;inn;get key
Ann: junk key
Ann sees: may yet be needed
Ann: use key
Ann sees: You unlock
Ann: use coin
Ann sees: You can't think how to use the coin.

# Socials and other games' words may be cut short, and a player's kick is not the moderators'.
Ann: smil
Ann sees: You smile.
Ann: affe
Ann sees: Nothing is affecting you.
Ann: kick rat
Ann sees: You have no such spells or skills.
Ann: vis
Ann sees: already in plain sight
Ann: prompt all
Ann sees: the usual prompt
Ann: q
Ann sees: quaff
