/* edits.h - edits (world/entity.h) as files know them: the names of their keys, the fingerprints of
 * what they replace, and warnings of what they hide. */
#pragma once
#include "content/content.h"

#define BUILT_SUFFIX ".built"

/* 0 for nil. The same on every machine, because built files hold it. */
int64_t edit_fingerprint(Value value);

/* Appends a key as files name it: "name", or "attributes.hp". False for one that they lack. */
bool edit_key_name(Buffer *out, Value key);

/* The key with such a name, or nil. The caller owns it. */
Value edit_key_named(const char *name);

/* Warns of each edit to a person's file that building hides. The draft need not be the world's. */
void edits_report_hidden(const Draft *draft, World *world, bool is_committed, Diagnostics *diags);

/* Reads `NAME: YAML` as a file would for this entity, into a table of what it sets, which the
 * caller owns. The ids that it refers to are left for the caller to check. */
Value edit_parse(const Entity *entity, const char *name, const char *yaml, Diagnostics *diags);

/* The text as a file would take it for a key or a direction, or nil. The caller owns it. */
Value edit_parse_word(const char *text);

/* The place in a file that defines it. The file is NULL if there is none. */
Where edit_source(const Draft *draft, EntityId id);

/* A file may name what was built in the game and is not yet in any file. Files are read off the
 * loop, where the world is out of reach, so such names get a warning. This takes those back. */
void edits_excuse_unwritten(World *world, Diagnostics *diags);
