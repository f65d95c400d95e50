/* properties.c - entity.name and the like. Each gets the entity's id as the first argument. */
#include "api.h"

#include "game/account.h"
#include "game/dynamic.h"

static void push_field(lua_State *L, Entity *entity, Field field)
{
    script_push_value(L, entity_field(entity, field));
}

static void push_flag(lua_State *L, Entity *entity, Field field)
{
    lua_pushboolean(L, is_true(entity_field(entity, field)));
}

static void push_list(lua_State *L, Entity *entity, Field field)
{
    uint32_t held = vm_of(L)->held.count;
    script_push_table(L, as_table(script_hold(L, entity_resolve(entity, value_integer(field)))));
    vm_release(vm_of(L), held);
}

static void push_spawn_list(lua_State *L, Value spawns)
{
    luaL_checkstack(L, 4, NULL);
    script_charge(L, 10 * (int64_t)as_table(spawns)->count);
    lua_newtable(L);
    EACH (pair, *as_table(spawns)) {
        Value spawn = pair->value, respawn = table_at(spawn, SPAWN_RESPAWN);
        int64_t quantity = as_integer(table_at(spawn, SPAWN_QUANTITY));
        lua_newtable(L);
        script_push_value(L, table_at(spawn, SPAWN_TEMPLATE));
        lua_setfield(L, -2, "template");
        script_push_value(L, table_at(spawn, SPAWN_ID));
        lua_setfield(L, -2, "id");
        lua_pushinteger(L, quantity ? quantity : 1);
        lua_setfield(L, -2, "quantity");
        script_push_value(L, table_at(spawn, SPAWN_ATTRIBUTES));
        lua_setfield(L, -2, "attributes");
        push_spawn_list(L, table_at(spawn, SPAWN_SPAWNS));
        lua_setfield(L, -2, "spawns");
        if (respawn.type != VALUE_NIL) {
            api_push_seconds(L, as_integer(respawn));
            lua_setfield(L, -2, "respawn");
        }
        lua_rawseti(L, -2, as_integer(pair->key));
    }
}

static void push_spawns(lua_State *L, Entity *entity, Field field)
{
    push_spawn_list(L, entity_field(entity, field));
}

/* The rest have no use for the field. */
#define GETTER(name)                                                                               \
    static void name(lua_State *L, Entity *entity, Field field __attribute__((unused)))

GETTER(push_exists)
{
    lua_pushboolean(L, entity != NULL);
}

GETTER(push_kind)
{
    (void)entity;
    lua_pushstring(L, kind_name(id_kind(script_check_id(L, 1))));
}

GETTER(push_id)
{
    (void)entity;
    lua_pushinteger(L, (lua_Integer)id_serial(script_check_id(L, 1)));
}

GETTER(push_key)
{
    const char *unwritten = record_key(L, script_check_id(L, 1));
    lua_pushstring(L, unwritten ? unwritten : entity_key(entity));
}

GETTER(push_name)
{
    const char *unwritten = entity_exists(entity) ? NULL : record_key(L, script_check_id(L, 1));
    lua_pushstring(L, unwritten ? unwritten : entity_name(entity));
}

GETTER(push_quantity)
{
    lua_pushinteger(L, entity ? entity_quantity(entity) : 0);
}

GETTER(push_online)
{
    lua_pushboolean(L, entity && entity->session);
}

GETTER(push_level)
{
    const Entity *account = entity ? account_of(script_game(L)->world, entity) : NULL;
    lua_pushstring(L, level_name(account_level(account)));
}

GETTER(push_account_id)
{
    api_push_account_id(L, entity ? account_of(script_game(L)->world, entity) : NULL);
}

/* Where it is depends on each of its holders, so a window must watch them all. */
static void note_holders(lua_State *L, const Entity *entity)
{
    for (; entity && vm_of(L)->reads; entity = entity->place)
        script_find(L, entity->id);
}

GETTER(push_room)
{
    note_holders(L, entity);
    script_push_entity(L, entity && entity_is_dormant(entity) ? NULL : entity_room(entity));
}

GETTER(push_region)
{
    note_holders(L, entity);
    script_push_entity(L, entity_region(script_game(L)->world, entity));
}

GETTER(push_outside)
{
    note_holders(L, entity);
    script_push_entity(L, inside_owner(script_game(L)->world, entity));
}

static void push_members(lua_State *L, const EntityList *members)
{
    int count = 0;
    lua_createtable(L, (int)members->count, 0);
    if (members->count > 16)
        script_charge(L, 4 * (int64_t)members->count);
    EACH (member, *members) {
        if (!entity_is_dormant(*member)) {
            script_push_entity(L, *member);
            lua_rawseti(L, -2, ++count);
        }
    }
}

static bool is_kind(const Entity *entity, Kind kind)
{
    return entity && entity_kind(entity) == kind;
}

GETTER(push_items)
{
    push_members(L, entity_items(entity));
}

GETTER(push_item_count)
{
    lua_pushinteger(L, entity_items(entity)->count);
}

GETTER(push_characters)
{
    push_members(L, entity_characters(entity));
}

GETTER(push_rooms)
{
    World *world = script_game(L)->world;
    push_members(L, is_kind(entity, KIND_REGION) ? region_rooms(world, entity) : &(EntityList){0});
}

GETTER(push_portals)
{
    World *world = script_game(L)->world;
    push_members(L,
                 is_kind(entity, KIND_REGION) ? region_portals(world, entity) : &(EntityList){0});
}

void api_push_exit(lua_State *L, const Entity *from, Exit exit)
{
    script_charge(L, 10);
    lua_createtable(L, 0, 4);
    lua_pushstring(L, exit.direction);
    lua_setfield(L, -2, "direction");
    script_push_entity(L, exit.portal);
    lua_setfield(L, -2, "portal");
    script_push_entity(L, from);
    lua_setfield(L, -2, "from");
    script_push_entity(L, exit.to);
    lua_setfield(L, -2, "to");
}

GETTER(push_exits)
{
    World *world = script_game(L)->world;
    int count = 0;
    lua_newtable(L);
    if (is_kind(entity, KIND_ROOM)) {
        const ExitList *exits = room_exits(world, entity);
        EACH (exit, *exits) {
            api_push_exit(L, entity, *exit);
            lua_rawseti(L, -2, ++count);
        }
        return;
    }
    Value paths = entity_field(entity, FIELD_PATHS);
    for (Path path = {0}; path_next(paths, &path);) {
        Entity *from = world_find(world, path.from);
        Entity *to = world_find(world, path.to);
        if (from && to && !entity_is_dormant(from) && !entity_is_dormant(to)) {
            api_push_exit(L, from, (Exit){path.direction, entity, to});
            lua_rawseti(L, -2, ++count);
        }
    }
}

GETTER(push_attributes)
{
    uint32_t held = vm_of(L)->held.count;
    script_push_value(L, script_hold(L, entity_attributes(entity)));
    vm_release(vm_of(L), held);
}

const Property script_properties[] = {
    {"exists", "boolean", "False once it has been destroyed", push_exists},
    {"kind", "Kind", "What sort of entity it is", push_kind},
    {"id", "integer",
     "A number that no other entity will ever have; useful as a key in an attribute's table",
     push_id},
    {"key", "string?", "Such as \"town/square\" or \"lantern\"; characters and items have none",
     push_key, FIELD_KEY},
    {"name", "string", "Its name. A script cannot change a player's name", push_name, FIELD_NAME,
     true},
    {"plural", "string?", "The name of several, such as \"lanterns\"", push_field, FIELD_PLURAL,
     true},
    {"description", "string?", "What `look` shows", push_field, FIELD_DESCRIPTION, true},
    {"room_line", "string?", "The line that shows it in a room", push_field, FIELD_ROOM_LINE, true},
    {"keywords", "string[]", "More words that players can use for it", push_list, FIELD_KEYWORDS,
     true},
    {"template", "Entity?",
     "The template that it was made from; for a template, the one that it extends", push_field,
     FIELD_TEMPLATE},
    {"quantity", "integer", "The size of a stack; 1 for anything else", push_quantity},
    {"stackable", "boolean", "Whether items of its template form stacks", push_flag,
     FIELD_STACKABLE},
    {"is_player", "boolean", "Whether it is a player's character", push_flag, FIELD_ACCOUNT},
    {"online", "boolean", "Whether it is being played now", push_online},
    {"level", "Level", "Its account's level; \"player\" for an NPC. Test it with `has_level`",
     push_level},
    {"account_id", "integer?",
     "The same for all of one account's characters, past and present; nil for an NPC",
     push_account_id},
    {"holder", "Entity?", "The room, character or item that it is directly in", push_field,
     FIELD_PLACE},
    {"room", "Entity?",
     "The room that it is in, even inside a bag; for a room, itself; nil while offline or dormant",
     push_room},
    {"region", "Entity?", "The region that it is in; for a region, itself", push_region},
    {"items", "Entity[]", "The items directly in it, oldest first", push_items},
    {"item_count", "integer", "How many items and stacks are directly in it", push_item_count},
    {"characters", "Entity[]", "The characters in a room", push_characters},
    {"exits", "Exit[]", "A room's exits, or a portal's paths", push_exits},
    {"rooms", "Entity[]", "A region's rooms", push_rooms},
    {"portals", "Entity[]", "A region's portals", push_portals},
    {"dynamic", "boolean", "Whether it is a room, portal or region that a script made", push_flag,
     FIELD_DYNAMIC},
    {"inside", "Entity?", "The region that is the inside of this item or character", push_field,
     FIELD_INSIDE},
    {"outside", "Entity?", "The item or character whose inside it is, or is in", push_outside},
    {"logics", "string[]", "The names of its logics", push_list, FIELD_LOGICS},
    {"commands", "string[]", "The names of the commands that it grants", push_list, FIELD_COMMANDS},
    {"attributes", "table<string, any>", "A copy of all its attributes", push_attributes},
    {"spawns", "Spawn[]",
     "For a room, its spawns; for a template, the items that each instance starts with",
     push_spawns, FIELD_SPAWNS},
    {0},
};

Entity *api_check_changeable(lua_State *L)
{
    Kind kind = id_kind(script_check_id(L, 1));
    if (!kind_has_logics(kind) && kind != KIND_RECORD)
        luaL_error(L, "scripts cannot change any %s", kind_name(kind));
    record_make(L, script_check_id(L, 1));
    return script_check_entity(L, 1);
}

int property_assign(lua_State *L)
{
    const char *name = luaL_checkstring(L, 2);
    const Property *property = script_properties;
    while (property->name && strcmp(property->name, name) != 0)
        property++;
    if (!property->name)
        return luaL_error(L, "entities have no \"%s\"; for an attribute, use :set(\"%s\", value)",
                          name, name);
    Entity *entity = api_check_changeable(L);
    if (!property->is_assignable || (property->field == FIELD_NAME && entity_is_player(entity)))
        return luaL_error(L, "this entity's \"%s\" cannot be assigned", name);

    uint32_t held = vm_of(L)->held.count;
    Value value = script_check_value(L, 3), key = value_integer(property->field);
    bool wants_list = property->field == FIELD_KEYWORDS;
    if (value.type == VALUE_NIL)
        value = entity_default(entity, key);
    else if (wants_list ? !is_list_of_texts(value) : value.type != VALUE_TEXT)
        return luaL_error(L, "\"%s\" must be %s", name, wants_list ? "a list of texts" : "a text");
    if (entity)
        entity_change(script_game(L)->world, entity, key, value_retain(value));
    vm_release(vm_of(L), held);
    return 0;
}

int property_tostring(lua_State *L)
{
    Buffer *text = script_scratch(L);
    const Entity *entity = script_check_entity(L, 1);
    if (entity)
        entity_describe(text, entity);
    else
        buffer_printf(text, "%s (gone)", kind_name(id_kind(script_check_id(L, 1))));
    return script_push_buffer(L, text);
}
