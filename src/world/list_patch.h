/* list_patch.h - how one list of names differs from another, its base.
 *
 * A patch is a table from names to numbers: 0 takes the name out of the base, and N makes it the
 * Nth of those that follow the base. So a patch still means the same when the base has changed.
 */
#pragma once
#include "world/value.h"

static inline bool is_list_patch(Value value)
{
    return table_has_names(value);
}

/* Nil if the two do not differ. The caller owns it. */
Value list_patch_make(Value base, Value list);

/* The list, which the caller owns. */
Value list_patch_apply(Value base, Value patch);

/* Whether that list would have the name. */
bool list_patch_lists(Value base, Value patch, const char *name);
