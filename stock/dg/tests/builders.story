Ann is a builder
Ann: ring
Ann: triggers
Ann sees: 100 Bell (command), waiting for 10
Ann: detach 100
wait 11s
Ann does not see: Dong
Ann: attach 122 porter
Ann sees: 122 Recognition (memory)
Ann: attach 999
Ann sees: There is no trigger 999.
Ann: tstat 106
Ann sees: triggers/1.trg:
Ann sees: No litter
Ann: nohassle
Ann: east
Ann sees: The Lists
