/* tree.h - YAML as a tree with line numbers. Aliases and merge keys are already expanded. Scalars
 * have no type: whoever reads one knows what it should be. */
#pragma once
#include "base/diagnostics.h"
#include "content/arena.h"

enum {
    YAML_MAX_DEPTH = 64,
    YAML_MAX_VALUES = 4000000,
    YAML_MAX_REPEATED = 1000000, /* values that aliases stand for; 32 bytes of text count as one */
};

typedef enum { NODE_EMPTY, NODE_SCALAR, NODE_LIST, NODE_MAP } NodeType;

typedef struct Node {
    union {
        const char *text;         /* of a scalar; "" for NODE_EMPTY */
        const struct Node *items; /* of a map: key, value, key, value... Each key has text. */
    };
    uint32_t count; /* of items */
    int line;
    uint32_t weight; /* what an alias to it counts for */
    uint8_t type, depth;
    bool is_plain;    /* written without quotes */
    bool is_repeated; /* a key that its map already has, which has been reported */
} Node;

/* The value is at key + 1. */
#define EACH_KEY(key, map)                                                                         \
    for (const Node *(key) = (map)->items; (key) && (key) < (map)->items + (map)->count; (key) += 2)

/* The nodes live in the arena. Returns false if the text is not YAML, or is past a limit. */
bool tree_parse(Node *root, Arena *arena, const char *file, const char *text, Diagnostics *diags);
