Ann: look mural
Ann sees: It shows a heron.
Ann: read wall
Ann sees: It shows a heron.
Ann: look seal
Ann does not see: heron
Ann: gate
Ann: look seal
Ann sees: A wax heron.
