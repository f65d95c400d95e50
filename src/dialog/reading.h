/* reading.h - reading a key's value by its shape. For read.c and read_terms.c.
 *
 * Each function reports what is wrong and gives something harmless, so that one pass finds every
 * fault. A node that is NULL stands for an absent key.
 */
#pragma once
#include "dialog/file.h"
#include "dialog/jsontree.h"

typedef struct {
    const char *path;
    Diagnostics *diags;
    int terms; /* in the condition being read */
} Reading;

/* An object's members, each at its key's place in a table of keys. */
typedef struct {
    const JsonNode *at[MAX_KEYS];
} JsonMembers;

static inline Where reading_at(const Reading *reading, const JsonNode *node)
{
    return (Where){reading->path, node->line};
}

/* Reports that `what`, a key's name, must be `wanted`. Returns false. */
bool reading_misfit(Reading *reading, const JsonNode *node, const char *what, const char *wanted);
void reading_repeated(Reading *reading, const JsonNode *earlier, const JsonNode *later,
                      const char *outcome);

/* NULL, after a report, if the member's key is not in the table. */
const DialogKey *reading_key(Reading *reading, const JsonNode *member, const DialogKey *keys,
                             const char *owner);

/* False if the node is no object, or lacks a key that is required. */
bool reading_members(Reading *reading, const JsonNode *node, const DialogKey *keys,
                     const char *owner, JsonMembers *members);

/* Whether each child of an object counts, which it does unless a later one has the same key. The
 * caller frees it. */
bool *reading_latest(Reading *reading, const JsonNode *object);

/* A list's entries, or the node alone: EACH (entry, reading_entries(node)). */
typedef struct {
    const JsonNode *items;
    uint32_t count;
} Entries;
Entries reading_entries(const JsonNode *node);

bool reading_boolean(Reading *reading, const JsonNode *node);
int reading_word(Reading *reading, const JsonNode *node,
                 const DialogKey *key); /* its place among `words` */

/* The caller owns what these give. */
Value reading_name(Reading *reading, const JsonNode *node, const char *what);
Value reading_number(Reading *reading, const JsonNode *node, const char *what);
Value reading_value(Reading *reading, const JsonNode *node);
char *reading_phrase(Reading *reading, const JsonNode *node, const char *what);

/* Adds the condition and the effects. */
void reading_terms(Reading *reading, const JsonMembers *members, Choice *choice);
