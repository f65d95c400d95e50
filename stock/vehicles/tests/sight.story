# Looking out shows no more than looking does.
Ann is an admin
Ann: eval world.raise{type = "AddLogic", entity = here:exit("east").portal, logic = "secret"}
Bob: enter ship
Ann: enter ship
Ann: look out
Ann sees: Quay
Ann does not see: east
Bob: sleep
Ann: sail east
Ann sees: Grey water.
Bob does not see: Grey water.
