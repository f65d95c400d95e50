/* schema.h - the attributes and data files that scripts declare, and holding values to that.
 *
 * Each draft has one schema, which its scripts fill as they load. To conform a value is to check it
 * and to give it the form that it was meant to have: `no` becomes false where a boolean is
 * declared. docs/scripters/declarations.md has the notation.
 */
#pragma once
#include "content/content.h"

/* The file that declares something. Its texts must last as long as the draft. */
typedef struct {
    const char *path;
    const char *logic; /* that an entity must have unless a declaration says otherwise, or NULL */
    bool is_stock;
} Declarer;

/* While scripts load. These take a file's `declares` and its `refers`, which are lent. */
void schema_declare(const Draft *draft, Declarer declarer, Value declares, Diagnostics *diags);
void schema_refer(const Draft *draft, Declarer declarer, Value refers, Diagnostics *diags);

/* Says which triggers there are, for values of the type `trigger`. The map's keys are their numbers
 * plus 1, and the schema takes it. Without this, any number will do. */
void schema_list_triggers(const Draft *draft, Map triggers);

/* Declares data/NAME.yaml. Returns what it holds, conformed, with defaults filled in and without
 * what is at fault. The caller owns that. */
Value schema_declare_data(const Draft *draft, Declarer declarer, const char *name,
                          Value declaration, Diagnostics *diags);

/* Lists of declarations, in the order made, which the caller owns: all, or those that hold for an
 * entity of a kind with a list of logics. KIND_NONE stands for the world. Each is a table of
 * `name`, `type`, `about`, `on`, `source` and the options given; its `fields` are alike. */
Value schema_list_all(const Draft *draft);
Value schema_list(const Draft *draft, Kind kind, Value logics);

/* What rules should take an attribute for: `value` conformed or, if that is nil or does not fit,
 * the default. `entity` is NULL for the world. The caller owns the result. */
Value schema_effective(const Draft *draft, const Entity *entity, const char *name, Value value);

/* Whether it is a word such as "no" or "On", which a declaration could make a boolean. */
bool schema_is_switch(Value value);

/* Whether it is such a word, or a table with one however deep. */
bool schema_holds_switch(Value value);

/* The boolean that such a word means where one is declared, or else `value`, lent. */
Value schema_switch(const Draft *draft, const Entity *entity, const char *name, Value value);

/* Whether it fits. If not, and `why` is given, appends what it should be. */
bool schema_fits(const Draft *draft, const Entity *entity, const char *name, Value value,
                 Buffer *why);

#define TYPED "value" /* stands for the file in what the next two report */

/* For builders: these conform a value that the caller owns, and report as `check` does. `logics`
 * are those that the entity is to have. */
void schema_check(const Draft *draft, const World *world, Kind kind, Value logics, const char *name,
                  Value *value, Diagnostics *diags);
void schema_check_spawns(const Draft *draft, const World *world, Value *spawns, Diagnostics *diags);
