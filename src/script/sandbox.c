/* sandbox.c - the standard library, less what reaches outside or could run unseen by the budget.
 *
 * The budget counts Lua's instructions with a hook, which does not run while C does. So each
 * standard function is one of three kinds: it is quick whatever it is given, or it is removed, or a
 * guard first charges for the work that it will do. The table `changes` lists the last two kinds;
 * control.c, patterns.c and seal.c replace some more.
 *
 * Three things must stay true:
 * - No script runs code that the hook cannot see. That rules out `load`, __gc and __mode.
 * - A guard and the function behind it see the same arguments. That rules out __len.
 * - No file can change what another file sees. The libraries are sealed once they are whole, and
 *   each file has a table of globals of its own.
 */
#include "vm.h"

#include <assert.h>
#include <lualib.h>

static const char FILE_GLOBALS[] = "mudlark.globals";

/* Each guard has the function that it stands before as its upvalue. That function runs in the
 * guard's own frame, so it must have no upvalues of its own. */
static int call_guarded(lua_State *L)
{
    return lua_tocfunction(L, lua_upvalueindex(1))(L);
}

static void charge_range(lua_State *L, lua_Integer first, lua_Integer last)
{
    lua_Unsigned count = (lua_Unsigned)last - (lua_Unsigned)first;
    if (last > first)
        script_charge(L, count > INT32_MAX ? INT32_MAX : (int64_t)count);
}

/* __len could give the guard one length and the function another. */
static lua_Integer check_list(lua_State *L)
{
    luaL_checktype(L, 1, LUA_TTABLE);
    if (luaL_getmetafield(L, 1, "__len") != LUA_TNIL) {
        seal_refuse(L, 1);
        luaL_argerror(L, 1, "a table with __len");
    }
    return (lua_Integer)lua_rawlen(L, 1);
}

static int guard_insert(lua_State *L)
{
    lua_Integer length = check_list(L);
    if (lua_gettop(L) > 2)
        charge_range(L, luaL_checkinteger(L, 2), length);
    return call_guarded(L);
}

static int guard_remove(lua_State *L)
{
    lua_Integer length = check_list(L);
    charge_range(L, luaL_optinteger(L, 2, length), length);
    return call_guarded(L);
}

static int guard_move(lua_State *L)
{
    charge_range(L, luaL_checkinteger(L, 2), luaL_checkinteger(L, 3));
    return call_guarded(L);
}

static int guard_concat(lua_State *L)
{
    script_unseal(L, 1);
    charge_range(L, luaL_optinteger(L, 3, 1), luaL_optinteger(L, 4, check_list(L)));
    return call_guarded(L);
}

static int guard_unpack(lua_State *L)
{
    script_unseal(L, 1);
    charge_range(L, luaL_optinteger(L, 2, 1), luaL_optinteger(L, 3, check_list(L)));
    return call_guarded(L);
}

static int compare_for_sort(lua_State *L)
{
    script_charge(L, 4);
    if (lua_isnil(L, lua_upvalueindex(1))) {
        lua_pushboolean(L, lua_compare(L, 1, 2, LUA_OPLT));
    } else {
        lua_pushvalue(L, lua_upvalueindex(1));
        lua_insert(L, 1);
        lua_call(L, 2, 1);
    }
    return 1;
}

static int guard_sort(lua_State *L)
{
    lua_settop(L, 2);
    lua_pushcclosure(L, compare_for_sort, 1);
    return call_guarded(L);
}

static int guard_rep(lua_State *L)
{
    size_t length, separator;
    luaL_checklstring(L, 1, &length);
    lua_Integer count = luaL_checkinteger(L, 2);
    luaL_optlstring(L, 3, "", &separator);
    if (count > MAX_STRING || (count > 0 && count * (length + separator) > MAX_STRING + separator))
        return luaL_error(L, "string.rep would make a string longer than 1 MiB");
    script_charge(L, count / 2);
    return call_guarded(L);
}

/* For functions whose work grows with their first argument. */
static int guard_scan(lua_State *L)
{
    if (lua_type(L, 1) == LUA_TSTRING && lua_rawlen(L, 1) > 256)
        script_charge(L, (int64_t)lua_rawlen(L, 1) / 64);
    return call_guarded(L);
}

/* Under this key, the copy of a metatable keeps the table that the script gave. */
static const char ORIGINAL;

/* For `setmetatable(object, class)` followed by `class.__index = class`. */
static int index_set_later(lua_State *L)
{
    lua_getmetatable(L, 1);
    lua_rawgetp(L, -1, &ORIGINAL);
    script_unseal(L, -1);
    lua_pushliteral(L, "__index");
    int type = lua_rawget(L, -2);
    if (type == LUA_TFUNCTION) {
        lua_insert(L, 1);
        lua_settop(L, 3);
        lua_call(L, 2, 1);
    } else if (type != LUA_TNIL) {
        lua_pushvalue(L, 2);
        lua_gettable(L, -2);
    }
    return 1;
}

/* Finalisers, and the clearing of weak tables, run where the hook does not. The collector reads
 * __mode afresh each time, so it is given a copy of the metamethods that no script can reach. */
static int guard_setmetatable(lua_State *L)
{
    enum { GIVEN = 2, COPY, FIELDS, NAME };
    seal_refuse(L, 1);
    if (!lua_istable(L, GIVEN))
        return call_guarded(L);
    lua_settop(L, GIVEN);
    lua_createtable(L, 0, 2);
    lua_pushcfunction(L, index_set_later);
    lua_setfield(L, COPY, "__index");
    lua_pushvalue(L, GIVEN);
    script_unseal(L, FIELDS);
    for (lua_pushnil(L); lua_next(L, FIELDS); lua_settop(L, NAME)) {
        const char *name = lua_type(L, NAME) == LUA_TSTRING ? lua_tostring(L, NAME) : "";
        script_charge(L, 1);
        if (name[0] != '_')
            continue;
        if (!strcmp(name, "__gc") || !strcmp(name, "__mode"))
            return luaL_error(L, "scripts may not use %s", name);
        lua_pushvalue(L, NAME);
        lua_insert(L, -2);
        lua_rawset(L, COPY);
    }
    lua_settop(L, COPY);
    lua_insert(L, 2);
    lua_rawsetp(L, 2, &ORIGINAL);
    return call_guarded(L);
}

static int guard_getmetatable(lua_State *L)
{
    if (seal_is_on(L, 1)) {
        lua_pushnil(L);
        return 1;
    }
    call_guarded(L);
    if (lua_istable(L, -1) && lua_rawgetp(L, -1, &ORIGINAL) == LUA_TNIL)
        lua_pop(L, 1);
    return 1;
}

static int seeded_random(lua_State *L)
{
    Game *game = script_game(L);
    if (!game)
        return luaL_error(L, "math.random needs the world, so call it from a handler or a command");
    if (lua_isnone(L, 1)) {
        lua_pushnumber(L, (double)(random_bits(&game->random) >> 11) * 0x1p-53);
        return 1;
    }
    int last = lua_isnone(L, 2) ? 1 : 2;
    lua_Integer low = last == 2 ? luaL_checkinteger(L, 1) : 1, high = luaL_checkinteger(L, last);
    luaL_argcheck(L, low <= high, last, "interval is empty");
    uint64_t count = (uint64_t)high - (uint64_t)low + 1;
    uint64_t drawn = count ? random_below(&game->random, count) : random_bits(&game->random);
    drawn += (uint64_t)low;
    lua_pushinteger(L, (lua_Integer)drawn);
    return 1;
}

static const struct {
    const char *library, *name;
    lua_CFunction guard; /* NULL removes the function */
} changes[] = {
    {"_G", "collectgarbage"},
    {"_G", "dofile"},
    {"_G", "getmetatable", guard_getmetatable},
    {"_G", "load"},
    {"_G", "loadfile"},
    {"_G", "warn"},
    {"_G", "setmetatable", guard_setmetatable},
    {"_G", "tonumber", guard_scan},
    {"math", "random", seeded_random},
    {"math", "randomseed"},
    {"string", "dump"},
    {"string", "pack"},
    {"string", "packsize"},
    {"string", "unpack"},
    {"string", "byte", guard_scan},
    {"string", "format", guard_scan},
    {"string", "lower", guard_scan},
    {"string", "rep", guard_rep},
    {"string", "reverse", guard_scan},
    {"string", "upper", guard_scan},
    {"table", "concat", guard_concat},
    {"table", "insert", guard_insert},
    {"table", "move", guard_move},
    {"table", "remove", guard_remove},
    {"table", "sort", guard_sort},
    {"table", "unpack", guard_unpack},
    {"utf8", "codepoint", guard_scan},
    {"utf8", "len", guard_scan},
    {"utf8", "offset", guard_scan},
};

void sandbox_open(lua_State *L)
{
    static const luaL_Reg libraries[] = {
        {"_G", luaopen_base},       {"coroutine", luaopen_coroutine}, {"math", luaopen_math},
        {"string", luaopen_string}, {"table", luaopen_table},         {"utf8", luaopen_utf8},
    };
    for (size_t i = 0; i < COUNT(libraries); i++) {
        luaL_requiref(L, libraries[i].name, libraries[i].func, true);
        lua_pop(L, 1);
    }
    for (size_t i = 0; i < COUNT(changes); i++) {
        lua_getglobal(L, changes[i].library);
        if (changes[i].guard) {
            lua_getfield(L, -1, changes[i].name);
            assert(lua_iscfunction(L, -1));
            lua_pushcclosure(L, changes[i].guard, 1);
        } else {
            lua_pushnil(L);
        }
        lua_setfield(L, -2, changes[i].name);
        lua_pop(L, 1);
    }
}

static void hide_metatable(lua_State *L)
{
    lua_pushboolean(L, false);
    lua_setfield(L, -2, "__metatable");
}

void sandbox_seal(lua_State *L)
{
    lua_pushnil(L);
    lua_setglobal(L, "_G");
    lua_pushglobaltable(L);
    for (lua_pushnil(L); lua_next(L, -2); lua_pop(L, 1))
        seal(L);

    lua_pushliteral(L, "");
    lua_getmetatable(L, -1);
    lua_getglobal(L, "string");
    script_unseal(L, -1);
    lua_setfield(L, -2, "__index");
    hide_metatable(L);
    lua_pop(L, 2);

    /* The metatable of each file's globals leads to these. */
    lua_createtable(L, 0, 3);
    lua_insert(L, -2);
    lua_setfield(L, -2, "__index");
    hide_metatable(L);
    lua_setfield(L, LUA_REGISTRYINDEX, FILE_GLOBALS);
}

void sandbox_push_globals(lua_State *L)
{
    lua_newtable(L);
    lua_pushvalue(L, -1);
    lua_setfield(L, -2, "_G");
    luaL_setmetatable(L, FILE_GLOBALS);
}
