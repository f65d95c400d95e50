/* target.h - what a command declares that it can act on. */
#pragma once
#include "game/state.h"

enum {
    NEAR_CARRIED = 1,
    NEAR_ITEMS = 2,
    NEAR_CHARACTERS = 4,
    NEAR_EXITS = 8,
    NEAR_ANY = 15,
    NEAR_ELSEWHERE = 16,   /* for a Target: among things that the command lists, such as wares */
    NEAR_WHOLE_WORDS = 32, /* no word may be cut short, and the thing does not become "it" */
};

typedef struct Call Call;

/* What one argument of a command can name. It guides matching, and answers command_verbs. */
typedef struct Target {
    unsigned places; /* 0 if the argument names no thing */
    /* Whether the verb is worth trying on it. NULL if it always is. `call` is NULL where no line
     * has been typed. */
    bool (*applies)(Game *game, const struct Target *target, Entity *who, Entity *thing,
                    const Call *call);
    bool is_costly; /* a tie between things that look different is refused with a question */
    void *data;
} Target;

/* On whose behalf a search is made. All zero for nobody's. */
typedef struct {
    const Target *target;
    const Call *call;
} Wish;

/* Within a task. It is only a question, so whatever the test changes or says is taken back. */
bool target_applies(Game *game, Wish wish, Entity *who, Entity *thing);
