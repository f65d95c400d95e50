# Every kind of input can be used by typing.
Ann: window form
Ann sees: == Ship's papers ==
Ann sees: Fill in <all> & sign.
Ann sees: 2) Crew [3] (type 2 and 1-9)
Ann sees: Health 20/20
Ann sees: -  Bribe  6) Sign
Ann: 1
Ann sees: Type 1 and up to 12 characters
Ann: 1 A name that is far too long
Ann sees: Type 1 and up to 12 characters
Ann: 1 {red}Lark
Ann sees: 1) Ship [{red}Lark]
Ann does not see: Crew
Ann: 2 10
Ann sees: a whole number from 1 to 9
Ann: 2 7
Ann: 3
Ann sees: 3 2  Leith
Ann: 3 lei
Ann: 4 2
Ann sees: Rig [Brig]
Ann: 5
Ann sees: 5) [x] Armed
Ann: 6 bells
Ann does not see: Signed
Ann: 6
Ann sees: Signed: {red}Lark, 7, Leith, 2.
Ann sees: 1) Ship []
Ann: 99
Ann sees: That is not one of the choices.

# A number goes to the list printed last.
Ann: talk ferryman
Ann: 1
Ann sees: Bring me two swords.
Ann: window form
Ann sees: 5) [x] Armed
Ann: 7
Ann sees: The form window closes.
Ann: 6
Ann does not see: Signed
