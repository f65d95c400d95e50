Ann: pit
Bob: pit
Ann: group Bob
Bob: group Ann
Bob: autoassist
Bob sees: Autoassist is on
rolls are highest
Ann: kill rat
wait 1s
Bob sees: You attack the rat
