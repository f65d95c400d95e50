/* declaration.h - declarations as they are kept and applied. For this folder alone. */
#pragma once
#include "content/draft.h"
#include "content/schema.h"
#include "content/tree.h"

typedef enum {
    FORM_ANY,
    FORM_BOOLEAN,
    FORM_FALSE,
    FORM_INTEGER,
    FORM_NUMBER,
    FORM_TEXT,
    FORM_DICE,
    FORM_TIME,
    FORM_CHOICE,
    FORM_TABLE,
    FORM_TRIGGER,
    FORM_LIST,
    FORM_MAP,
    FORM_KEY,   /* of something that the files define */
    FORM_ENTRY, /* of a data file */
} Form;

typedef struct Type {
    Form form;
    Kind kind;                 /* of FORM_KEY */
    const char *data;          /* of FORM_ENTRY: "data/effects" */
    const struct Type *member; /* of a list or a map */
    const struct Type *otherwise;
} Type;

typedef struct Declaration Declaration;
typedef ARRAY(Declaration *) Declarations;

struct Declaration {
    Value record; /* as schema_list gives it; the texts and values below are lent by it */
    const char *name;
    const Type *type, *keys;
    Value fallback, least, most, choices;
    Declarations fields;
    bool is_required, is_closed;

    Declarer declarer;
    unsigned kinds;        /* a bit for each Kind that has it; that of KIND_NONE is the world */
    const char *data;      /* or the data file that it is of */
    const char *path;      /* for an entry of `refers`: what leads from the value to the names */
    Declaration *namesake; /* the next with this name, in order of precedence */
};

struct Schema {
    Arena arena;
    Declarations all;
    Map by_name;
    Value data; /* a table of the data files that have been parsed, by "data/NAME" */
    Map misses; /* see conform.c */
    size_t faults;

    bool knows_triggers; /* see schema_list_triggers */
    Map triggers;

    const char *traced_file; /* see trace.c */
    Arena traced_nodes;
    Node traced_root;
};

#define DATA_PREFIX "data/"
#define ANY_KEY "*"

/* Whose attributes they are. */
typedef struct {
    Kind kind; /* as declarations name it: never a template's */
    Value logics;
    const Entity *entity; /* if it has one, whose logics count instead */
} Owner;

static inline Owner owner_of_kind(Kind kind, Value logics)
{
    return (Owner){kind == KIND_ITEM_TEMPLATE        ? KIND_ITEM
                   : kind == KIND_CHARACTER_TEMPLATE ? KIND_CHARACTER
                                                     : kind,
                   logics};
}

/* NULL stands for the world. */
static inline Owner owner_of(const Entity *entity)
{
    Owner owner = owner_of_kind(entity ? entity_kind(entity) : KIND_NONE, NIL);
    owner.entity = entity;
    return owner;
}

/* The way to a value, from its end. A key is as the YAML has it, or a place in a list. */
typedef struct Step {
    const struct Step *outer;
    const char *key;
    int64_t place;
} Step;

/* One run of conforming. */
typedef struct {
    const Draft *draft;
    const World *world;           /* or NULL; knows what has been built since the files were read */
    Diagnostics *diags;           /* or NULL, only to count the misfits */
    const Definition *definition; /* where the steps start; or NULL, and then: */
    const char *file;             /* or NULL for what a builder typed */
    bool is_built, fills_defaults;
    unsigned misfits;
} Check;

/* declare.c */
const Declaration *declaration_named(const Schema *schema, const char *name);
bool declaration_holds_for(const Declaration *declaration, Owner owner);

/* conform.c: each value returned is the caller's. */

/* Nil if it does not fit. From a table, members that do not fit are left out. */
Value conform_value(Check *check, const Declaration *declaration, const Step *at, Value value);

/* These return a value with a misfit in it as it was. */
Value conform_attribute(Check *check, Owner owner, const Step *at, Value value);
Value conform_spawns(Check *check, const Step *at, Value spawns);

/* Conforms the text keys of a table that the caller owns. */
void conform_attributes(Check *check, Owner owner, const Step *at, Value *table);

/* Takes over `value`, and puts it unless it equals `old`, so that a shared table stays shared. */
void put_if_other(Value *table, Value key, Value old, Value value);

/* survey.c */

/* What "data/NAME" holds, lent; and, if `path` is given, its file. */
Value survey_data(const Draft *draft, const char *name, const char **path);

/* Conforms the switches that were stored before they were declared, through the change log: the
 * world's own, and those of `some` entities or, if that is NULL, of all. Likewise turns their whole
 * lists of logics into patches. */
void survey_state(const Draft *draft, World *world, const EntityList *some);

/* trace.c: the line that a value stands on, or the nearest that can be found. */
Where trace_value(const Check *check, const Step *at);
