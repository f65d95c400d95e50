/* draft.h - what a draft and the content hold. For this folder alone. */
#pragma once
#include "content/arena.h"
#include "content/kits.h"
#include "world/catalog.h"

enum { MAX_FILE_BYTES = 64 << 20 };

typedef struct {
    const char *pattern;
    SourceFiles files;
} FileGroup;

/* What `was` says. */
typedef struct {
    EntityId old, heir;
    const char *old_key;
    Where where;
} Claim;

/* A kit's file whose name another file has taken. */
typedef struct {
    const char *pattern, *name, *full_name;
    const char *path, *rival;
} Shadow;

typedef struct Schema Schema;

struct Draft {
    Arena names;         /* what paths, mentions and claims point at */
    SourceFiles sources; /* the world's own, in order of path; their texts are owned */
    ARRAY(FileGroup) groups;
    SourceFiles kit_files;
    Map origins; /* of those, by the hash of the path */
    ARRAY(Shadow) shadows;

    /* See draft.c: the first three while it is being checked, and the others afterwards. */
    ARRAY(Definition) definitions;
    uint32_t *places, place_mask;
    Catalog *catalog;
    CatalogReader catalog_reader;
    Map looked_up;

    Map claims; /* by the old id */
    Mentions mentions;
    bool is_complete; /* false if a file could not be read, so that a missing key means nothing */
    Settings settings;
    Value overridden; /* a table whose keys are the world's attributes that an override sets */
    Schema *schema;
    Messages *messages;
    ARRAY(void *) prepared; /* one for each kind of file */
    Map cached;             /* see cache.c */

    /* How it differs from the draft in use. */
    const Draft *base; /* after the commit, it says only whether there was one */
    IdList changed, renamed;
    bool has_new_declarations;
};

struct Content {
    ContentSource source;
    ARRAY(FileKind) kinds;
    Draft *current;
    bool shares_cache; /* with a running server, whose entries must stay */
};

#define WORLD_FILE "world.yaml"
#define OVERRIDES "--set"
#define MESSAGES_FILE "messages.yaml"
#define REGION_FILES "regions/*.yaml"
#define TEMPLATE_FILES "templates/*.yaml"

/* NULL if the files do not define it. */
Definition *draft_find(const Draft *draft, EntityId id);

/* By number, in the order of the files. */
uint32_t draft_count(const Draft *draft);
Definition *draft_at(const Draft *draft, uint32_t number);

/* From its catalog, and not kept: the caller owns the table. */
Definition draft_read(const Draft *draft, uint32_t number);

/* The template that it extends, or NULL. */
const Definition *draft_parent(const Draft *draft, const Definition *template);

/* What it gives a key, or else its nearest ancestor does. Nil for NULL. */
Value draft_inherited(const Draft *draft, const Definition *definition, Value key);

/* Its id must be new. */
void draft_add(Draft *draft, Definition definition);

/* Once it is checked: moves its definitions into a catalog. */
void draft_make_catalog(Draft *draft, const Content *content);

static inline const char *definition_key(const Definition *definition)
{
    return as_text(table_at(definition->table, FIELD_KEY));
}

void draft_free(Draft *draft);

/* sources.c: fills `sources`. Returns false if a file could not be read. */
bool sources_gather(Draft *draft, const Content *content, const char *const *prefixes,
                    Diagnostics *diags);

/* Fills `groups`, once the kits are chosen. */
void sources_sort(Draft *draft, Diagnostics *diags);

/* Subfolders make no difference to either, and a pattern for .yaml takes .yml too. */
bool sources_match(const char *pattern, const char *path);
const char *sources_name(Draft *draft, const char *pattern, const char *path);

/* kits.c: `taken` has the path of the file that has each name. */
void kits_fill_group(Draft *draft, FileGroup *group, Map *taken, Diagnostics *diags);

/* validate.c: reports every fault of the draft's rooms and templates. */
void validate_draft(const Draft *draft, Diagnostics *diags);

/* survey.c: conforms all that the files give but for a catalog, once the scripts have loaded. */
void survey_draft(Draft *draft, Diagnostics *diags);

/* rename.c: moves the state of the undefined entities that `was` claims. Lists their heirs in
 * `renamed`. */
void rename_claimed(Draft *draft, World *world, const EntityList *undefined);

/* The definition with this key, or the one that `was` has made its heir; or NULL. */
const Definition *rename_successor(const Draft *draft, Kind kind, const char *key);

/* edits.c: warns that the game's value of a key hides the file's. */
void edits_warn_hidden(const Definition *definition, Value key, Diagnostics *diags);

/* values.c: true, yes or on, or their opposites, in any case. */
bool parse_boolean(const char *text, bool *boolean);

Schema *schema_new(void);
void schema_free(Schema *schema);
void settings_free(Settings *settings);
void messages_free(Messages *messages);
