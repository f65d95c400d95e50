help:
  enter: Go inside something, such as a cart or a tent.
  leave: Come out of what you are inside. "look out" shows what is outside.

vehicles:
  out_words: out outside
  no_inside: You can't go inside {name}.
  put_down: Put {name} down first.
  not_inside: You are not inside anything.
  not_here: The way out of {name} is not here.
  no_view: You can't see out from here.
  outside: "Outside {name}:"
  carried: "{Who} is carrying {name}."
  leaves: "{Name} leaves {direction}."
  arrives: "{Name} arrives."
  moves: "{Name} moves {direction}."
