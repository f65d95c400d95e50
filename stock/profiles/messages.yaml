help:
  title: Choose the words that follow your name in who and finger.
  description: Write what others see when they look at you. With no text, an editor opens.
  afk: Let others know that you are away, until you next type something.
  finger: Find out about a player, who may be offline.

profile.too_long: That is too long. The most is {count} characters.
title:
  spaced: "{name} {title}"
  joined: "{name}{title}"
  set: You are now {name}.
  cleared: You have no title now.
  shown: "You are {name}. To change your title, type: title TEXT"
description:
  heading: Your description
  set: Your description is saved.
  cleared: You have no description of your own now.
afk:
  "on": You are marked as away, until you next type something.
  "off": You are no longer away.
  marked: "{name} (away)"
  away: "{Who} is away from the keyboard."
  noted: "{Who} is away from the keyboard: {note}"
finger:
  name: "{bold}{name}{/}"
  level: "{bold}{name}{/}, level {level}"
  online: Online now.
  offline: Not online.
  seen: Last seen {date} UTC.
