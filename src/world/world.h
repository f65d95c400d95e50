/* world.h - all entities, and the log through which every change to them goes.
 *
 * Rollback reads the log backwards, the journal stores it, and live windows learn from it what to
 * redraw. An entity exists while it has a field, so making and destroying need no records of
 * their own. Game thread only.
 */
#pragma once
#include "base/map.h"
#include "base/pool.h"
#include "world/entity.h"

/* One change to an entity's own table. Nil means absent. */
typedef struct {
    Entity *entity;
    Value key, old, new;
} Change;

/* A timer with a copy of what orders it, so that sifting stays within the heap's memory. */
typedef struct {
    int64_t due;
    EntityId id;
    Entity *timer;
} Pending;

typedef ARRAY(Pending) TimerHeap;

/* A length of the log. It is good until the turn ends. */
typedef uint32_t Savepoint;

/* Read freely. Only the store sets `last_serial`, and only it and the game set `clock`. */
struct World {
    Map entities;          /* but for what is only in a closed pack or in the catalog */
    ARRAY(Change) changes; /* this turn's, oldest first */
    uint64_t last_serial;  /* never rolled back */
    uint64_t revision;     /* counts changes, and their undoing */
    int64_t clock;         /* milliseconds for which the world has been served */
    uint32_t cache_stamp;  /* changes with the logics, or with what a template passes on */
    Map summed;            /* see total.c */

    EntityList rolls[KIND_COUNT]; /* see census.c */
    Map timer_counts;             /* by owner */
    uint32_t owned_timers;
    uint32_t dynamic_counts[KIND_COUNT];
    TimerHeap timers; /* soonest first */
    struct Definitions *definitions;
    struct Packs *packs;
    int64_t pack_after; /* the game sets it; see pack.h */
    Savepoint changes_seen_by_packs;
    uint64_t unpacked; /* the work done on packs and the catalog so far, in things or their worth */
    Value recent_names[1024];
    Pool entity_pool;
    IdList emptied;    /* those that world_settle may be able to free */
    Map irregular;     /* see census.h */
    Map loose_portals; /* see layout.c, for these three */
    bool layout_is_stale, loose_may_fit;
};

World *world_new(void);
void world_free(World *world);

/* NULL for a stale id. It may add to `entities`, from a pack or from the catalog. */
Entity *world_find(const World *world, EntityId id);
Entity *world_find_key(const World *world, Kind kind, const char *key);

/* The entity with this id, which need not exist: it does once it is given a field. Not for an
 * item that may be packed. */
Entity *world_obtain(World *world, EntityId id);

/* The same, with a new serial. */
Entity *world_create(World *world, Kind kind);

/* Appends every entity of a kind, dormant ones too but not packed ones, in order of id. */
void world_list(const World *world, Kind kind, EntityList *list);

/* These sort entities, so that nothing depends on the order of a hash table. */

/* Oldest first, for those that play has made. */
void order_by_id(Entity **entities, size_t count);

/* The same, and leaves each in the list only once. */
void order_uniquely(EntityList *list);
void order_ids_uniquely(IdList *ids);

/* By kind, then by key, with "room2" before "room10". Each must have a key. */
void order_by_key(Entity **entities, size_t count);

/* An attribute's name as a key, lent until the next call. A million entities have the same few
 * names, and sharing their texts saves both memory and the CPU's cache. */
Value world_name(World *world, const char *name);

/* The one way to change state: sets a key of the entity's own table, or with nil removes it.
 * Takes over `value`; `key` is lent. */
void world_write(World *world, Entity *entity, Value key, Value value);

static inline Savepoint world_savepoint(const World *world)
{
    return world->changes.count;
}

void world_rollback(World *world, Savepoint savepoint);

/* Whether the journal must hold it. */
static inline bool change_is_stored(const Change *change)
{
    return entity_kind(change->entity) != KIND_SCRATCH && !change->entity->is_from_pack;
}

/* Ends a turn: empties the log, and frees what was destroyed. */
void world_settle(World *world);

/* For the store: as world_write, but with no record in the log. */
void world_restore(World *world, EntityId id, Value key, Value value);

/* Just before at least one key is restored: makes room for this many, and so for no more. */
void world_expect(World *world, EntityId id, uint32_t keys);

/* Between tasks: gives an entity its table from the files, which has FIELD_KEY, or
 * with nil takes that away. Takes over `definition`. */
void world_define(World *world, EntityId id, Value definition);
