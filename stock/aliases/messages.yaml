help:
  alias: Make a word stand for commands. Separate them with ; and write $* for what you type after the word.
  unalias: Forget an alias.

alias:
  line: "{word} stands for: {line}"
  removed: "{word} is no longer an alias."
  none: You have no aliases.
  unknown: You have no such alias.
  reserved: That word can't be an alias.
  too_long: An alias is a short word for up to {count} commands, in {size} bytes.
  too_many: You can't have more than {count} aliases.
