/* seal.c - tables that all scripts share, and none may change.
 *
 * A sealed table is emptied in place, and its metatable leads to a table of its contents that no
 * script can reach. So whatever held it while the files were loading holds it still, and reading
 * a field runs no function.
 *
 * The table itself must stay empty, since Lua calls __newindex only for a key that is absent. That
 * is why rawset and setmetatable refuse it. C code that reads a script's table raw must call
 * script_unseal first, or it will find nothing there.
 */
#include "vm.h"

#include <assert.h>

static int refuse_change(lua_State *L)
{
    return luaL_error(L, "all scripts share this table, so none may change it; keep state in an "
                         "attribute, or change a copy");
}

bool seal_is_on(lua_State *L, int index)
{
    if (!lua_istable(L, index) || luaL_getmetafield(L, index, "__newindex") == LUA_TNIL)
        return false;
    bool is_sealed = lua_tocfunction(L, -1) == refuse_change;
    lua_pop(L, 1);
    return is_sealed;
}

void seal_refuse(lua_State *L, int index)
{
    if (seal_is_on(L, index))
        refuse_change(L);
}

void script_unseal(lua_State *L, int index)
{
    if (!seal_is_on(L, index))
        return;
    index = lua_absindex(L, index);
    luaL_getmetafield(L, index, "__index");
    lua_replace(L, index);
}

static int raw_length(lua_State *L)
{
    luaL_argexpected(L, lua_istable(L, 1) || lua_type(L, 1) == LUA_TSTRING, 1, "table or string");
    script_unseal(L, 1);
    lua_pushinteger(L, (lua_Integer)lua_rawlen(L, 1));
    return 1;
}

static int next_pair(lua_State *L)
{
    luaL_checktype(L, 1, LUA_TTABLE);
    script_unseal(L, 1);
    lua_settop(L, 2);
    if (lua_next(L, 1))
        return 2;
    lua_pushnil(L);
    return 1;
}

static int all_pairs(lua_State *L)
{
    lua_pushcfunction(L, next_pair);
    lua_pushvalue(L, 1);
    return 2;
}

static int raw_get(lua_State *L)
{
    luaL_checktype(L, 1, LUA_TTABLE);
    script_unseal(L, 1);
    lua_settop(L, 2);
    lua_rawget(L, 1);
    return 1;
}

static int raw_set(lua_State *L)
{
    luaL_checktype(L, 1, LUA_TTABLE);
    luaL_checkany(L, 3);
    seal_refuse(L, 1);
    lua_settop(L, 3);
    lua_rawset(L, 1);
    return 1;
}

void seal_open(lua_State *L)
{
    lua_register(L, "next", next_pair);
    lua_register(L, "rawget", raw_get);
    lua_register(L, "rawlen", raw_length);
    lua_register(L, "rawset", raw_set);
}

/* Pops a table, and adds those in it to the list at `waiting`. One with a metatable is an object,
 * which a world has put there, or is sealed already. */
static void seal_one(lua_State *L, int waiting)
{
    static const luaL_Reg metamethods[] = {
        {"__newindex", refuse_change}, {"__len", raw_length}, {"__pairs", all_pairs}, {0}};
    int table = lua_gettop(L), contents = table + 2, key = table + 3;
    if (!lua_getmetatable(L, table)) {
        lua_createtable(L, 0, COUNT(metamethods));
        lua_createtable(L, (int)lua_rawlen(L, table), 0);
        for (lua_pushnil(L); lua_next(L, table);) {
            if (lua_istable(L, -1)) {
                lua_pushvalue(L, -1);
                lua_rawseti(L, waiting, (lua_Integer)lua_rawlen(L, waiting) + 1);
            }
            lua_pushvalue(L, key);
            lua_insert(L, -2);
            lua_rawset(L, contents);
            lua_pushvalue(L, key);
            lua_pushnil(L);
            lua_rawset(L, table);
        }
        lua_setfield(L, -2, "__index");
        luaL_setfuncs(L, metamethods, 0);
        lua_setmetatable(L, table);
        assert(seal_is_on(L, table) && !lua_rawlen(L, table));
    }
    lua_settop(L, table - 1);
}

void seal(lua_State *L)
{
    if (!lua_istable(L, -1))
        return;
    luaL_checkstack(L, LUA_MINSTACK, NULL);
    lua_newtable(L);
    int waiting = lua_gettop(L);
    lua_pushvalue(L, -2);
    for (lua_Integer next = 1; lua_istable(L, -1); lua_rawgeti(L, waiting, next++))
        seal_one(L, waiting);
    lua_pop(L, 2);
}
