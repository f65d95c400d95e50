/* dice.c - chance, from the game's seed. */
#include "api.h"

#include "base/dice.h"

static int roll(lua_State *L)
{
    if (lua_type(L, 1) == LUA_TNUMBER) {
        lua_settop(L, 1);
        return 1;
    }
    const char *dice = script_check_text(L, 1);
    int64_t count = dice_count(dice);
    if (count < 0)
        return luaL_error(L, "\"%s\" is not a roll of up to %d dice, such as \"2d6+1\"", dice,
                          MAX_DICE);
    script_charge(L, count);
    lua_pushinteger(L, dice_roll(dice, &script_game(L)->random));
    return 1;
}

static int pick(lua_State *L)
{
    luaL_checktype(L, 1, LUA_TTABLE);
    script_unseal(L, 1);
    lua_Unsigned count = lua_rawlen(L, 1);
    if (count)
        lua_rawgeti(L, 1, 1 + (lua_Integer)random_below(&script_game(L)->random, count));
    else
        lua_pushnil(L);
    return 1;
}

const Binding world_dice_bindings[] = {
    {"roll", "dice string|integer", "integer",
     "Rolls dice such as \"2d6+1\", \"d20\" or \"1d4+1d6-2\". A number is returned as it is. It "
     "uses the same random seed as `math.random`.",
     roll},
    {"pick", "list any[]", "any",
     "Returns a random member of the list, or nil if the list is empty.", pick},
    {0},
};
