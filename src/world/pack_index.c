/* pack_index.c - finds packed things by id and by shape, without opening packs.
 *
 * A map of five million ids would be larger than the packs. So ids are taken in runs of 16, since
 * things are often made together, and each run of each pack puts 4 bytes in a bucket: the pack's
 * slot, and 8 more bits of the run's hash. The pack itself settles whether a match is true.
 *
 * What must stay true:
 * - Each pack has a slot, an entry for each of its runs, and is the `pack` of its owner's contents.
 * - `shape_counts` counts the things of closed packs, by shape.
 */
#include "world/index.h"
#include "world/packs.h"

#include <assert.h>

enum { RUN_BITS = 4, BUCKET_BITS = 15, SLOT_BITS = 24, SLOT_MASK = (1 << SLOT_BITS) - 1 };
enum { MAX_SHAPES = 1 << 24 };

/* Returns the bucket, and sets the bits that stand above the slot in an entry. */
static Numbers *bucket_of(const Packs *packs, EntityId id, uint32_t *tag)
{
    uint64_t hash = (id >> RUN_BITS) * 0x9e3779b97f4a7c15;
    *tag = (uint32_t)(hash >> (32 - BUCKET_BITS)) & ~(uint32_t)SLOT_MASK;
    return &packs->buckets[hash >> (64 - BUCKET_BITS)];
}

static void add_entry(Numbers *bucket, uint32_t entry)
{
    if (bucket->count == bucket->capacity) { /* doubling would waste too much */
        bucket->capacity += bucket->capacity / 4 + 8;
        bucket->items = memory_resize(bucket->items, bucket->capacity * sizeof(uint32_t));
    }
    bucket->items[bucket->count++] = entry;
}

static void remove_entry(Numbers *bucket, uint32_t entry)
{
    uint32_t at = 0;
    while (bucket->items[at] != entry)
        at++;
    bucket->items[at] = bucket->items[--bucket->count];
}

static void change_entries(Packs *packs, const Pack *pack, void (*change)(Numbers *, uint32_t))
{
    EntityId last = 0;
    EACH (thing, packs->scratch) {
        if (thing->id >> RUN_BITS == last >> RUN_BITS)
            continue;
        uint32_t tag;
        Numbers *bucket = bucket_of(packs, last = thing->id, &tag);
        change(bucket, tag | pack->slot);
    }
}

static void add_to_filter(uint64_t *filter, uint64_t shape)
{
    filter[shape / 64 % SHAPE_FILTER_WORDS] |= UINT64_C(1) << shape % 64;
}

static void count_shapes(Packs *packs, int sign)
{
    packs->closed_things += (int64_t)sign * packs->scratch.count;
    EACH (thing, packs->scratch) {
        if (thing->shape >= MAX_SHAPES)
            continue;
        while (packs->shape_counts.count <= thing->shape)
            ARRAY_PUSH(packs->shape_counts) = 0;
        packs->shape_counts.items[thing->shape] += sign;
    }
}

static EntityId owner_of_pack(const Entity *entity)
{
    return id_make(KIND_CHARACTER, id_serial(entity->id));
}

void pack_index(World *world, const Entity *entity)
{
    Value bytes = table_at(entity->own, FIELD_PACKED);
    if (bytes.type != VALUE_TEXT)
        return;
    Packs *packs = world->packs;
    if (!packs->buckets)
        packs->buckets = memory_zeroed(sizeof(Numbers) << BUCKET_BITS);
    if (!packs->free_slots.count) {
        assert(packs->slots.count <= SLOT_MASK);
        ARRAY_PUSH(packs->free_slots) = packs->slots.count;
        ARRAY_PUSH(packs->slots) = NULL;
    }
    Pack *pack = NEW(Pack);
    *pack = (Pack){world, world_obtain(world, owner_of_pack(entity)), bytes.text,
                   .slot = packs->free_slots.items[--packs->free_slots.count]};
    packs->slots.items[pack->slot] = index_contents(pack->owner)->pack = pack;

    pack_decode_front(pack->bytes, &packs->scratch);
    change_entries(packs, pack, add_entry);
    count_shapes(packs, 1);
    EACH (thing, packs->scratch) {
        add_to_filter(pack->shapes, thing->shape);
        if (id_serial(thing->id) > packs->highest_serial)
            packs->highest_serial = id_serial(thing->id);
    }
}

void pack_unindex(World *world, const Entity *entity)
{
    if (table_at(entity->own, FIELD_PACKED).type != VALUE_TEXT)
        return;
    Packs *packs = world->packs;
    Contents *contents = world_obtain(world, owner_of_pack(entity))->contents;
    Pack *pack = contents->pack;
    pack_decode_front(pack->bytes, &packs->scratch);
    change_entries(packs, pack, remove_entry);
    if (!pack->is_open)
        count_shapes(packs, -1);
    ARRAY_PUSH(packs->free_slots) = pack->slot;
    packs->slots.items[pack->slot] = contents->pack = NULL;
    free(pack);
}

void pack_set_open(Pack *pack, bool is_open)
{
    if (pack->is_open == is_open)
        return;
    Packs *packs = pack->world->packs;
    pack_decode_front(pack->bytes, &packs->scratch);
    count_shapes(packs, is_open ? -1 : 1);
    pack->is_open = is_open;
}

Pack *pack_holding(const World *world, EntityId id)
{
    const Packs *packs = world->packs;
    if (id_kind(id) != KIND_ITEM || !packs->buckets || id_serial(id) > packs->highest_serial)
        return NULL;
    uint32_t tag;
    const Numbers *bucket = bucket_of(packs, id, &tag);
    EACH (entry, *bucket)
        if ((*entry ^ tag) <= SLOT_MASK && pack_has(packs->slots.items[*entry ^ tag]->bytes, id))
            return packs->slots.items[*entry ^ tag];
    return NULL;
}

void packs_free(Packs *packs)
{
    EACH (pack, packs->slots)
        free(*pack);
    for (size_t i = 0; packs->buckets && i < 1 << BUCKET_BITS; i++)
        ARRAY_FREE(packs->buckets[i]);
    free(packs->buckets);
    ARRAY_FREE(packs->slots);
    ARRAY_FREE(packs->free_slots);
    ARRAY_FREE(packs->shape_counts);
    ARRAY_FREE(packs->scratch);
    ARRAY_FREE(packs->waiting);
    ARRAY_FREE(packs->changed);
    map_free(&packs->word_numbers);
    map_free(&packs->waiting_owners);
    free(packs);
}

/* The shapes that a test wants, among those in closed packs. */
typedef struct {
    struct {
        bool is_wanted, is_dormant;
    } * shapes;
    uint32_t shape_count;
    uint64_t filter[SHAPE_FILTER_WORDS];
    uint64_t things;
} Query;

static Query query_new(const World *world, PackTest *wanted, void *context)
{
    const Table *words = pack_words(world);
    const Numbers *counts = &world->packs->shape_counts;
    Query query = {memory_zeroed((counts->count + 1) * sizeof *query.shapes), counts->count};
    for (uint32_t i = 0; i < counts->count && i < words->count; i++) {
        if (!counts->items[i])
            continue;
        Value shape = words->items[i].value;
        EntityId template = as_entity(table_at(shape, FIELD_TEMPLATE));
        Entity sample = {.id = id_make(KIND_ITEM, 0),
                         .own = shape,
                         .template = template ? map_get(&world->entities, template) : NULL};
        query.shapes[i].is_dormant = entity_is_dormant(&sample);
        if (wanted && !wanted(context, &sample))
            continue;
        query.shapes[i].is_wanted = true;
        query.things += counts->items[i];
        add_to_filter(query.filter, i);
    }
    return query;
}

static bool is_wanted(const Query *query, const PackedThing *thing)
{
    return thing->shape < query->shape_count && query->shapes[thing->shape].is_wanted;
}

/* Leaves the pack's things in `scratch`. */
static Pack *next_match(Packs *packs, const Query *query, uint32_t *cursor)
{
    while (query->things && *cursor < packs->slots.count) {
        Pack *pack = packs->slots.items[(*cursor)++];
        uint64_t shared = 0;
        for (int i = 0; pack && i < SHAPE_FILTER_WORDS; i++)
            shared |= pack->shapes[i] & query->filter[i];
        if (!shared || pack->is_open)
            continue;
        pack_decode_front(pack->bytes, &packs->scratch);
        EACH (thing, packs->scratch)
            if (is_wanted(query, thing))
                return pack;
    }
    return NULL;
}

uint64_t pack_count(const World *world, PackTest *wanted, void *context)
{
    if (!wanted)
        return world->packs->closed_things;
    Query query = query_new(world, wanted, context);
    free(query.shapes);
    return query.things;
}

static bool is_dormant(const Query *query, const PackedThings *things, const PackedThing *thing)
{
    for (uint32_t left = things->count; left; left--) {
        if (thing->shape < query->shape_count && query->shapes[thing->shape].is_dormant)
            return true;
        if (!thing->place || thing->place > things->count)
            break;
        thing = &things->items[thing->place - 1];
    }
    return false;
}

void pack_list(const World *world, PackTest *wanted, void *context, IdList *ids)
{
    const PackedThings *things = &world->packs->scratch;
    Query query = query_new(world, wanted, context);
    for (uint32_t cursor = 0; next_match(world->packs, &query, &cursor);)
        EACH (thing, *things) {
            if (!is_wanted(&query, thing))
                continue;
            query.things--;
            if (!is_dormant(&query, things, thing))
                ARRAY_PUSH(*ids) = thing->id;
        }
    free(query.shapes);
}

Entity *pack_open_next(World *world, PackTest *wanted, void *context, uint32_t *cursor)
{
    Query query = query_new(world, wanted, context);
    Pack *pack = next_match(world->packs, &query, cursor);
    free(query.shapes);
    if (!pack)
        return NULL;
    pack_open(pack);
    return pack->owner;
}

bool pack_is_instance(void *template, Entity *thing)
{
    return thing->template == template;
}
