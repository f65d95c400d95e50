#include "export.h"

#include "base/styled.h"
#include "base/text.h"
#include "build/design.h"
#include "content/edits.h"
#include "world/order.h"

#include <inttypes.h>
#include <yaml.h>

#define ADVICE "# It loads on top of the files that people write, and `saveregion` replaces it.\n"

/* Nodes are the document's numbers for them, and 0 is none. */
typedef struct {
    World *world;
    EntityList built;     /* all that building has touched, in order of kind and key */
    EntityList regions;   /* whose files are wanted */
    const Entity *region; /* whose file is being made, or NULL */
    yaml_document_t document;
} Export;

static void want(Export *export, Entity *region)
{
    EACH (wanted, export->regions)
        if (*wanted == region)
            return;
    if (region)
        ARRAY_PUSH(export->regions) = region;
}

static int scalar(Export *export, const char *text, yaml_scalar_style_t style)
{
    return yaml_document_add_scalar(&export->document, NULL, (const yaml_char_t *)text, -1, style);
}

/* "<<" alone would be taken for a merge. */
static int word(Export *export, const char *text)
{
    return scalar(export, text,
                  strcmp(text, "<<") ? YAML_ANY_SCALAR_STYLE : YAML_DOUBLE_QUOTED_SCALAR_STYLE);
}

__attribute__((format(printf, 2, 3))) static int formatted(Export *export, const char *format, ...)
{
    Buffer text = {0};
    va_list arguments;
    va_start(arguments, format);
    buffer_vprintf(&text, format, arguments);
    va_end(arguments);
    int node = word(export, text.data);
    buffer_free(&text);
    return node;
}

static int new_map(Export *export, bool is_inline)
{
    return yaml_document_add_mapping(
        &export->document, NULL, is_inline ? YAML_FLOW_MAPPING_STYLE : YAML_BLOCK_MAPPING_STYLE);
}

static int new_list(Export *export, bool is_inline)
{
    return yaml_document_add_sequence(
        &export->document, NULL, is_inline ? YAML_FLOW_SEQUENCE_STYLE : YAML_BLOCK_SEQUENCE_STYLE);
}

/* Makes the map if need be, so that one with nothing in it is left out. */
static void put(Export *export, int *map, const char *name, int node)
{
    if (!node)
        return;
    if (!*map)
        *map = new_map(export, false);
    yaml_document_append_mapping_pair(&export->document, *map, word(export, name), node);
}

static void push(Export *export, int list, int node)
{
    if (node)
        yaml_document_append_sequence_item(&export->document, list, node);
}

/* An attribute's text needs quotes, or it might be read as a number. */
static int text_node(Export *export, const char *styled, bool needs_quotes)
{
    Buffer markup = {0};
    styled_to_markup(&markup, styled);
    const char *text = buffer_text(&markup);
    int node = scalar(export, text,
                      needs_quotes || !*text || text_ends_with(text, "\n")
                          ? YAML_DOUBLE_QUOTED_SCALAR_STYLE
                      : strchr(text, '\n') ? YAML_LITERAL_SCALAR_STYLE
                                           : YAML_ANY_SCALAR_STYLE);
    buffer_free(&markup);
    return node;
}

/* The shortest form that reads back as the same number, and never as an integer. */
static int number_node(Export *export, double number)
{
    char text[32];
    for (int digits = 15; digits <= 17; digits++) {
        snprintf(text, sizeof text, "%.*g", digits, number);
        if (strtod(text, NULL) == number)
            break;
    }
    return formatted(export, "%s%s", text, strpbrk(text, ".e") ? "" : ".0");
}

static int value_node(Export *export, Value value)
{
    if (value.type == VALUE_BOOLEAN)
        return word(export, value.boolean ? "true" : "false");
    if (value.type == VALUE_INTEGER)
        return formatted(export, "%" PRId64, value.integer);
    if (value.type == VALUE_NUMBER)
        return number_node(export, value.number);
    if (value.type == VALUE_TEXT)
        return text_node(export, as_text(value), true);
    if (value.type != VALUE_TABLE)
        return 0;
    bool is_list = table_at(value, 1).type != VALUE_NIL;
    int node = is_list ? new_list(export, true) : new_map(export, true);
    EACH (pair, *value.table) {
        if (is_list)
            push(export, node, value_node(export, pair->value));
        else if (as_text(pair->key))
            put(export, &node, as_text(pair->key), value_node(export, pair->value));
    }
    return node;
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
    return word(export, short_key(export, entity));
}

static int paths_node(Export *export, Value paths)
{
    int list = new_list(export, false);
    for (int64_t at = 1; at < as_table(paths)->count; at += 3) {
        int from = reference_node(export, table_at(paths, at));
        int to = reference_node(export, table_at(paths, at + 2));
        if (!from || !to)
            continue;
        int path = new_map(export, true);
        put(export, &path, "from", from);
        put(export, &path, "direction", word(export, as_text(table_at(paths, at + 1))));
        put(export, &path, "to", to);
        push(export, list, path);
    }
    return list;
}

static int duration_node(Export *export, int64_t milliseconds)
{
    if (milliseconds % 1000)
        return formatted(export, "%" PRId64 "ms", milliseconds);
    return milliseconds % 60000 ? formatted(export, "%" PRId64 "s", milliseconds / 1000)
                                : formatted(export, "%" PRId64 "m", milliseconds / 60000);
}

static int spawns_node(Export *export, Value spawns)
{
    int list = new_list(export, false);
    EACH (pair, *as_table(spawns)) {
        Value spawn = pair->value, template = table_at(spawn, SPAWN_TEMPLATE);
        int reference = reference_node(export, template);
        if (!reference)
            continue;
        int map = new_map(export, true);
        put(export, &map, id_kind(template.entity) == KIND_ITEM_TEMPLATE ? "item" : "character",
            reference);
        if (is_true(table_at(spawn, SPAWN_ID)))
            put(export, &map, "id", word(export, as_text(table_at(spawn, SPAWN_ID))));
        put(export, &map, "quantity", value_node(export, table_at(spawn, SPAWN_QUANTITY)));
        if (is_true(table_at(spawn, SPAWN_RESPAWN)))
            put(export, &map, "respawn",
                duration_node(export, table_at(spawn, SPAWN_RESPAWN).integer));
        put(export, &map, "attributes", value_node(export, table_at(spawn, SPAWN_ATTRIBUTES)));
        if (is_true(table_at(spawn, SPAWN_SPAWNS)))
            put(export, &map, "spawns", spawns_node(export, table_at(spawn, SPAWN_SPAWNS)));
        push(export, list, map);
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
        return word(export, "false");
    if (field == FIELD_DIALOG)
        return word(export, as_text(value));
    if (value.type == VALUE_TEXT)
        return text_node(export, as_text(value), false);
    if (value.type != VALUE_TABLE)
        return value_node(export, value);
    int list = new_list(export, true);
    EACH (pair, *value.table)
        push(export, list,
             field == FIELD_KEYWORDS ? text_node(export, as_text(pair->value), false)
                                     : word(export, as_text(pair->value)));
    return list;
}

/* What building has made different from the person's file, or 0 if nothing is. */
static int entity_node(Export *export, const Entity *entity)
{
    int map = 0, attributes = 0, replaces = 0;
    if (!design_is_written(entity)) {
        put(export, &map, "new", word(export, "true"));
        if (!export->region)
            put(export, &map, "region", reference_node(export, design_field(entity, FIELD_REGION)));
    }
    Value edits = design_keys(entity);
    Buffer name = {0};
    EACH (edit, *as_table(edits)) {
        Value value = design_get(entity, edit->key);
        Value original = edit_original(entity->definition, edit->key);
        int64_t seen = as_integer(table_at(edit->value, EDIT_SEEN));
        buffer_truncate(&name, 0);
        if (value_equal(value, original) || !edit_key_name(&name, edit->key))
            continue;
        if (edit->key.type == VALUE_TEXT)
            put(export, &attributes, as_text(edit->key), value_node(export, value));
        else
            put(export, &map, name.data, field_node(export, edit->key.integer, value));
        if (seen || value.type == VALUE_NIL)
            put(export, &replaces, name.data, formatted(export, "%" PRId64, seen));
    }
    buffer_free(&name);
    value_release(edits);
    put(export, &map, "attributes", attributes);
    put(export, &map, "replaces", replaces);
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
        put(export, &exits, as_text(table_at(paths, 2)),
            reference_node(export, table_at(paths, 3)));
    }
    put(export, &map, "exits", exits);
    return map;
}

static int region_node(Export *export, const Entity *region)
{
    int map = entity_node(export, region), rooms = 0, portals = 0;
    Map plain_exits = {0}; /* a list for each room */
    EACH (portal, *region_portals(export->world, region)) {
        if (!design_exists(*portal))
            continue;
        if (!is_plain_exit(export, *portal)) {
            put(export, &portals, short_key(export, *portal), entity_node(export, *portal));
            continue;
        }
        EntityId room = as_entity(table_at(design_field(*portal, FIELD_PATHS), 1));
        EntityList *list = map_get(&plain_exits, room);
        if (!list)
            map_put(&plain_exits, room, list = NEW(EntityList));
        ARRAY_PUSH(*list) = *portal;
    }
    EACH (room, *region_rooms(export->world, region))
        if (design_exists(*room))
            put(export, &rooms, short_key(export, *room), room_node(export, *room, &plain_exits));
    EACH (slot, plain_exits) {
        if (slot->key)
            free(((EntityList *)slot->value)->items);
        free(slot->value);
    }
    map_free(&plain_exits);
    put(export, &map, "rooms", rooms);
    put(export, &map, "portals", portals);
    return map;
}

static int templates_node(Export *export)
{
    int map = 0, items = 0, characters = 0;
    EACH (entity, export->built) {
        Kind kind = entity_kind(*entity);
        if (design_exists(*entity) &&
            (kind == KIND_ITEM_TEMPLATE || kind == KIND_CHARACTER_TEMPLATE))
            put(export, kind == KIND_ITEM_TEMPLATE ? &items : &characters, entity_key(*entity),
                entity_node(export, *entity));
    }
    put(export, &map, "items", items);
    put(export, &map, "characters", characters);
    return map;
}

static int take_output(void *text, unsigned char *bytes, size_t size)
{
    buffer_add(text, bytes, size);
    return 1;
}

/* The file of templates if `region` is NULL. */
static char *file_text(Export *export, const Entity *region)
{
    yaml_document_t *document = &export->document;
    yaml_document_initialize(document, NULL, NULL, NULL, 1, 1);
    new_map(export, false); /* the first node is the root, and is filled in last */
    export->region = region;
    int body = !region                 ? templates_node(export)
               : design_exists(region) ? region_node(export, region)
                                       : 0;
    if (!body) {
        yaml_document_delete(document);
        return NULL;
    }
    const yaml_node_t *map = yaml_document_get_node(document, body);
    for (const yaml_node_pair_t *pair = map->data.mapping.pairs.start;
         pair < map->data.mapping.pairs.top; pair++)
        yaml_document_append_mapping_pair(document, 1, pair->key, pair->value);

    Buffer text = {0};
    buffer_add_text(&text, BUILT_HEADER ADVICE);
    yaml_emitter_t emitter;
    yaml_emitter_initialize(&emitter);
    yaml_emitter_set_output(&emitter, take_output, &text);
    yaml_emitter_set_unicode(&emitter, 1);
    yaml_emitter_set_width(&emitter, 90);
    /* With sound nodes and no file to write, only a lack of memory can make this fail. */
    if (!yaml_emitter_dump(&emitter, document) || !yaml_emitter_close(&emitter))
        abort();
    yaml_emitter_delete(&emitter);
    return buffer_take(&text);
}

void export_files(World *world, const Entity *region, BuiltFiles *files)
{
    Export export = {world};
    EACH (slot, world->entities) {
        Entity *entity = slot->value;
        if (kind_is_defined(id_kind(slot->key)) &&
            (is_true(table_at(entity->own, FIELD_EDITS)) ||
             is_true(table_at(entity->definition, FIELD_EDITS))))
            ARRAY_PUSH(export.built) = entity;
    }
    order_by_key(export.built.items, export.built.count);
    if (region) {
        want(&export, (Entity *)region);
    } else {
        world_list(world, KIND_REGION, &export.regions);
    }

    ARRAY_PUSH(*files) = (BuiltFile){memory_string("templates/world" BUILT_SUFFIX ".yaml"),
                                     file_text(&export, NULL)};
    for (uint32_t i = 0; i < export.regions.count; i++) {
        const Entity *next = export.regions.items[i];
        /* One that the files no longer define keeps its built file, as it keeps its state. */
        if (!design_exists(next) && !is_true(edit_find(next->own, value_integer(FIELD_BUILT))))
            continue;
        char *text = file_text(&export, next);
        ARRAY_PUSH(*files) =
            (BuiltFile){memory_printf("regions/%s" BUILT_SUFFIX ".yaml", entity_key(next)), text};
    }
    ARRAY_FREE(export.built);
    ARRAY_FREE(export.regions);
}
