/* naming.h - how well typed words fit the names of one thing. No logic is asked. */
#pragma once
#include "base/buffer.h"
#include "game/hooks.h"
#include "world/entity.h"

/* Each word is looked for in each name, so more than this many name nothing. */
enum { MAX_QUERY_WORDS = 20 };

/* A fit is a sum of these, and the greater is the better. 0 is no fit. */
enum {
    FIT_AS_WRITTEN = 1, /* not by the rules for plurals */
    FIT_KEYWORD = 2,    /* the next four exclude each other */
    FIT_IN_NAME = 4,    /* "dog" in "a dog trainer" */
    FIT_NOUN = 6,       /* "dog" in "a black dog" */
    FIT_WHOLE_NAME = 8, /* "dog" in "a dog" */
    FIT_WORDS = 16,     /* none is cut short */
    FIT_PERFECT = FIT_WORDS + FIT_WHOLE_NAME + FIT_AS_WRITTEN,
};

typedef struct {
    const char *text;
    size_t length;
} Word;

/* What some typed words ask for. */
typedef struct {
    const char *typed; /* without its ordinal or "all" */
    int64_t ordinal;   /* "2.sword" */
    int64_t quantity;  /* "20 coins", where the first word may also be part of a name */
    EntityId exact;    /* see naming_reference */
    bool wants_all, wants_player, is_pronoun;
    bool is_loose; /* see query_loosen */
    size_t count;
    Word words[MAX_QUERY_WORDS];

    const Game *game;
    Buffer folded, names;
    Word stem;                   /* of the last word: every name that fits has it */
    const Entity *last_template; /* the last that was judged, since instances share its names */
    int last_fit;
} Query;

void query_parse(Query *query, const Game *game, const char *typed);
void query_free(Query *query);

/* Allows the starts of words too, and what lists show after a name. */
void query_loosen(Query *query);

/* What has an alias, which is what the viewer calls it, answers to that alone. */
int query_fit(Query *query, const Entity *thing, const char *alias);

/* Words that name this very thing, wherever others could name it: "#x" and its id. */
enum { REFERENCE_SIZE = sizeof "#x" + 2 * sizeof(EntityId) };
const char *naming_reference(char out[static REFERENCE_SIZE], const Entity *thing);

/* Its `plural`, or NULL if that was written for a name which it no longer has. */
const char *naming_plural(const Entity *thing);

/* What tells it from others of its name when it has no `name_suffix`, such as "cider"; or NULL. */
const char *naming_variety(const Game *game, const Entity *thing);
