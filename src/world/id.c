#include "id.h"

#include <string.h>
#include <xxhash.h>

EntityId id_from_owner(Kind kind, EntityId owner, const char *name)
{
    return id_make(kind, XXH3_64bits_withSeed(name, strlen(name), owner));
}

EntityId id_from_key(Kind kind, const char *key)
{
    return id_from_owner(kind, 0, key);
}

const char *kind_name(Kind kind)
{
    static const char *const names[KIND_COUNT] = {
        "nothing",       "account", "character", "item",
        "room",          "portal",  "region",    "character template",
        "item template", "timer",   "record",    "scratch record",
        "pack",
    };
    return names[kind < KIND_COUNT ? kind : KIND_NONE];
}
