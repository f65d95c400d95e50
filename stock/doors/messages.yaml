help:
  open: Open a door or a container.
  close: Close a door or a container.
  lock: Lock a door or a container whose key you carry.
  unlock: Unlock a door or a container whose key you carry.

locks:
  any_door: door
  is_open: "{Name} is open."
  is_closed: "{Name} is closed."
  is_locked: "{Name} is locked."
  no_keyhole: It has no keyhole.
  no_key: You don't have the key.
open:
  you: You open {name}.
  others: "{Who} opens {name}."
  beyond: "{Name} opens."
  cannot: You can't open that.
  already: It is already open.
  locked: It is locked.
close:
  you: You close {name}.
  others: "{Who} closes {name}."
  beyond: "{Name} closes."
  cannot: You can't close that.
  already: It is already closed.
lock:
  you: You lock {name}.
  others: "{Who} locks {name}."
  beyond: A key turns in {name}.
  cannot: You can't lock that.
  already: It is already locked.
  open: You must close it first.
unlock:
  you: You unlock {name}.
  others: "{Who} unlocks {name}."
  beyond: A key turns in {name}.
  cannot: You can't unlock that.
  already: It isn't locked.
