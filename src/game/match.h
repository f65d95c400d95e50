/* match.h - finding the things that a player's words mean. */
#pragma once
#include "game/sight.h"
#include "game/target.h"

typedef struct {
    Entity *thing; /* or NULL */
    bool is_tied;  /* then the question is in game->refusal */
    bool is_loose; /* no name had the words whole */
} Meaning;

/* The thing that `who` can see and most likely means, in the places or, if that is not NULL, among
 * a list. naming.h ranks the names. "2.sword" is the second, "me" is `who`, a direction is its
 * portal, and "it" is what was last named. Players come after all else, and "@Ann" is only ever a
 * player. */
Meaning match_choose(Game *game, Entity *who, const char *words, unsigned places,
                     const EntityList *among, Wish wish);

/* The same with no wish. */
Entity *match_near(Game *game, Entity *who, const char *words, unsigned places);

/* The space before the longest name of something near that ends the text, and leaves a word before
 * it which is not a quantity; or NULL. */
const char *match_last_name(Game *game, Entity *who, const char *text, unsigned places);

/* Appends the best of `candidates`, or each that fits for "all", "all.sword" and "all swords".
 * Returns whether the words asked for all. */
bool match_things(Game *game, Entity *who, const EntityList *candidates, const char *words,
                  EntityList *found);

/* Makes it what "it" means in who's next command. */
void match_remember(Game *game, const Entity *who, const Entity *thing);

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
    Wish wish;
} Picking;

/* Picks items of `holder` as `get [N] ITEM` does, taking "all" a part at a time. If there are too
 * few, refuses, with the message `none` if there is not one. */
bool match_batch(Game *game, Entity *who, const Entity *holder, const char *words, Picking batch,
                 const char *none, PortionList *portions);

/* For builders: what is near, "here", "region", "#12", the key of a room, portal or region, or a
 * player's name. Refuses if there is none. */
Entity *match_anywhere(Game *game, Entity *who, const char *words);

/* A room, portal, region or template by key. A room or portal in who's region needs no region.
 * Refuses if there is none, with the nearest key. */
Entity *match_key(Game *game, const Entity *who, Kind kind, const char *key);
