# Special procedures, which were C in the old game. Each entry gives logics and attributes to the
# mobs, objects and rooms with these numbers, which are tbaMUD's. Numbers that the world lacks are
# passed over. After an edit, type `reload`.
guildmaster:
  logics: [trainer]
  mobs: [120, 121, 122, 123, 2556, 2559, 2562, 2564, 2800, 3020, 3021, 3022, 3023, 5400, 5401, 5402,
    5403, 11518, 25720, 25721, 25722, 25723, 25726, 25732, 27572, 27573, 27574, 27575, 27721, 29204,
    29227, 31601, 31603, 31605, 31607, 31609, 31611, 31639, 31641]
receptionist:
  logics: [innkeeper]
  mobs: [1200, 3005, 3095, 5404, 27713, 27730]
postmaster:
  logics: [postmaster]
  mobs: [110, 1201, 3010, 10412, 10719, 25710, 27164, 30128, 31510]
bank:
  logics: [banker]
  objects: [115, 334, 336, 3034, 3036, 3907, 10640, 10751, 25758]
# Each sells what is spawned in the room with the next number.
pet_shop:
  logics: [pet_shop]
  rooms: [3031, 10738, 23281, 25722, 27155, 27616, 31523]

# These name entries of data/boards.yaml.
mortal_board: {logics: [board], objects: [3099], attributes: {board: mortal}}
immortal_board: {logics: [board], objects: [3098], attributes: {board: immortal}}
freeze_board: {logics: [board], objects: [3097], attributes: {board: freeze}}
social_board: {logics: [board], objects: [3096], attributes: {board: social}}
builder_board: {logics: [board], objects: [1226], attributes: {board: builder}}
staff_board: {logics: [board], objects: [1227], attributes: {board: staff}}
advertising_board: {logics: [board], objects: [1228], attributes: {board: advertising}}

mayor:
  logics: [routine]
  mobs: [3105]
  attributes:
    routines:
      - hour: 6
        steps: [wake;stand, west, "say Hard at work, my dear?", west, north, north, west,
          say Somebody really must clear that dump., west, west, north, north, north,
          say Scribbles on the walls again!, east, east, east, say A fine day to you all., north,
          say A fine day to you all., east, east, east, unlock gate;open gate,
          say The gates are open. Let trade begin!, west, west, west, west, west, west,
          unlock gate;open gate, say The gates are open. Let trade begin!, south, south,
          say Scribbles on the walls again!, south, south, south, east, east, south, south, east,
          south, east, east, east, "say Hard at work, my dear?", east, sleep]
      - hour: 20
        steps: [wake;stand, west, "say Hard at work, my dear?", west, north, north, west,
          say Somebody really must clear that dump., west, west, north, north, north,
          say Scribbles on the walls again!, east, east, east, say A fine day to you all., north,
          say A fine day to you all., east, east, east, close gate;lock gate,
          say The city is shut for the night., west, west, west, west, west, west,
          close gate;lock gate, say The city is shut for the night., south, south,
          say Scribbles on the walls again!, south, south, south, east, east, south, south, east,
          south, east, east, east, "say Hard at work, my dear?", east, sleep]

# King Welmar's castle
household:
  logics: [retainer]
  mobs: [15000, 15001, 15003, 15004, 15005, 15006, 15007, 15008, 15009, 15010, 15011, 15012, 15013,
    15020, 15021, 15024, 15025, 15026, 15027, 15028, 15029]
  attributes:
    battle_cry: For the king and his house!
    household: [15001, 15003, 15004, 15005, 15006, 15007, 15008, 15009, 15010, 15011, 15012, 15013,
      15014, 15016, 15017, 15019, 15020, 15021, 15022, 15023, 15024, 15025, 15026, 15027, 15028,
      15029]
king:
  logics: [routine]
  mobs: [15001]
  attributes:
    battle_spells: [color_spray, color_spray, color_spray, harm, harm, fireball, fireball, heal]
    routines:
      - hour: 8
        room: 15051
        steps: [wake;stand, west, unlock door;open door, west, close door;lock door,
          say I trust the night was quiet., down, south, south, east, east, sit,
          say Let the court begin.]
      - hour: 12
        room: 15017
        steps: [emote unrolls a long scroll., emote reads out the deeds of his forefathers.,
          emote is still reading., emote rolls up the scroll at last.]
      - hour: 21
        room: 15017
        steps: [stand, west, west, north, north, up, unlock door;open door, east,
          close door;lock door, east, sleep]
twin_tim:
  logics: [sentry, guard]
  mobs: [15020]
  attributes: {post: 15049, post_guards: east, shields: [15001]}
twin_tom:
  logics: [sentry, guard]
  mobs: [15021]
  attributes: {post: 15048, post_guards: east, shields: [15001]}
treasury_guard:
  logics: [sentry, guard]
  mobs: [15024, 15025]
  attributes: {post: 15036, post_guards: east}
cleaner:
  logics: [cleaner]
  mobs: [15016, 15017]
captain:
  logics: [chatter]
  mobs: [15012]
  attributes:
    lines: [":looks his guards up and down.", "I have seen scarecrows stand straighter.",
      "Is that rust, soldier?"]
training_master:
  logics: [chatter]
  mobs: [15013]
  attributes:
    lines: [":takes his pupils through a parry, slowly.", "Feet first, then the blade. Again!",
      ":winces as a sword clatters to the floor."]
gambler:
  logics: [chatter]
  mobs: [15026]
  attributes:
    lines: [":blows on the dice, and throws.", ":pushes a few coins across the table.",
      "One more throw, and I stop."]
