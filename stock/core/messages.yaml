grammar:
  articles: a an the some
  definite: the {name}
  door: the door
  seconds: "{count} s"
  minutes: "{count} min"
bulk.nothing: You have nothing suitable.
