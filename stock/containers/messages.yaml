help:
  put: Put something in a container.
  get_from: Take something out of a container.
  look_in: See what a container holds.
  loot: Take everything from a corpse.

container:
  not_one: "{Name} can't hold anything."
  holds: "{Name} holds: {list}"
  empty: "{Name} is empty."
  faded: "{Name} holds something that has faded from the world for now."
  full: There is no room for that in {name}.
  not_empty: You must empty {name} first.
put:
  you: You put {item} in {container}.
  others: "{Who} puts {item} in {container}."
take:
  you: You take {item} from {container}.
  others: "{Who} takes {item} from {container}."
  none: There is nothing like that in there.
fixture.fixed: You can't take {name}.
carrier:
  you:
    too_many: Your hands are full.
    too_heavy: You can't carry that much weight.
  other:
    too_many: "{Name} can't carry any more."
    too_heavy: "{Name} can't carry that much weight."
