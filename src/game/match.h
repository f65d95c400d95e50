/* match.h - finding the things that a player's words mean. */
#pragma once
#include "game/sight.h"

/* Appends those of `candidates` that `who` can see and that the words pick: "brass lantern" is the
 * first with both words in its name, plural or keywords; "2.sword" the second; "all" and
 * "all.sword" or "all swords" each one. With `every`, "sword" is each one too. Returns whether the
 * words asked for all. */
bool match_things(Game *game, Entity *who, const EntityList *candidates, const char *words,
                  bool every, EntityList *found);

enum { NEAR_CARRIED = 1, NEAR_ITEMS = 2, NEAR_CHARACTERS = 4, NEAR_EXITS = 8, NEAR_ANY = 15 };

/* One thing in the places given, or NULL. "me" and "self" are `who`, and a direction is its
 * portal. Here and above, players come after all else, and "@Ann" is only ever a player. */
Entity *match_near(Game *game, Entity *who, const char *words, unsigned places);

/* The player's character called "Ann" or "@Ann", wherever it is; or NULL. */
Entity *match_player(const Game *game, const char *words);

/* The exit from who's room that has this direction, in any case or in short; or one with no
 * portal. Exits that cannot be seen can still be taken. */
Exit match_exit(Game *game, const Entity *who, const char *word);

typedef struct {
    Entity *item;
    int64_t quantity;
} Portion;

typedef ARRAY(Portion) PortionList;

typedef struct {
    int64_t quantity; /* 0 where none was given */
    EntityId after;   /* leaves out items up to this id */
    size_t most;      /* for "all" */
} Batch;

/* Picks items of `holder` as `get [N] ITEM` does, taking "all" a part at a time. If there are too
 * few, refuses, with the message `none` if there is not one. */
bool match_batch(Game *game, Entity *who, const Entity *holder, const char *words, Batch batch,
                 const char *none, PortionList *portions);

/* For builders: what is near, "here", "region", "#12", the key of a room, portal or region, or a
 * player's name. Refuses if there is none. */
Entity *match_anywhere(Game *game, Entity *who, const char *words);

/* A room, portal, region or template by key. A room or portal in who's region needs no region.
 * Refuses if there is none, with the nearest key. */
Entity *match_key(Game *game, const Entity *who, Kind kind, const char *key);
