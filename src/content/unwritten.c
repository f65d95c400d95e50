#include "unwritten.h"

static bool is_unwritten(void *world, EntityId id)
{
    const Entity *entity = world_find(world, id);
    return entity && !entity_is_defined(entity) && !entity_is_dormant(entity);
}

void unwritten_excuse(World *world, Diagnostics *diags)
{
    diag_settle(diags, is_unwritten, world);
}
