Mod is a moderator
Bob connects
Ann: mail Bob rude
Ann: Rude words.
Ann: .
Bob: mail report 1
Mod sees: Bob has reported a letter from Ann.
Bob: mail report 1
Bob sees: You have reported that letter already.
Bob: mail delete 1
Mod: mailreports 1
Mod sees: | | Rude words.
Mod: mailreports close 1
Mod: mailreports
Mod sees: Reported letters: 0.
Ann: mailreports
Ann does not see: Reported
# A mute or an ignore that comes while she writes stops the letter.
Ann: mail Bob again
Ann: More rude words.
Mod: mute Ann 10m
Ann: .
Ann does not see: is sent
Mod: unmute Ann
Bob: ignore Ann
Bob disconnects
Ann: .
Ann does not see: is sent
Ann: .q
Bob: mail
Bob sees: You have no letters.
Bob: mail Ann
Bob does not see: A letter to Ann
