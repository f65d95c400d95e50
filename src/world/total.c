/* total.c - sums an attribute, such as weight, over all that something holds.
 *
 * A weight limit asks for a sum at every move. For a few items we just add them up. A holder of
 * CACHE_FROM items or more keeps a Total for the attribute that was last asked for, and each move
 * adjusts the Total of every holder around the item.
 *
 * What must stay true: a Total whose stamp is what stamp_for gives equals the sum worked out
 * afresh, but for rounding. Any change other than a move drops the Totals that it could affect.
 * Dropping one is always safe.
 */
#include "index.h"

#include "base/text.h"

enum { CACHE_FROM = 100 };

static long double sum_within(const Entity *holder, const char *attribute);

static long double share(const Entity *item, const char *attribute)
{
    Value value = entity_get(item, attribute);
    long double each = as_double(value);
    return (each ? each * entity_quantity(item) : 0) + sum_within(item, attribute);
}

static long double sum_within(const Entity *holder, const char *attribute)
{
    const EntityList *items = entity_items(holder);
    long double sum = 0;
    EACH (item, *items)
        sum += share(*item, attribute);
    return sum;
}

static Total *total_of(const Entity *holder)
{
    return holder->contents->ties ? holder->contents->ties->total : NULL;
}

static void drop_total(const Entity *holder)
{
    Ties *ties = index_ties((Entity *)holder);
    free(ties->total);
    ties->total = NULL;
}

/* A count of the changes to this attribute in templates, since it was first summed. */
static uint32_t *revisions(const World *world, const char *attribute)
{
    return map_get(&world->summed, text_hash(attribute));
}

static uint32_t stamp_for(World *world, const char *attribute)
{
    if (!revisions(world, attribute))
        map_put(&world->summed, text_hash(attribute), NEW(uint32_t));
    return world->cache_stamp + *revisions(world, attribute);
}

double entity_total(World *world, const Entity *holder, const char *attribute)
{
    if (entity_items(holder)->count < CACHE_FROM)
        return (double)sum_within(holder, attribute);
    Total *total = total_of(holder);
    uint32_t stamp = stamp_for(world, attribute);
    if (!total || total->stamp != stamp || strcmp(total->attribute, attribute) != 0) {
        drop_total(holder);
        size_t size = strlen(attribute) + 1;
        total = ties_of(holder)->total = memory_zeroed(sizeof(Total) + size);
        total->sum = sum_within(holder, attribute);
        total->stamp = stamp;
        memcpy(total->attribute, attribute, size);
    }
    return (double)total->sum;
}

/* The next whose total takes this in. A room's does not take in what its characters carry. */
static const Entity *outer(const Entity *entity)
{
    return entity_kind(entity) == KIND_ITEM ? entity->place : NULL;
}

void totals_count(const Entity *item, int sign)
{
    for (const Entity *holder = outer(item); holder; holder = outer(holder)) {
        Total *total = total_of(holder);
        if (!total)
            continue;
        long double before = total->sum;
        total->sum += sign * share(item, total->attribute);
        /* Where much cancels, what is left would be mostly rounding error. */
        if (holder->contents->items.count < CACHE_FROM ||
            !(total->sum * total->sum >= before * before / 4))
            drop_total(holder);
    }
}

void totals_forget(World *world, const Entity *entity, Value key)
{
    const char *attribute = as_text(key);
    if (attribute && index_is_inherited_from(entity) && revisions(world, attribute))
        ++*revisions(world, attribute);
    if (!attribute && key.integer != FIELD_QUANTITY && key.integer != FIELD_TEMPLATE)
        return;
    for (const Entity *holder = outer(entity); holder; holder = outer(holder)) {
        const Total *total = total_of(holder);
        if (total && (!attribute || !strcmp(attribute, total->attribute)))
            drop_total(holder);
    }
}
