/* nested.h - reads and replaces a value that lies inside tables, such as stats.wit. */
#pragma once
#include "world/value.h"

/* A name, a number, or both. With both it means the number if the table has that key, and
 * otherwise the name: that is how a dialog reads the 2 of "quests.2". */
typedef struct {
    const char *name;
    int64_t number;
    bool has_number;
} NestedKey;

/* Lent. Nil if a key is missing, or something other than a table is in the way. */
Value nested_get(Value whole, const NestedKey *keys, size_t count);

/* Returns a copy of `whole` that has `part`, which it takes over, at the end of the keys. A table
 * is made wherever there is none, unless `part` is nil. Adds the number of pairs that were copied
 * to `*cost`, if that is given. */
Value nested_with(Value whole, const NestedKey *keys, size_t count, Value part, int64_t *cost);
