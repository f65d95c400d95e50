/* A built file is made afresh each time, from every key whose design differs from the person's
 * file, whether an older built file or the built layer holds it. Play is never read. Loading the
 * texts (content/built.c) must give each key the design that it has now, or design_absorb would
 * keep its edit for ever. */
#include "export.h"

#include "base/text.h"
#include "content/edits.h"
#include "olc/design.h"
#include "olc/yaml_writer.h"
#include "world/census.h"
#include "world/path.h"

#include <inttypes.h>

#define ADVICE "# It loads on top of the files that people write, and `saveregion` replaces it.\n"

typedef struct {
    World *world;
    EntityList built;     /* all that building has touched, in order of kind and key */
    Map touched;          /* the regions of those */
    EntityList regions;   /* whose files are wanted */
    const Entity *region; /* whose file is being made, or NULL */
    yaml_document_t *yaml;
} Export;

static void want(Export *export, Entity *region)
{
    EACH (wanted, export->regions)
        if (*wanted == region)
            return;
    if (region)
        ARRAY_PUSH(export->regions) = region;
}

/* Without its region, in that region's own file. */
static const char *short_key(const Export *export, const Entity *entity)
{
    const char *key = entity_key(entity), *slash = strchr(key, '/');
    bool is_local =
        slash && !strchr(slash + 1, '/') && entity_region(export->world, entity) == export->region;
    return is_local ? slash + 1 : key;
}

/* 0 for what nothing defines or remembers. */
static int reference_node(Export *export, Value reference)
{
    const Entity *entity = world_find(export->world, as_entity(reference));
    if (!entity)
        return 0;
    if (is_true(edit_find(entity->own, value_integer(FIELD_BUILT))))
        want(export, entity_region(export->world, entity));
    return node_word(export->yaml, short_key(export, entity));
}

static int paths_node(Export *export, Value paths)
{
    int list = node_list(export->yaml, false);
    for (Path path = {0}; path_next(paths, &path);) {
        int from = reference_node(export, value_entity(path.from));
        int to = reference_node(export, value_entity(path.to));
        if (!from || !to)
            continue;
        int entry = node_map(export->yaml, true);
        node_put(export->yaml, &entry, "from", from);
        node_put(export->yaml, &entry, "direction", node_word(export->yaml, path.direction));
        node_put(export->yaml, &entry, "to", to);
        node_push(export->yaml, list, entry);
    }
    return list;
}

static int spawns_node(Export *export, Value spawns)
{
    int list = node_list(export->yaml, false);
    EACH (pair, *as_table(spawns)) {
        Value spawn = pair->value, template = table_at(spawn, SPAWN_TEMPLATE);
        int reference = reference_node(export, template);
        if (!reference)
            continue;
        int map = node_map(export->yaml, true);
        node_put(export->yaml, &map,
                 id_kind(template.entity) == KIND_ITEM_TEMPLATE ? "item" : "character", reference);
        if (is_true(table_at(spawn, SPAWN_ID)))
            node_put(export->yaml, &map, "id",
                     node_word(export->yaml, as_text(table_at(spawn, SPAWN_ID))));
        node_put(export->yaml, &map, "quantity",
                 node_value(export->yaml, table_at(spawn, SPAWN_QUANTITY)));
        if (is_true(table_at(spawn, SPAWN_RESPAWN)))
            node_put(
                export->yaml, &map, "respawn",
                node_printf(export->yaml, "%s", DURATION(table_at(spawn, SPAWN_RESPAWN).integer)));
        node_put(export->yaml, &map, "attributes",
                 node_value(export->yaml, table_at(spawn, SPAWN_ATTRIBUTES)));
        if (is_true(table_at(spawn, SPAWN_SPAWNS)))
            node_put(export->yaml, &map, "spawns",
                     spawns_node(export, table_at(spawn, SPAWN_SPAWNS)));
        node_push(export->yaml, list, map);
    }
    return list;
}

static int field_node(Export *export, Field field, Value value)
{
    if (value.type == VALUE_NIL)
        return 0;
    if (field == FIELD_PATHS)
        return paths_node(export, value);
    if (field == FIELD_SPAWNS)
        return spawns_node(export, value);
    if (field == FIELD_TEMPLATE)
        return reference_node(export, value);
    if (field == FIELD_CLOSED)
        return node_word(export->yaml, "false");
    if (field == FIELD_DIALOG)
        return node_word(export->yaml, as_text(value));
    if (value.type == VALUE_TEXT)
        return node_text(export->yaml, as_text(value), false);
    if (value.type != VALUE_TABLE)
        return node_value(export->yaml, value);
    int list = node_list(export->yaml, true);
    EACH (pair, *value.table)
        node_push(export->yaml, list,
                  field == FIELD_KEYWORDS ? node_text(export->yaml, as_text(pair->value), false)
                                          : node_word(export->yaml, as_text(pair->value)));
    return list;
}

/* What building has made different from the person's file, or 0 if nothing is. */
static int entity_node(Export *export, const Entity *entity)
{
    int map = 0, attributes = 0, replaces = 0;
    if (!design_is_written(entity)) {
        node_put(export->yaml, &map, "new", node_word(export->yaml, "true"));
        if (!export->region)
            node_put(export->yaml, &map, "region",
                     reference_node(export, design_field(entity, FIELD_REGION)));
    }
    Value edits = design_keys(entity);
    Buffer name = {0};
    EACH (edit, *as_table(edits)) {
        Value value = design_get(entity, edit->key);
        Value original = edit_original(entity_definition(entity), edit->key);
        int64_t seen = as_integer(table_at(edit->value, EDIT_SEEN));
        buffer_truncate(&name, 0);
        if (value_equal(value, original) || !edit_key_name(&name, edit->key))
            continue;
        if (edit->key.type == VALUE_TEXT)
            node_put(export->yaml, &attributes, as_text(edit->key),
                     node_value(export->yaml, value));
        else
            node_put(export->yaml, &map, name.data, field_node(export, edit->key.integer, value));
        if (seen || value.type == VALUE_NIL)
            node_put(export->yaml, &replaces, name.data,
                     node_printf(export->yaml, "%" PRId64, seen));
    }
    buffer_free(&name);
    value_release(edits);
    node_put(export->yaml, &map, "attributes", attributes);
    node_put(export->yaml, &map, "replaces", replaces);
    return map;
}

/* Whether a line under its room's `exits` says all there is to it. */
static bool is_plain_exit(const Export *export, const Entity *portal)
{
    Value paths = design_field(portal, FIELD_PATHS);
    const Entity *from = world_find(export->world, as_entity(table_at(paths, 1)));
    if (design_is_written(portal) || as_table(paths)->count != 3 || !design_exists(from))
        return false;
    char *key = memory_printf("%s/%s", entity_key(from), as_text(table_at(paths, 2)));
    bool is_plain = !strcmp(key, entity_key(portal));
    free(key);
    Value edits = design_keys(portal);
    EACH (edit, *as_table(edits)) {
        Field field = as_integer(edit->key);
        if (field != FIELD_PATHS && field != FIELD_BUILT && field != FIELD_REGION)
            is_plain = is_plain && design_get(portal, edit->key).type == VALUE_NIL;
    }
    value_release(edits);
    return is_plain;
}

static int room_node(Export *export, const Entity *room, const Map *plain_exits)
{
    int map = entity_node(export, room), exits = 0;
    const EntityList *portals = map_get(plain_exits, room->id);
    for (uint32_t i = 0; portals && i < portals->count; i++) {
        Value paths = design_field(portals->items[i], FIELD_PATHS);
        node_put(export->yaml, &exits, as_text(table_at(paths, 2)),
                 reference_node(export, table_at(paths, 3)));
    }
    node_put(export->yaml, &map, "exits", exits);
    return map;
}

static int region_node(Export *export, const Entity *region)
{
    int map = entity_node(export, region), rooms = 0, portals = 0;
    Map plain_exits = {0}; /* a list for each room */
    EACH (portal, *region_portals(export->world, region)) {
        if (!design_exists(*portal) || entity_is_dynamic(*portal))
            continue;
        if (!is_plain_exit(export, *portal)) {
            node_put(export->yaml, &portals, short_key(export, *portal),
                     entity_node(export, *portal));
            continue;
        }
        EntityId room = as_entity(table_at(design_field(*portal, FIELD_PATHS), 1));
        EntityList *list = map_get(&plain_exits, room);
        if (!list)
            map_put(&plain_exits, room, list = NEW(EntityList));
        ARRAY_PUSH(*list) = *portal;
    }
    EACH (room, *region_rooms(export->world, region))
        if (design_exists(*room) && !entity_is_dynamic(*room))
            node_put(export->yaml, &rooms, short_key(export, *room),
                     room_node(export, *room, &plain_exits));
    EACH (slot, plain_exits) {
        if (slot->key)
            free(((EntityList *)slot->value)->items);
        free(slot->value);
    }
    map_free(&plain_exits);
    node_put(export->yaml, &map, "rooms", rooms);
    node_put(export->yaml, &map, "portals", portals);
    return map;
}

static int templates_node(Export *export)
{
    int map = 0, items = 0, characters = 0;
    EACH (entity, export->built) {
        Kind kind = entity_kind(*entity);
        if (design_exists(*entity) && kind_is_template(kind))
            node_put(export->yaml, kind == KIND_ITEM_TEMPLATE ? &items : &characters,
                     entity_key(*entity), entity_node(export, *entity));
    }
    node_put(export->yaml, &map, "items", items);
    node_put(export->yaml, &map, "characters", characters);
    return map;
}

/* The file of templates if `region` is NULL. */
static char *file_text(Export *export, const Entity *region)
{
    nodes_begin(export->yaml);
    export->region = region;
    int body = !region                 ? templates_node(export)
               : design_exists(region) ? region_node(export, region)
                                       : 0;
    return nodes_end(export->yaml, body, BUILT_HEADER ADVICE);
}

void export_files(World *world, const Entity *region, BuiltFiles *files)
{
    yaml_document_t yaml;
    Export export = {world, .yaml = &yaml};
    EntityList irregular = {0};
    census_irregular(world, &irregular);
    EACH (entity, irregular)
        if (is_true(table_at((*entity)->own, FIELD_EDITS)) ||
            is_true(table_at(entity_definition_in_hand(*entity), FIELD_EDITS)))
            ARRAY_PUSH(export.built) = *entity;
    ARRAY_FREE(irregular);
    order_by_key(export.built.items, export.built.count);
    EACH (entity, export.built) {
        Entity *home =
            entity_kind(*entity) == KIND_REGION ? *entity : entity_region(world, *entity);
        if (home)
            map_put(&export.touched, home->id, home);
    }
    if (region)
        want(&export, (Entity *)region);
    else
        world_list(world, KIND_REGION, &export.regions);

    ARRAY_PUSH(*files) = (BuiltFile){memory_string("templates/world" BUILT_SUFFIX ".yaml"),
                                     file_text(&export, NULL)};
    for (uint32_t i = 0; i < export.regions.count; i++) {
        const Entity *next = export.regions.items[i];
        /* One that the files no longer define keeps its built file, as it keeps its state. */
        if (!design_exists(next) && !is_true(edit_find(next->own, value_integer(FIELD_BUILT))))
            continue;
        char *text = map_get(&export.touched, next->id) ? file_text(&export, next) : NULL;
        ARRAY_PUSH(*files) =
            (BuiltFile){memory_printf("regions/%s" BUILT_SUFFIX ".yaml", entity_key(next)), text};
    }
    map_free(&export.touched);
    ARRAY_FREE(export.built);
    ARRAY_FREE(export.regions);
}
