#include "map.h"

#include <assert.h>

/* The size is mixed in so that copying one map into another in slot order does not cluster. */
static uint32_t home(const Map *map, uint64_t key)
{
    uint64_t mixed = (key ^ key >> 32) * (UINT64_C(0x9E3779B97F4A7C15) + 2 * (uint64_t)map->count);
    return (mixed ^ mixed >> 32) * UINT64_C(0xD6E8FEB86659FD93) >> 32 & (map->count - 1);
}

/* The key's slot, or the empty one where it would go. */
static MapSlot *probe(const Map *map, uint64_t key)
{
    uint32_t at = home(map, key);
    while (map->items[at].key && map->items[at].key != key)
        at = (at + 1) & (map->count - 1);
    return &map->items[at];
}

static void grow(Map *map)
{
    Map larger = {.count = map->count ? 2 * map->count : 16, .used = map->used};
    larger.items = memory_zeroed(larger.count * sizeof(MapSlot));
    EACH (slot, *map)
        if (slot->key)
            *probe(&larger, slot->key) = *slot;
    free(map->items);
    *map = larger;
}

void *map_get(const Map *map, uint64_t key)
{
    return map->count ? probe(map, key)->value : NULL;
}

void map_put(Map *map, uint64_t key, void *value)
{
    assert(key);
    if (map->used >= map->count / 4 * 3)
        grow(map);
    MapSlot *slot = probe(map, key);
    map->used += !slot->key;
    *slot = (MapSlot){key, value};
}

void *map_remove(Map *map, uint64_t key)
{
    MapSlot *slot = map->count ? probe(map, key) : NULL;
    if (!slot || !slot->key)
        return NULL;
    void *value = slot->value;

    /* Later entries move back into the gap unless that would put them before their home. */
    uint32_t mask = map->count - 1, gap = slot - map->items;
    for (uint32_t at = (gap + 1) & mask; map->items[at].key; at = (at + 1) & mask) {
        if (((at - home(map, map->items[at].key)) & mask) >= ((at - gap) & mask)) {
            map->items[gap] = map->items[at];
            gap = at;
        }
    }
    map->items[gap] = (MapSlot){0};
    map->used--;
    return value;
}

void map_free(Map *map)
{
    free(map->items);
    *map = (Map){0};
}

void map_free_values(Map *map)
{
    EACH (slot, *map)
        if (slot->key)
            free(slot->value);
    map_free(map);
}
