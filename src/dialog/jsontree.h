/* jsontree.h - JSON as writers save it, with the line of every value and every repeated key kept.
 *
 * json-c keeps neither, so the brackets are followed here and it decodes what stands between them.
 */
#pragma once
#include "base/diagnostics.h"
#include "world/value.h"

enum { JSON_MAX_DEPTH = 200 };

typedef struct JsonNode {
    enum { JSON_SCALAR, JSON_LIST, JSON_OBJECT } kind;
    int line;    /* of a member, its key's */
    Value key;   /* of a member of an object */
    Value value; /* of a scalar. Text is free of controls, and a whole number is an integer. */
    ARRAY(struct JsonNode) children;
} JsonNode;

/* `text` is ended by a NUL. Stops at the first fault, and leaves nothing to free then. */
bool jsontree_parse(JsonNode *root, const char *file, const char *text, size_t length,
                    Diagnostics *diags);
void jsontree_free(JsonNode *node);

/* Depends on what the node says, and not on its place or layout. */
uint64_t jsontree_hash(const JsonNode *node, uint64_t seed);

/* "a list", "text", "null" */
const char *jsontree_describe(const JsonNode *node);
