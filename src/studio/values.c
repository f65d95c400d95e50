/* values.c - the world's things and values, as the page knows them. */
#include "base/styled.h"
#include "base/text.h"
#include "content/edits.h"
#include "studio/world.h"
#include "world/json.h"

Kind studio_kind(const char *name)
{
    for (Kind kind = KIND_ROOM; name && kind <= KIND_ITEM_TEMPLATE; kind++)
        if (!strcmp(kind_name(kind), name))
            return kind;
    return KIND_NONE;
}

Entity *studio_find(StudioCall *call, Kind kind, const char *key)
{
    Entity *found = kind && key ? world_find_key(call->game->world, kind, key) : NULL;
    if (design_exists(found))
        return found;
    studio_refuse(call, 404, "There is no %s \"%.100s\".", kind ? kind_name(kind) : "such thing as",
                  key ? key : "");
    return NULL;
}

void studio_put_thing(Buffer *out, const Entity *entity)
{
    studio_put_text(out, "kind", kind_name(entity_kind(entity)));
    studio_put_text(out, "key", entity_key(entity));
    studio_put_text(out, "name", entity_name(entity));
}

static void add_markup(Buffer *out, const char *styled)
{
    Buffer markup = {0};
    styled_to_markup(&markup, styled);
    json_put_text(out, buffer_text(&markup), markup.length);
    buffer_free(&markup);
}

static void add_key(Buffer *out, EntityId id, const void *world)
{
    const Entity *entity = world_find(world, id);
    if (entity && entity_key(entity))
        json_put_plain(out, entity_key(entity));
    else
        buffer_add_text(out, "null");
}

void studio_add_value(Buffer *out, const World *world, Value value)
{
    value_put_json(out, value, &(JsonForm){add_markup, add_key, world, 15});
}

void studio_add_spawns(Buffer *out, const World *world, Value spawns)
{
    buffer_add_byte(out, '[');
    EACH (each, *as_table(spawns)) {
        Value spawn = each->value, template = table_at(spawn, SPAWN_TEMPLATE);
        int64_t respawn = as_integer(table_at(spawn, SPAWN_RESPAWN));
        studio_open(out, NULL, '{');
        json_put_name(out, id_kind(template.entity) == KIND_ITEM_TEMPLATE ? "item" : "character");
        studio_add_value(out, world, template);
        studio_put_text(out, "id", as_text(table_at(spawn, SPAWN_ID)));
        if (is_true(table_at(spawn, SPAWN_QUANTITY)))
            studio_put_integer(out, "quantity", as_integer(table_at(spawn, SPAWN_QUANTITY)));
        if (respawn)
            studio_put_text(out, "respawn", DURATION(respawn));
        if (as_table(table_at(spawn, SPAWN_ATTRIBUTES))->count) {
            json_put_name(out, "attributes");
            studio_add_value(out, world, table_at(spawn, SPAWN_ATTRIBUTES));
        }
        if (as_table(table_at(spawn, SPAWN_SPAWNS))->count) {
            json_put_name(out, "spawns");
            studio_add_spawns(out, world, table_at(spawn, SPAWN_SPAWNS));
        }
        buffer_add_byte(out, '}');
    }
    buffer_add_byte(out, ']');
}

int64_t studio_version(const Entity *entity, Value key)
{
    return edit_fingerprint(design_get(entity, key));
}
