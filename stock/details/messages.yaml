help:
  read: Look at something written.
