#include "dynamic.h"

void dynamic_destroy(World *world, Entity *entity)
{
    const EntityList *dependents = entity_dependents(entity);
    for (uint32_t i = dependents->count; i--;)
        if (entity_kind(dependents->items[i]) == KIND_TIMER)
            entity_destroy(world, dependents->items[i]);
    entity_destroy(world, entity);
}

void dynamic_cut_paths(World *world, Entity *portal, bool (*is_cut)(Path path, Path pattern),
                       Path pattern)
{
    Value kept = NIL, paths = entity_field(portal, FIELD_PATHS);
    for (Path path = {0}; path_next(paths, &path);)
        if (!is_cut(path, pattern))
            path_append(&kept, path);
    if (kept.type == VALUE_NIL && entity_is_dynamic(portal))
        dynamic_destroy(world, portal);
    else
        entity_set_field(world, portal, FIELD_PATHS, kept);
}

Entity *inside_owner(World *world, const Entity *entity)
{
    if (!world->dynamic_counts[KIND_REGION])
        return NULL;
    return world_find(world, as_entity(entity_field(entity_region(world, entity), FIELD_OUTSIDE)));
}

/* Every move is checked here first, so the walk never meets a circle. */
bool inside_encloses(World *world, const Entity *outer, const Entity *inner)
{
    while ((inner = inside_owner(world, inner)))
        if (entity_is_within(inner, outer))
            return true;
    return false;
}
