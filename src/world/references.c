#include "references.h"

#include "world/census.h"
#include "world/definitions.h"
#include "world/index.h"

typedef struct {
    Map wanted; /* by serial */
    IdList scratch;
} Search;

static bool refers(Search *search, Value table)
{
    search->scratch.count = 0;
    catalog_list_references(table, &search->scratch);
    EACH (serial, search->scratch)
        if (map_get(&search->wanted, *serial))
            return true;
    return false;
}

void references_to_any(World *world, const IdList *named, EntityList *list)
{
    Search search = {0};
    EACH (id, *named)
        map_put(&search.wanted, id_serial(*id), world);
    for (Kind kind = KIND_ROOM; kind_is_defined(kind); kind++)
        EACH (entity, world->rolls[kind])
            if (refers(&search, (*entity)->own))
                census_lineage(*entity, list);

    IdList suspects = {0};
    catalog_list_suspects(definitions_catalog(world), named, &suspects);
    EACH (id, suspects) {
        const Entity *entity = world_obtain(world, *id);
        if (refers(&search, entity_definition(entity)))
            census_lineage(entity, list);
    }
    order_uniquely(list);
    ARRAY_FREE(suspects);
    ARRAY_FREE(search.scratch);
    map_free(&search.wanted);
}
