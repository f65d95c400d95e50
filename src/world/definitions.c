/* definitions.c - reads definitions when they are wanted, and forgets them a while later.
 *
 * Something that the catalog defines is in one of three states. It may have no Entity at all; or
 * one that is DEFINITION_UNREAD; or one with its table. It moves up when it is asked for, and down
 * when its turn in the queue comes, whether or not it is still in use: reading again is cheap, and
 * noting each use would not be.
 *
 * What must stay true:
 * - A definition that is not plain always has its table, since indexes depend on it. So an unread
 *   one is known to have only plain fields.
 * - An Entity is freed only if it has no state, and no index points at it (world_settle).
 * - `is_whole[kind]` is set only while all of that kind in the catalog have an Entity.
 */
#include "definitions.h"

#include "world/census.h"
#include "world/index.h"

#include <assert.h>
#include <malloc.h>

enum {
    FORGET_AFTER_MS = 60000,
    PAGES_KEPT_MS = 1000,
    FORGOTTEN_A_TURN = 200,
    MANY_DEFINITIONS = 5000,
    THINGS_A_PAGE = 60, /* what decompressing one is worth in `unpacked` */
};

typedef struct {
    EntityId id;
    int64_t since;
} Queued;

typedef struct Definitions {
    CatalogReader reader;
    int64_t first_page_at;
    ARRAY(Queued) queue;     /* oldest first, from `first` on */
    uint32_t first, longest; /* the second, since memory was last given back */
    uint32_t attached;       /* how many of those in the catalog have an Entity */
    bool is_whole[KIND_COUNT];
} Definitions;

Definitions *definitions_new(void)
{
    return NEW(Definitions);
}

void definitions_free(Definitions *definitions)
{
    catalog_reader_clear(&definitions->reader);
    ARRAY_FREE(definitions->queue);
    free(definitions);
}

const Catalog *definitions_catalog(const World *world)
{
    return world->definitions->reader.catalog;
}

static void enqueue(World *world, Entity *entity)
{
    if (!entity->is_queued)
        ARRAY_PUSH(world->definitions->queue) = (Queued){entity->id, world->clock};
    entity->is_queued = true;
}

static void mark_unread(World *world, Entity *entity)
{
    entity->definition_state = DEFINITION_UNREAD;
    entity->filed.world = world;
}

void definitions_attach(World *world, Entity *entity)
{
    if (catalog_number(definitions_catalog(world), entity->id) == NOT_IN_CATALOG)
        return;
    world->definitions->attached++;
    world->unpacked++;
    mark_unread(world, entity);
    enqueue(world, entity);
}

void definitions_detach(World *world, const Entity *entity)
{
    world->definitions->attached--;
    world->definitions->is_whole[entity_kind(entity)] = false;
}

uint32_t definitions_count_absent(const World *world)
{
    return catalog_count(definitions_catalog(world)) - world->definitions->attached;
}

void definitions_fetch_all(World *world, Kind kind)
{
    if (!kind_is_defined(kind) || world->definitions->is_whole[kind])
        return;
    const Catalog *catalog = definitions_catalog(world);
    for (uint32_t number = 0; number < catalog_count(catalog); number++)
        if (id_kind(catalog_id(catalog, number)) == kind)
            world_obtain(world, catalog_id(catalog, number));
    world->definitions->is_whole[kind] = true;
}

static Value read_table(World *world, uint32_t number)
{
    Definitions *definitions = world->definitions;
    uint32_t pages = definitions->reader.pages.used;
    if (!pages)
        definitions->first_page_at = world->clock;
    Value table = catalog_read(&definitions->reader, number).table;
    world->unpacked += 2 + THINGS_A_PAGE * (definitions->reader.pages.used - pages);
    return table;
}

void entity_read_definition(const Entity *unread)
{
    Entity *entity = (Entity *)unread;
    World *world = entity->filed.world;
    uint32_t number = catalog_number(definitions_catalog(world), entity->id);
    assert(number != NOT_IN_CATALOG);
    entity->filed.table = read_table(world, number).table;
    entity->definition_state = DEFINITION_READ;
    enqueue(world, entity);
}

static void define(World *world, EntityId id)
{
    uint32_t number = catalog_number(definitions_catalog(world), id);
    Entity *entity = world_obtain(world, id);
    world->definitions->attached += (number != NOT_IN_CATALOG) - entity_is_defined(entity);
    world_define(world, id, number == NOT_IN_CATALOG ? NIL : read_table(world, number));
    if (entity_is_defined(entity))
        enqueue(world, entity);
}

static void define_for_first_time(World *world, const Catalog *catalog)
{
    world->layout_is_stale = true;
    for (Kind kind = KIND_ROOM; kind_is_defined(kind); kind++) {
        EACH (entity, world->rolls[kind]) {
            if (catalog_number(catalog, (*entity)->id) == NOT_IN_CATALOG)
                continue;
            world->definitions->attached++;
            mark_unread(world, *entity);
            census_review(world, *entity);
        }
    }
    for (uint32_t number = 0; number < catalog_count(catalog); number++)
        if (!catalog_is_plain(catalog, number))
            define(world, catalog_id(catalog, number));
}

void definitions_switch(World *world, const Catalog *catalog, const IdList *changed)
{
    Definitions *definitions = world->definitions;
    bool is_first = !definitions->reader.catalog;
    /* The layout is patched by what they were, which only the old catalog knows. */
    EACH (id, *changed) {
        const Entity *entity = world_obtain(world, *id);
        if (!world->layout_is_stale)
            entity_definition(entity);
    }
    catalog_reader_clear(&definitions->reader);
    definitions->reader.catalog = catalog;
    memset(definitions->is_whole, 0, sizeof definitions->is_whole);
    if (is_first)
        define_for_first_time(world, catalog);
    EACH (id, *changed)
        define(world, *id);
    world->cache_stamp += is_first;
}

static void forget(World *world, Entity *entity)
{
    entity->is_queued = false;
    if (entity->definition_state == DEFINITION_READ) {
        const Catalog *catalog = definitions_catalog(world);
        if (!catalog_is_plain(catalog, catalog_number(catalog, entity->id)) ||
            map_get(&world->irregular, entity->id) || !layout_let_go(world, entity))
            return;
        value_release(entity_definition(entity));
        mark_unread(world, entity);
    }
    ARRAY_PUSH(world->emptied) = entity->id;
}

static void forget_some(World *world, int64_t queued_by, uint32_t most)
{
    Definitions *definitions = world->definitions;
    for (; most && definitions->first < definitions->queue.count &&
           definitions->queue.items[definitions->first].since <= queued_by;
         most--) {
        Entity *entity =
            map_get(&world->entities, definitions->queue.items[definitions->first++].id);
        if (entity)
            forget(world, entity);
    }
    if (definitions->first == definitions->queue.count) {
        ARRAY_FREE(definitions->queue);
        definitions->first = 0;
    } else if (definitions->first > definitions->queue.count / 2) {
        definitions->queue.count -= definitions->first;
        memmove(definitions->queue.items, definitions->queue.items + definitions->first,
                definitions->queue.count * sizeof(Queued));
        definitions->first = 0;
    }
}

static int64_t pages_due(const Definitions *definitions)
{
    return definitions->reader.pages.used ? definitions->first_page_at + PAGES_KEPT_MS : INT64_MAX;
}

int64_t definitions_due(const World *world)
{
    const Definitions *definitions = world->definitions;
    int64_t due = definitions->queue.count
                      ? definitions->queue.items[definitions->first].since + FORGET_AFTER_MS
                      : INT64_MAX;
    return due < pages_due(definitions) ? due : pages_due(definitions);
}

/* After a sweep over the world, such as a reset of every region. malloc would keep what it took. */
static void give_memory_back(World *world)
{
    Definitions *definitions = world->definitions;
    uint32_t length = definitions->queue.count - definitions->first;
    if (length > definitions->longest)
        definitions->longest = length;
    if (definitions->longest > MANY_DEFINITIONS + 2 * length &&
        definitions_due(world) > world->clock) {
        malloc_trim(0);
        definitions->longest = length;
    }
}

void definitions_tidy(World *world)
{
    give_memory_back(world);
    if (definitions_due(world) > world->clock)
        return;
    forget_some(world, world->clock - FORGET_AFTER_MS, FORGOTTEN_A_TURN);
    if (pages_due(world->definitions) <= world->clock)
        catalog_reader_clear(&world->definitions->reader);
}

void definitions_forget_all(World *world)
{
    forget_some(world, INT64_MAX, world->definitions->queue.count);
    catalog_reader_clear(&world->definitions->reader);
}
