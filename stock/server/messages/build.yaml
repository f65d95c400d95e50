# What builders are told as they build.

build:
  made: Made {name}.
  made_region: 'Made {name}. It admits only builders until "define region open true".'
  linked: "{from} now leads {direction} to {to}."
  unlinked: "{from} no longer leads {direction} to {to}."
  door: Hung a door in {name}. It is closed.
  a_door: a door
  placed: This room now spawns {name}.
  unplaced: Took a spawn of {name} out of this room.
  only_this_one: 'That is this one alone, and no file will hold it. For all like it, change "{kind}:{key}".'
  reverted: Reverted {name}.
  demolished: Demolished {name}.
  room_gone: The room that you were in is gone.
  undone: 'Undid "{command}".'
  overtaken: 'What "{command}" did has been changed since, so it is left as it is. The next undo goes further back.'
  lost_whole: "{Name}: all of it"
  lost_fields: "{Name}: {fields}"
  lost: 'Lost with built files: {count} in all. "recoverbuilt all" puts it back, and "recoverbuilt none" gives it up for good.'
  nothing_lost: The built files have lost nothing.
  recovered: 'Put back {count} in all. "saveworld" writes the files again. Copy them to wherever you deploy from.'
  given_up: Gave up {count} in all.
  nothing_to_undo: There is nothing to undo.
  dynamic: A script made that place, so it cannot be built on. Change its original, or the script.
  taken: There is already {name}.
  way_taken: 'There is already a way {direction} from {room}.'
  no_exit: 'There is no exit "{direction}" here.'
  is_door: "{Name} is a door already."
  no_door: "{Name} is no door."
  bad_key: '"{key}" will not do. Use one word of letters, digits, _ and -, of at most 60 bytes.'
  bad_time: '"{text}" should be a time such as 90s or 15m, of at least 100ms.'
  is_player: "{Name} is a player's."
  is_instance: '{Name} is one made from a template. Name a template as in "item:oar" or "character:warden".'
  either_kind: 'Say "item:{key}" or "character:{key}".'
  not_placed: This room does not spawn {name}.
  unknown_field: 'There is no field "{field}" to define. There are name, plural, description, room_line, keywords, stackable, extends, dialog, items, spawns, logics, commands and open.'
  unknown_template: 'A template named in "{text}" does not exist.'
  unchanged: 'Its "{field}" has not been changed in the game.'
  no_file: '{Name} was made in the game, so there is no file to go back to. "demolish" removes it.'
  has_file: "{Name} is in a file that a person wrote. Remove it there."
  in_use: "{Name} cannot go while {user} is in it or uses it."
  has_instance: '{Name} cannot go while {user} is made from it. Take it out of the rooms that have it, and type "destroyall {key} everywhere" for the rest.'
  in_file: "{Name} cannot go while {user} names it."
  in_settings: "{Name} cannot go while world.yaml names it."
  gone: "{Name} no longer exists."
  circular: "{Name} would extend itself, or too long a chain of templates."
  stack_holds: "{Name} cannot both be stackable and hold items."
  too_much: "{Name} would hold itself, put items in a stack, or make more than it may."
  wrote: Wrote {files}.
  up_to_date: The files already have all that was built there.
  not_written: "{red}The building was not written to files.{/} It is still safe in the world's state."
  busy: Too many saves are waiting. Try again in a moment.
  no_folder: This world has no folder to write to.
remit:
  outside: "{Name} is outside the regions where you may build."
  shared: "{Name} is not used only in the regions where you may build."
  whole: Only a builder who is not limited to some regions may do that.
  limited: "{Name} may build only in {regions}."
  unlimited: "{Name} is not limited to any regions."
  admin: An admin cannot be limited.
editor:
  opened: 'Describing {name}. What you type is added. "." saves, ".c" clears, ".q" gives up, ".h" helps.'
  writing: '{Name}. What you type is added. "." saves, ".c" clears, ".q" gives up, ".h" helps.'
  resumed: 'Your unsaved text was kept ({name}). What you type is added. "." saves, ".q" gives up, ".h" helps.'
  changed: "Not saved, because someone else has changed it meanwhile. Save again to replace what they wrote:\n{text}"
  too_long: Not saved, because the editor holds only 500 lines and 32 KiB.
  busy: The editor cannot be opened now.
  line: "{dim}{number}{/} {text}"
  prompt: "] "
  help: |
    .          save and leave
    .q         leave without saving
    .p         show the text, with line numbers
    .c         clear it
    .d N       delete line N
    .i N TEXT  insert before line N
    .r N TEXT  replace line N
    |TEXT      add TEXT as it is, with its leading spaces or dot
  no_line: 'There is no such line. ".p" shows their numbers.'
  full: The editor holds at most 500 lines and 32 KiB.
  abandoned: Nothing was changed.
describe_window:
  title: Describing {name}
  text: Text
  preview: Preview
  save: Save
  cancel: Discard
  nothing: Type "describe" to describe something.
help:
  dig: Make a room, with an exit to it and one back.
  link: Make an exit to a room, and one back.
  unlink: Remove an exit, and the one back.
  door: Put a door in an exit, on both sides.
  undoor: Make a door a plain exit again.
  newregion: Make a region with one room. It admits only builders at first.
  retitle: Give something a name.
  describe: Describe something. With no text, an editor opens.
  define: Set a field of a room, exit, region or template, as you would in its file. null removes the field.
  template: Make a template for items or characters.
  place: Make this room spawn something. With every, it comes back that long after it has gone.
  unplace: Remove a spawn from this room, and the things that it made.
  undo: Take back your last building command.
  revert: Reset something to what the files say. You can reset just one field, one attribute or a room's exits.
  demolish: Remove a room, exit, region or template that was made in the game.
  recoverbuilt: List what was lost when a built file was removed or replaced. "all" puts it back, and "none" discards it.
  saveworld: Write what was built in every region to files.
  confine: Limit a builder to some regions, or show which regions they are limited to.
  unconfine: Let a builder work in every region again.
