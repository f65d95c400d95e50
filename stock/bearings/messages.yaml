help:
  scan: See who is in the next rooms.
  where: See where the players in this region are.
  time: See what time it is.

scan:
  line: "{Direction}: {list}"
  unclear: you can't make anything out
  nobody: You see nobody nearby.
  no_exit: There is no way in that direction.
where:
  heading: "Players in {region}:"
  line: "  {who}: {room}"
  nobody: No player of that name is in this region.
time.real: It is {date} UTC.
