/* edits.h - how building in the game is told apart from the files below it and the play above it.
 *
 * FIELD_EDITS is a table from an entity's keys to edits. Among its own fields it has what was built
 * and is not in any loaded file yet. In its definition it has what a built file replaces.
 */
#pragma once
#include "content/content.h"

#define BUILT_SUFFIX ".built"

/* The keys of one edit. These numbers are stored. */
enum {
    EDIT_VALUE = 1,    /* in state: what the builder gave, or absent for nothing */
    EDIT_SEEN = 2,     /* the fingerprint of what the person's file had at the time */
    EDIT_FOLLOWS = 3,  /* in state: true if it only takes back what a built file may still say */
    EDIT_ORIGINAL = 4, /* in a definition: what the person's file has now */
};

static inline Value edit_find(Value table, Value key)
{
    return table_find(table_at(table, FIELD_EDITS), key);
}

/* What the person's file gives a key, whatever a built file puts over it. */
Value edit_original(Value definition, Value key);

/* What the files and building together give a key, with no regard to play or to templates. */
Value edit_design(const Entity *entity, Value key);

/* As entity_default, but with what has been built. */
Value edit_default(const Entity *entity, Value key);

/* 0 for nil. The same on every machine, because built files hold it. */
int64_t edit_fingerprint(Value value);

/* Appends a key as files name it: "name", or "attributes.hp". False for one that they lack. */
bool edit_key_name(Buffer *out, Value key);

/* The key with such a name, or nil. The caller owns it. */
Value edit_key_named(const char *name);

/* Warns of each edit to a person's file that building hides. The draft need not be the world's. */
void edits_report_hidden(const Draft *draft, const World *world, Diagnostics *diags);

/* Reads `NAME: YAML` as a file would for this entity, into a table of what it sets, which the
 * caller owns. The ids that it refers to are left for the caller to check. */
Value edit_parse(const Entity *entity, const char *name, const char *yaml, Diagnostics *diags);

/* The text as a file would take it for a key or a direction, or nil. The caller owns it. */
Value edit_parse_word(const char *text);
