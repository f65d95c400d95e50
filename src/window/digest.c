/* digest.c - hashes of what a control stands for. */
#include "widget.h"

#include "base/text.h"

/* A handler's own variables, what those hold, and what that holds. Going further would take in
 * every module that the handler can reach. */
enum { HANDLER_DEPTH = 3 };

uint64_t digest_mix(uint64_t digest, uint64_t more)
{
    uint64_t mixed = (digest ^ digest >> 29) * UINT64_C(0x9E3779B97F4A7C15) + more;
    mixed = (mixed ^ mixed >> 32) * UINT64_C(0xBF58476D1CE4E5B9);
    mixed ^= mixed >> 31;
    return mixed ? mixed : 1;
}

static uint64_t bits_of(double number)
{
    uint64_t bits;
    memcpy(&bits, &number, sizeof bits);
    return bits;
}

uint64_t digest_value(Value value)
{
    uint64_t digest = value.type;
    switch (value.type) {
    case VALUE_BOOLEAN:
        return digest_mix(digest, value.boolean);
    case VALUE_INTEGER:
        return digest_mix(digest, value.integer);
    case VALUE_NUMBER:
        return digest_mix(digest, bits_of(value.number));
    case VALUE_TEXT:
        return text_hash(as_text(value));
    case VALUE_ENTITY:
        return digest_mix(digest, value.entity);
    case VALUE_TABLE:
        EACH (pair, *value.table)
            digest =
                digest_mix(digest_mix(digest, digest_value(pair->key)), digest_value(pair->value));
        return digest;
    default:
        return digest;
    }
}

static uint64_t digest_at(lua_State *L, const TreeReader *reader, int index, int depth);

/* A sum, since a table's order is not fixed. */
static uint64_t digest_table(lua_State *L, const TreeReader *reader, int index, int depth)
{
    uint64_t sum = 0;
    lua_pushvalue(L, index);
    script_unseal(L, -1);
    for (lua_pushnil(L); lua_next(L, -2); lua_pop(L, 1))
        sum += digest_mix(digest_at(L, reader, -2, 0), digest_at(L, reader, -1, depth - 1));
    lua_pop(L, 1);
    return sum;
}

static uint64_t digest_function(lua_State *L, const TreeReader *reader, int index, int depth)
{
    lua_Debug where;
    lua_pushvalue(L, index);
    lua_getinfo(L, ">S", &where);
    uint64_t digest = digest_mix(text_hash(where.short_src), where.linedefined);
    const char *name;
    for (int i = 1; (name = lua_getupvalue(L, index, i)); i++, lua_pop(L, 1))
        if (strcmp(name, "_ENV") != 0)
            digest = digest_mix(digest, digest_at(L, reader, -1, depth - 1));
    return digest;
}

static uint64_t digest_at(lua_State *L, const TreeReader *reader, int index, int depth)
{
    index = lua_absindex(L, index);
    int type = lua_type(L, index);
    script_charge(L, 2);
    if (type == LUA_TSTRING) {
        script_charge(L, (int64_t)lua_rawlen(L, index) / 64);
        return text_hash(lua_tostring(L, index));
    }
    if (type == LUA_TNUMBER)
        return digest_mix(type, lua_isinteger(L, index) ? (uint64_t)lua_tointeger(L, index)
                                                        : bits_of(lua_tonumber(L, index)));
    if (type == LUA_TLIGHTUSERDATA)
        return digest_mix(type, (uintptr_t)lua_touserdata(L, index));
    /* Only the player changes the window's state, and their replies come in order. */
    if ((type != LUA_TTABLE && type != LUA_TFUNCTION) || !depth ||
        lua_rawequal(L, index, reader->state_table))
        return digest_mix(type, lua_toboolean(L, index));

    /* Every button of a long list may have captured the same list. */
    uint64_t place = digest_mix((uintptr_t)lua_topointer(L, index), depth);
    uint64_t digest = (uintptr_t)map_get(reader->digests, place);
    if (!digest) {
        luaL_checkstack(L, 6, NULL);
        digest = digest_mix(type, type == LUA_TTABLE ? digest_table(L, reader, index, depth)
                                                     : digest_function(L, reader, index, depth));
        map_put(reader->digests, place, (void *)digest); // NOLINT(performance-no-int-to-ptr)
    }
    return digest;
}

uint64_t digest_handler(lua_State *L, const TreeReader *reader)
{
    return digest_at(L, reader, -1, HANDLER_DEPTH);
}
