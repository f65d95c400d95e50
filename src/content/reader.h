/* reader.h - turning YAML nodes into a draft. For this folder alone.
 *
 * A function that reads a node reports what is wrong with it and returns nil, NULL or false, and
 * reading goes on, so that one pass finds every fault.
 */
#pragma once
#include "content/draft.h"
#include "content/tree.h"

enum { MAX_KEY_BYTES = 200 };

/* A use of a key that was not defined yet or, if the file may be cached, not in that file. */
typedef struct {
    EntityId id;
    const char *key, *label;
    const char *direction; /* of the exit that leads there, or NULL */
    Where where;
} Reference;

typedef struct {
    EntityId from, to;
    const char *direction;
    Where where;
} ReadPath;

/* The entity whose keys are being read. */
typedef struct {
    EntityId id;
    const char *key;
} Subject;

typedef struct {
    Draft *draft;
    Diagnostics *diags;
    const char *cache; /* its folder, or NULL */

    const char *file;
    const char *label; /* the key whose value is being read */
    Subject region, subject;
    const char *direction; /* of the exit that is being read, or NULL */
    int spawn_depth;
    Value reset; /* of the region that is being read */

    Arena tree;    /* of this file */
    Arena scratch; /* of the whole reading */
    Map texts;     /* equal texts share one Text */
    Map tables;    /* and equal tables one Table */
    Buffer clean, styled;
    ARRAY(Pair) pairs; /* a stack: those of the tables that are being read */

    ARRAY(Reference) references;
    ARRAY(ReadPath) paths;
    ARRAY(Claim) claims; /* those that the draft has, in the order read */
    Map unread; /* regions whose file is not YAML, so that nothing can be said about their rooms */
    bool lacks_files, lacks_templates;

    bool is_built;   /* the file is one that the server wrote */
    bool is_partial; /* an entity's required keys may be left out */
    Map closed_ways; /* by room and direction: the paths that built files replace */
} Reader;

typedef Value ReadFunction(Reader *reader, const Node *node);

/* One key that a map may have. */
typedef struct {
    const char *name;
    ReadFunction *read;
    int field; /* where the value goes: a Field, a key of a spawn, NO_FIELD or AS_ATTRIBUTES */
    bool is_required;
} Key;

enum { NO_FIELD = 0, AS_ATTRIBUTES = -1 };

typedef struct {
    const char *noun; /* "a room" */
    const Key *keys;  /* ended by one with no name */
} Shape;

extern const Shape region_shape, room_shape, portal_shape, path_shape, template_file_shape,
    template_shape, spawn_shape;

/* reader.c */

void reader_free(Reader *reader);
Where reader_where(const Reader *reader, const Node *node);

#define FAULT(reader, node, ...)                                                                   \
    diag_error((reader)->diags, reader_where(reader, node), __VA_ARGS__)

/* Parses a file, which replaces the last one's tree. */
bool reader_open(Reader *reader, const char *file, const char *text, Node *root);

/* Whether the node is of this type. An empty node is no fault where a list or a map is wanted. */
bool reader_expect(Reader *reader, const Node *node, NodeType type);

/* The items of a list, where one item alone may stand for it. Use it with EACH. */
Node reader_list(const Node *node);

/* Pushes a pair for each key of a map. */
void reader_push_keys(Reader *reader, const Node *node, const Shape *shape);
void reader_push(Reader *reader, int64_t field, Value value);

/* Makes a table of the pairs from this one on. */
Value reader_pop_table(Reader *reader, uint32_t first);

/* The same, for one that is likely to be written alike many times. */
Value reader_pop_shared(Reader *reader, uint32_t first);

/* Takes over a table, and returns an equal one that was read before if there is one. */
Value reader_share_table(Reader *reader, Value made);

/* The key must not be claimed yet. */
void reader_claim(Reader *reader, Claim claim);

/* Makes a list of what `read` gives for each item. */
Value reader_read_list(Reader *reader, const Node *node, ReadFunction *read);

/* Reads a map into the definition of an entity, with the pairs that were pushed from `first` on. */
void reader_define(Reader *reader, Kind kind, const char *key, const Node *name, const Node *body,
                   const Shape *shape, uint32_t first);

/* Defines an entity of this kind for each key of a map. Returns nil. */
Value reader_define_each(Reader *reader, const Node *node, Kind kind, const Shape *shape);

/* The full key that a node gives an entity of this kind, or NULL. It lasts as long as the tree.
 * Only a use of a key, and not its definition, may name another region. */
const char *reader_key(Reader *reader, const Node *node, Kind kind, bool is_definition);

/* A reference to an entity, which links_check will look for. */
Value reader_refer(Reader *reader, const Node *node, Kind kind);

ReadFunction read_was, read_keywords, read_logics, read_commands, read_dialog;

/* values.c */

Value reader_share(Reader *reader, const char *text);

/* One word, with its accents composed, or NULL. It lasts as long as the tree. */
const char *reader_word(Reader *reader, const Node *node);
bool reader_integer(Reader *reader, const Node *node, int64_t least, int64_t most, int64_t *number);

ReadFunction read_text, read_line, read_word, read_boolean, read_duration, read_value,
    read_attributes;

/* One for each kind of file, or part of one. */

void kits_choose(Reader *reader, const char *const *overrides);
void regions_read(Reader *reader, const SourceFile *file);
void templates_read(Reader *reader, const SourceFile *file);
void settings_read(Reader *reader, const SourceFile *file, const ContentSource *source);
void messages_read(Reader *reader, const SourceFile *file);
ReadFunction read_spawns, read_held_items;

/* built.c */

bool built_is_path(const char *path);

/* These read templates and regions: from people's files, and then from built ones. */
void definitions_read(Reader *reader);
void built_read(Reader *reader);

/* Reads a key that only built files have. False if it is none. */
bool built_push_key(Reader *reader, const Node *name, const Shape *shape);

/* Takes over a built file's table for an entity, and lays it over the definition below, if there
 * is one. Returns true where it has left a new definition in `patch` instead. */
bool built_define(Reader *reader, Definition *below, Value *patch, const Node *name);

/* The template that players get in a world that names none. */
EntityId templates_default_player(Reader *reader);

/* What can be checked only once every file is read. */
void links_check(Reader *reader);
