/* pack_index.c - finds packed things by id and by shape, without opening packs.
 *
 * A map of five million ids would be larger than the packs. So ids are taken in runs of 16, since
 * things are often made together, and each run of each pack puts 4 bytes in a bucket: the pack's
 * slot, and 8 more bits of the run's hash. The pack itself settles whether a match is true.
 *
 * What must stay true:
 * - Each pack has a slot, an entry for each of its runs, and is the `pack` of its owner's contents.
 * - Each ShapeUse is exact, so a search by shape reads GROUP_SLOTS packs at most for each it finds.
 */
#include "world/index.h"
#include "world/packs.h"

#include <assert.h>

enum { RUN_BITS = 4, BUCKET_BITS = 15, SLOT_BITS = 24, SLOT_MASK = (1 << SLOT_BITS) - 1 };
enum { GROUP_SLOTS = 8 };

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
        bucket->capacity += bucket->capacity / 8 + 16;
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

/* A start asks this of every packed thing. */
static inline ShapeUse *use_of(Packs *packs, const PackedThing *thing)
{
    bool is_low = thing->shape < COUNT(packs->low_shapes);
    ShapeUse *use =
        is_low ? packs->low_shapes[thing->shape] : map_get(&packs->shapes, thing->shape + 1);
    if (use)
        return use;
    map_put(&packs->shapes, thing->shape + 1, use = NEW(ShapeUse));
    if (is_low)
        packs->low_shapes[thing->shape] = use;
    return use;
}

static void count_shapes(Packs *packs, int sign)
{
    packs->closed_things += (int64_t)sign * packs->scratch.count;
    EACH (thing, packs->scratch)
        use_of(packs, thing)->closed_things += sign;
}

static inline void mark(Numbers *groups, uint32_t slot, bool is_marked)
{
    uint32_t at = slot / GROUP_SLOTS / 32, bit = 1U << slot / GROUP_SLOTS % 32;
    while (groups->count <= at)
        add_entry(groups, 0);
    groups->items[at] = is_marked ? groups->items[at] | bit : groups->items[at] & ~bit;
}

static void mark_group(Packs *packs, uint32_t slot, bool is_marked)
{
    EACH (thing, packs->scratch)
        mark(&use_of(packs, thing)->groups, slot, is_marked);
}

static void mark_neighbours(Packs *packs, uint32_t slot)
{
    uint32_t first = slot - slot % GROUP_SLOTS;
    for (uint32_t i = first; i < first + GROUP_SLOTS && i < packs->slots.count; i++) {
        if (!packs->slots.items[i])
            continue;
        pack_decode_front(packs->slots.items[i]->bytes, &packs->scratch);
        mark_group(packs, i, true);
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
    packs->closed_things += packs->scratch.count;
    EACH (thing, packs->scratch) {
        ShapeUse *use = use_of(packs, thing);
        use->closed_things++;
        mark(&use->groups, pack->slot, true);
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
    mark_group(packs, pack->slot, false);
    mark_neighbours(packs, pack->slot);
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

bool pack_shapes_are_known(const World *world)
{
    const Table *words = pack_words(world);
    EACH (slot, world->packs->shapes)
        if (slot->key > words->count)
            return false;
    return true;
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
    EACH (slot, packs->shapes)
        if (slot->key)
            ARRAY_FREE(((ShapeUse *)slot->value)->groups);
    map_free_values(&packs->shapes);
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
    Numbers groups;
    uint64_t things;
} Query;

static Query query_new(const World *world, PackTest *wanted, void *context)
{
    const Table *words = pack_words(world);
    const Packs *packs = world->packs;
    Query query = {memory_zeroed(words->count * sizeof *query.shapes)};
    EACH (slot, packs->shapes) {
        const ShapeUse *use = slot->value;
        uint64_t i = slot->key - 1;
        if (!slot->key || !use->closed_things)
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
        query.things += use->closed_things;
        while (query.groups.count < use->groups.count)
            ARRAY_PUSH(query.groups) = 0;
        for (uint32_t at = 0; at < use->groups.count; at++)
            query.groups.items[at] |= use->groups.items[at];
    }
    return query;
}

static void query_free(Query *query)
{
    free(query->shapes);
    ARRAY_FREE(query->groups);
}

static bool is_wanted(const Query *query, const PackedThing *thing)
{
    return query->shapes[thing->shape].is_wanted;
}

/* Leaves the pack's things in `scratch`. */
static Pack *next_match(World *world, const Query *query, uint32_t *cursor)
{
    Packs *packs = world->packs;
    while (query->things && *cursor < packs->slots.count) {
        uint32_t group = *cursor / GROUP_SLOTS;
        Pack *pack = packs->slots.items[(*cursor)++];
        if (group / 32 >= query->groups.count ||
            !(query->groups.items[group / 32] >> group % 32 & 1) || !pack || pack->is_open)
            continue;
        pack_decode_front(pack->bytes, &packs->scratch);
        world->unpacked += 1 + packs->scratch.count / 128;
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
    query_free(&query);
    return query.things;
}

static bool is_dormant(const Query *query, const PackedThings *things, const PackedThing *thing)
{
    for (uint32_t left = things->count; left; left--) {
        if (query->shapes[thing->shape].is_dormant)
            return true;
        if (!thing->place || thing->place > things->count)
            break;
        thing = &things->items[thing->place - 1];
    }
    return false;
}

void pack_list(World *world, PackTest *wanted, void *context, IdList *ids)
{
    const PackedThings *things = &world->packs->scratch;
    Query query = query_new(world, wanted, context);
    for (uint32_t cursor = 0; next_match(world, &query, &cursor);)
        EACH (thing, *things) {
            if (!is_wanted(&query, thing))
                continue;
            query.things--;
            if (!is_dormant(&query, things, thing))
                ARRAY_PUSH(*ids) = thing->id;
        }
    query_free(&query);
}

Entity *pack_open_next(World *world, PackTest *wanted, void *context, uint32_t *cursor)
{
    Query query = query_new(world, wanted, context);
    Pack *pack = next_match(world, &query, cursor);
    query_free(&query);
    if (!pack)
        return NULL;
    pack_open(pack);
    return pack->owner;
}

bool pack_is_instance(void *template, Entity *thing)
{
    return thing->template == template;
}
