#include "order.h"

static int compare_ids(const void *left, const void *right)
{
    EntityId a = (*(Entity *const *)left)->id, b = (*(Entity *const *)right)->id;
    return (a > b) - (a < b);
}

void order_by_id(Entity **entities, size_t count)
{
    if (count)
        qsort(entities, count, sizeof(Entity *), compare_ids);
}

static int compare_keys(const void *left, const void *right)
{
    const Entity *a = *(Entity *const *)left, *b = *(Entity *const *)right;
    int order = (int)entity_kind(a) - (int)entity_kind(b);
    return order ? order : strverscmp(entity_key(a), entity_key(b));
}

void order_by_key(Entity **entities, size_t count)
{
    if (count)
        qsort(entities, count, sizeof(Entity *), compare_keys);
}
