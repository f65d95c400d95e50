/* pack.c - opens packs, and decides when things go into them and out of them.
 *
 * Opening a pack changes nothing that is stored, and is not in the log. It makes the things in
 * memory, marked `is_from_pack`. So a rollback does not close it, and reading writes nothing. What
 * is stored changes only as a turn ends, when no rollback can follow:
 * - A thing from a pack that the turn changed is loosened: the log gets all its rows.
 * - Its pack is then rewritten or removed, and the things that it no longer has are loosened too.
 * - Loose things that go into a pack have their rows removed.
 *
 * What must stay true, between turns:
 * - Each thing is stored once: in a pack, or as rows. One record of the journal holds the whole of
 *   any move between the two, so this holds after a crash too.
 * - The things of a closed pack are not in memory. Those of an open pack all are, as it has them.
 * - A packed thing is in the pack's owner, or in another thing of that pack. No loose thing is in a
 *   packed one.
 */
#include "world/census.h"
#include "world/index.h"
#include "world/packs.h"

enum {
    MAX_WAITING = 1000, /* players; beyond this, nobody waits for `pack_after` */
    THINGS_A_TURN = 500,
    REST_MS = 10, /* after that many, so that the database keeps up */
};

static Pack *pack_of(const Entity *owner)
{
    return owner->contents ? owner->contents->pack : NULL;
}

static bool is_absent(const Entity *entity)
{
    return entity && !entity->place && entity_kind(entity) == KIND_CHARACTER &&
           entity_is_player(entity);
}

static void wait_for_packing(World *world, Entity *owner)
{
    Packs *packs = world->packs;
    if (!is_absent(owner) || map_get(&packs->waiting_owners, owner->id))
        return;
    map_put(&packs->waiting_owners, owner->id, packs);
    ARRAY_PUSH(packs->waiting) = (Waiting){owner->id, world->clock};
}

static Entity *stop_waiting(World *world)
{
    Packs *packs = world->packs;
    EntityId owner = packs->waiting.items[packs->first_waiting++].owner;
    map_remove(&packs->waiting_owners, owner);
    if (packs->first_waiting > packs->waiting.count / 2) {
        packs->waiting.count -= packs->first_waiting;
        memmove(packs->waiting.items, packs->waiting.items + packs->first_waiting,
                packs->waiting.count * sizeof(Waiting));
        packs->first_waiting = 0;
    }
    return world_find(world, owner);
}

static bool is_crowded(const Packs *packs)
{
    return packs->waiting_owners.used > MAX_WAITING;
}

static int64_t first_due(const World *world)
{
    const Packs *packs = world->packs;
    if (!packs->waiting_owners.used)
        return INT64_MAX;
    return is_crowded(packs) ? 0
                             : packs->waiting.items[packs->first_waiting].since + world->pack_after;
}

int64_t pack_due(const World *world)
{
    int64_t due = first_due(world);
    return due > world->packs->rests_until ? due : world->packs->rests_until;
}

void pack_find_loose(World *world)
{
    EntityList players = {0};
    census_players(world, &players);
    EACH (player, players)
        if ((*player)->contents && (*player)->contents->items.count)
            wait_for_packing(world, *player);
    ARRAY_FREE(players);
}

void pack_open(Pack *pack)
{
    World *world = pack->world;
    pack_set_open(pack, true);
    world->packs->opened += world->packs->scratch.count;
    world->unpacked += world->packs->scratch.count;
    pack_decode(world, pack);
    wait_for_packing(world, pack->owner);
}

Entity *pack_fetch(const World *world, EntityId id)
{
    Pack *pack = pack_holding(world, id);
    if (!pack || pack->is_open)
        return NULL;
    pack_open(pack);
    return map_get(&world->entities, id);
}

static void loosen(World *world, Entity *thing)
{
    thing->is_from_pack = false;
    EACH (pair, *as_table(thing->own))
        ARRAY_PUSH(world->changes) =
            (Change){thing, value_retain(pair->key), NIL, value_retain(pair->value)};
}

static void remove_from_memory(World *world, Entity *thing)
{
    for (const Table *own; (own = as_table(thing->own))->count;) {
        Value key = value_retain(own->items[own->count - 1].key);
        (thing->is_from_pack ? world_apply : world_write)(world, thing, key, NIL);
        value_release(key);
    }
    thing->is_from_pack = false;
}

/* Makes these the things of the owner's pack, and closes it. Any pack that it has must be open. */
static void rewrite(World *world, Entity *owner, EntityList *things)
{
    order_by_id(things->items, things->count);
    Value bytes = pack_encode(world, things);
    for (uint32_t i = things->count; i--;)
        remove_from_memory(world, things->items[i]);

    Pack *old = pack_of(owner);
    if (old) {
        PackedThings had = {0};
        pack_decode_front(old->bytes, &had);
        EACH (each, had) {
            Entity *thing = map_get(&world->entities, each->id);
            if (thing && thing->is_from_pack)
                loosen(world, thing);
        }
        ARRAY_FREE(had);
        old->is_changed = false;
    }
    world_write(world, world_obtain(world, id_make(KIND_PACK, id_serial(owner->id))),
                value_integer(FIELD_PACKED), bytes);
    if (pack_of(owner))
        pack_set_open(pack_of(owner), false);
    if (owner->contents && !owner->contents->items.count)
        ARRAY_FREE(owner->contents->items);
}

typedef struct {
    PackTest *stays_out;
    void *context;
} Policy;

static bool gather_within(Policy policy, Entity *thing, EntityList *things)
{
    if (policy.stays_out(policy.context, thing))
        return false;
    ARRAY_PUSH(*things) = thing;
    EACH (inner, *entity_items(thing))
        if (!gather_within(policy, *inner, things))
            return false;
    return true;
}

/* What may be packed, of what is in memory. */
static void gather(Policy policy, const Entity *owner, EntityList *things)
{
    things->count = 0;
    if (!owner->contents)
        return;
    EACH (thing, owner->contents->items) {
        uint32_t before = things->count;
        if (!gather_within(policy, *thing, things))
            things->count = before;
    }
}

/* Returns how many things that packed. */
static uint32_t pack_up(World *world, Policy policy, Entity *owner)
{
    EntityList things = {0};
    gather(policy, owner, &things);
    Pack *pack = pack_of(owner);
    if (things.count && pack && !pack->is_open) {
        pack_set_open(pack, true);
        pack_decode(world, pack);
        gather(policy, owner, &things);
    }
    if (things.count || (pack && pack->is_open))
        rewrite(world, owner, &things);
    free(things.items);
    return things.count;
}

static void note_changed(World *world, const Entity *thing)
{
    Pack *pack = pack_holding(world, thing->id);
    if (!pack->is_changed)
        ARRAY_PUSH(world->packs->changed) = pack->owner->id;
    pack->is_changed = true;
}

/* Reads the part of the log that it has not read yet. */
static void read_log(World *world)
{
    for (uint32_t i = world->changes_seen_by_packs, end = world->changes.count; i < end; i++) {
        Entity *entity = world->changes.items[i].entity;
        if (entity_kind(entity) == KIND_ITEM) {
            if (entity->is_from_pack) {
                note_changed(world, entity);
                loosen(world, entity);
            }
            if (entity->place && entity->place->is_from_pack)
                note_changed(world, entity->place);
            while (entity->place && entity_kind(entity) == KIND_ITEM)
                entity = entity->place;
        }
        if (!entity->place && entity->contents && entity->contents->items.count)
            wait_for_packing(world, entity);
    }
}

/* With no policy, each changed pack is removed, which leaves its things loose. */
static void rewrite_changed(World *world, const Policy *policy)
{
    EACH (id, world->packs->changed) {
        Entity *owner = map_get(&world->entities, *id);
        if (policy && is_absent(owner))
            pack_up(world, *policy, owner);
        else
            rewrite(world, owner, &(EntityList){0});
    }
    world->packs->changed.count = 0;
    world->changes_seen_by_packs = world->changes.count;
}

void pack_complete_log(World *world)
{
    read_log(world);
    rewrite_changed(world, NULL);
}

void pack_tidy(World *world, PackTest *stays_out, void *context)
{
    Packs *packs = world->packs;
    Policy policy = {stays_out, context};
    /* At least as many as the turn can have made or unpacked. */
    int64_t keeping_up = packs->opened + world->changes.count / 2;
    read_log(world);
    /* A sweep over many players must not leave all their things loose. */
    rewrite_changed(world, is_crowded(packs) ? &policy : NULL);

    int64_t left = keeping_up + (packs->rests_until <= world->clock ? THINGS_A_TURN : 0);
    while (left > 0 && first_due(world) <= world->clock) {
        Entity *owner = stop_waiting(world);
        left -= 1 + (is_absent(owner) ? pack_up(world, policy, owner) : 0);
        if (left <= 0)
            packs->rests_until = world->clock + REST_MS;
    }
    packs->opened = 0;
    world->changes_seen_by_packs = world->changes.count;
}
