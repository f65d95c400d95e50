help:
  window: List the windows, or show or close one. If a window is shown as text, type the number of a choice.

window:
  title: "{bold}== {text} =={/}"
  tone:
    normal: "{text}"
    dim: "{dim}{text}{/}"
    heading: "{bold}{text}{/}"
    good: "{green}{text}{/}"
    bad: "{red}{text}{/}"
    gold: "{yellow}{text}{/}"
  selected: "[{text}]"
  checked: "[x] {text}"
  unchecked: "[ ] {text}"
  entry: "{text} [{value}] {dim}(type {number} TEXT){/}"
  slider: "{text} [{value}] {dim}(type {number} and {range}){/}"
  options: "{text} [{value}] {dim}(type {number} for more){/}"
  fixed: "{text} [{value}]"
  button: Button
  close: Close
  how:
    entry: Type {number} and up to {max} characters, or {number} "" for none.
    slider: Type {number} and a whole number from {min} to {max}.
    options: "Type one of these:"
    option: "  {send}{number} {option}{/}  {text}"
  too_late: That changed just before your click arrived, so nothing was done.
  changed: That has changed since it was shown.
  closed: The {name} window closes.
  failed: That window has gone wrong, and has been closed.
  unknown: There is no window called "{name}".
  level: That window needs the level {level}.
  nobody: Only a player who is online can have a window.
  far: That is out of reach.
  too_many: You have too many windows open. Close one first.
  not_open: That window is not open.
  locked: That window cannot be closed now.
  list: "Windows:"
  listed: "  {send}window {name}{/}"
  listed_open: "  {send}window {name}{/} (open)"
  none: There are no windows.
  goodbye: Goodbye
  earlier: Earlier
  later: Later
  part: "{first}-{last} of {count}"
  overflow: You carry {count} more than this can show.
  purse: You have {money}.
  quantity: How many
  too_few: You have only {count}.
  at_once: One click deals with only {count}.
  bad_quantity: Give a whole number, 1 or more.
