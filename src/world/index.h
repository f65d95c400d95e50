/* index.h - what the world derives from fields. For this folder alone. */
#pragma once
#include "world/world.h"

/* A region's. */
typedef struct {
    EntityList rooms, portals;
} Members;

typedef struct Contents {
    EntityList characters, items; /* in order of id, so the same after a rollback or a restart */
    TypeCache items_cache;
    ExitList exits;
    Members *members; /* or NULL */
} Contents;

/* Made on first use. */
Contents *index_contents(Entity *entity);

/* Brings the indexes in line with a key that has just changed. */
void index_update(World *world, Entity *entity, Value key);

void index_free(Entity *entity);

/* Puts the timer where FIELD_DUE says in the heap, or takes it out. */
void timer_reindex(World *world, Entity *timer);
