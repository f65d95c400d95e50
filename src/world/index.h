/* index.h - what the world derives from fields. For this folder alone. */
#pragma once
#include "world/catalog.h"
#include "world/world.h"

/* A region's. */
typedef struct {
    EntityList rooms, portals;
    bool is_sorted, has_all_rooms, has_all_portals;
} Members;

/* The sum of one attribute over all that a holder has, kept up as items come and go. */
typedef struct {
    long double sum; /* wider than what is given out, so that its rounding errors do not show */
    uint32_t stamp;  /* see total.c */
    char attribute[];
} Total;

/* What is made from one template, and the templates that extend it. */
typedef struct {
    EntityList instances, players, heirs; /* in no order */
    int64_t spare, full_until;            /* see census_admits */
} Family;

/* What most holders have no use for. */
typedef struct {
    ExitList exits;
    ARRAY(EntityId) entrances; /* the portal of each exit that leads here */
    EntityList dependents;
    Members *members; /* or NULL */
    Total *total;     /* or NULL; see total.c */
    bool has_all_ways;
} Ties;

typedef struct Contents {
    EntityList characters, items; /* in order of id, so the same after a rollback or a restart */
    TypeSet items_cache;
    Ties *ties;        /* or NULL */
    Family *family;    /* or NULL */
    struct Pack *pack; /* or NULL; see packs.h */
} Contents;

/* As world_write, but with no record in the log. */
void world_apply(World *world, Entity *entity, Value key, Value value);

/* Where the id is in a list that is in order of id, or would go. */
uint32_t position_by_id(const EntityList *list, EntityId id);

/* Made on first use. */
Contents *index_contents(Entity *entity);
Ties *index_ties(Entity *entity);

/* NULL if it has none, and for NULL. */
static inline Ties *ties_of(const Entity *entity)
{
    return entity && entity->contents ? entity->contents->ties : NULL;
}

/* Frees its ties, and then its contents, if they hold nothing. */
void index_trim(Entity *entity);

static inline bool index_is_inherited_from(const Entity *entity)
{
    return entity->contents && entity->contents->family;
}

/* Before a key changes. */
void index_prepare(World *world, Entity *entity, Value key);

/* Takes a room or portal out of the exits and members before a field changes, and puts it back. */
void layout_withdraw(World *world, Entity *entity, Field field);
void layout_admit(World *world, Entity *entity);

/* Before its definition is forgotten: takes a portal out of the exits, or returns false. */
bool layout_let_go(World *world, Entity *entity);

/* Whether it is in no exits or members. */
bool layout_is_without(const Entity *entity);

/* Whether no other entity's index points at it. */
bool index_is_unused(const Entity *entity);

/* Brings the indexes in line with a key that has just changed. */
void index_update(World *world, Entity *entity, Value key);

/* Adds an item to the totals of all that hold it, or with a sign of -1 takes it off. */
void totals_count(const Entity *item, int sign);

/* Drops the totals that a key which has just changed, other than its place, may bear on. */
void totals_forget(World *world, const Entity *entity, Value key);

/* Takes an entity off its roll before it is freed or its template or account changes, and puts it
 * on one afterwards. */
void census_remove(World *world, Entity *entity);
void census_add(World *world, Entity *entity);

/* Notes whether it is irregular, after something that decides this has changed. */
void census_review(World *world, Entity *entity);

/* Before a template comes to extend another, or NULL. */
void census_change_parent(Entity *heir, Entity *parent);

/* Adds a timer to its owner's count, or with a sign of -1 takes it off. */
void census_count_timer(World *world, const Entity *timer, int sign);

void index_free(Entity *entity);

/* Puts the timer where FIELD_DUE says in the heap, or takes it out. */
void timer_reindex(World *world, Entity *timer);

struct Definitions *definitions_new(void);
void definitions_free(struct Definitions *definitions);

/* NULL before the first switch. */
const Catalog *definitions_catalog(const World *world);

/* After an Entity is made, and before a defined one is freed. */
void definitions_attach(World *world, Entity *entity);
void definitions_detach(World *world, const Entity *entity);

/* How many only the catalog has. */
uint32_t definitions_count_absent(const World *world);

/* Makes an Entity for each of a kind that only the catalog has. */
void definitions_fetch_all(World *world, Kind kind);
