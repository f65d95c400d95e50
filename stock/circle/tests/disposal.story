# One word does not destroy all that a player has, and a sleeper gives nothing up.
rolls are 4
Ann: north
Ann: get dagger
Ann: get flask
Ann: junk all
Ann sees: Say which things you mean
Ann: donate all
Ann sees: Say which things you mean
Ann: sleep
Ann: sacrifice flask
Ann does not see: You offer up
Ann: wake
Ann: junk all.dagger
Ann sees: You destroy a dagger.
Ann: sacrifice flask
Ann sees: You offer up

# What is in a container is not destroyed unseen.
Ann: get sack
Ann: get halo
Ann: put halo in sack
Ann: junk sack
Ann sees: You must empty the sack first.
Ann: get halo from sack
Ann: junk sack
Ann sees: You destroy a sack.
