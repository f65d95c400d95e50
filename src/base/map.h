/* map.h - a hash table from non-zero 64-bit keys to pointers. {0} is empty.
 *
 * For text keys, use text_hash(). To visit every entry: EACH (slot, map) if (slot->key) ...
 */
#pragma once
#include "base/memory.h"

typedef struct {
    uint64_t key;
    void *value;
} MapSlot;

typedef struct {
    MapSlot *items;
    uint32_t count; /* of slots, a power of two */
    uint32_t used;
} Map;

/* NULL if absent. */
void *map_get(const Map *map, uint64_t key);
void map_put(Map *map, uint64_t key, void *value);

/* Returns what was there, or NULL. */
void *map_remove(Map *map, uint64_t key);

/* Leaves the values to the caller. */
void map_free(Map *map);

/* Also passes each value to free(). */
void map_free_values(Map *map);
