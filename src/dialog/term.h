/* term.h - one test or one effect of a choice, or a group of tests. */
#pragma once
#include "dialog/keys.h"
#include "dialog/path.h"

enum { MAX_CONDITION_DEPTH = 64, MAX_CONDITION_TERMS = 1000 };

typedef ARRAY(struct Term) Terms;

typedef struct Term {
    Operation operation;
    int line;
    const DialogKey *key; /* NULL for a group */
    Value name;           /* text, or nil: the flag, item, view or the like */
    Value value;          /* what it is compared with, set to or changed by */
    DialogPath path;
    Terms members;
    bool is_implied; /* the test that goes with can_provide_item */
} Term;

void term_free(Term *term);

/* How many items of this template are carried, leaving out what is in containers. */
int64_t term_count_items(const Entity *holder, const char *template);

bool term_holds(const Term *condition, const Talkers *talkers);

/* False only if it certainly cannot: it does not find every contradiction between two `or`s. */
bool term_can_hold(const Term *condition);

/* Appends a condition as "has_flag met and (rep_min 2 or has_item coin 5)". */
void term_describe(Buffer *out, const Term *condition);
