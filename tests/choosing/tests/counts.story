# A count that is left out is not filled in, as a linking word would be.
Bob connects
Ann: get brass lantern
Ann: toss bob brass lantern
Ann sees: You toss bob 1 of [brass lantern].
Ann: toss bob 2 coins
Ann sees: You toss bob 2 of [coins].
