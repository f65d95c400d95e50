/* costs.h - what each script has cost since the last reload, or `profile reset`. */
#pragma once
#include "script/script.h"

typedef struct {
    const char *name; /* lent until the next reload */
    ScriptCost cost;
    uint64_t longest; /* of its calls, in nanoseconds */
} NamedCost;

typedef ARRAY(NamedCost) ScriptCosts;

/* The first few, costliest first. The caller frees the array. */
ScriptCosts script_costliest(const Script *script);
