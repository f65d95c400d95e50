/* records.c - what world.record gives. To a script, a record is always there. The world has it only
 * once it is changed or referred to, so reading one writes nothing, and no rollback can take it
 * from a script that holds it. */
#include "vm.h"

/* A table in the registry: the key of each record that has been asked for. */
static const char KEYS[] = "mudlark.records";

void record_push(lua_State *L, const char *key)
{
    luaL_getsubtable(L, LUA_REGISTRYINDEX, KEYS);
    lua_pushstring(L, key);
    EntityId id = id_from_key(KIND_RECORD, key);
    lua_rawseti(L, -2, (lua_Integer)id);
    lua_pop(L, 1);
    script_push_value(L, value_entity(id));
}

const char *record_key(lua_State *L, EntityId id)
{
    if (id_kind(id) != KIND_RECORD || !lua_checkstack(L, 2))
        return NULL;
    int top = lua_gettop(L);
    bool is_known = lua_getfield(L, LUA_REGISTRYINDEX, KEYS) == LUA_TTABLE &&
                    lua_rawgeti(L, -1, (lua_Integer)id) == LUA_TSTRING;
    const char *key = is_known ? lua_tostring(L, -1) : NULL;
    lua_settop(L, top);
    return key;
}

void record_make(lua_State *L, EntityId id)
{
    const char *key = record_key(L, id);
    if (key)
        entity_keyed(script_game(L)->world, KIND_RECORD, key);
}
