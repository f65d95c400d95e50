Bob connects
Ann: alias hi say Hello, $*!; wave $*
Ann: hi Bob
Bob sees: Ann says, "Hello, Bob!"
Bob sees: Ann waves to you.
Ann: alias say say %1
Ann: say 100%
Bob sees: Ann says, "%1 100%"
Ann: unalias say
Ann: alias loop loop
Ann: loop
Ann: alias many a;b;c;d;e;f;g;h;i;j;k
Ann sees: up to 10 commands
Ann: alias
Ann sees: hi stands for
Ann does not see: say stands for
