/* dice.c - chance, from the game's seed. */
#include "api.h"

#include "base/text.h"

enum { MAX_DICE = 10000, MAX_NUMBER = 1000000000 };

/* Returns -1 if there is none, or it is too large. */
static int64_t read_number(const char **text)
{
    if (**text < '0' || **text > '9')
        return -1;
    char *end;
    long long number = strtoll(*text, &end, 10);
    *text = end;
    return number <= MAX_NUMBER ? number : -1;
}

/* "3", "d6" or "2d6". Returns -1 for anything else. */
static int64_t roll_term(lua_State *L, const char **text)
{
    int64_t count = **text == 'd' || **text == 'D' ? 1 : read_number(text);
    if (count < 0 || (**text != 'd' && **text != 'D'))
        return count;
    ++*text;
    int64_t sides = read_number(text), sum = count;
    if (sides < 1 || count > MAX_DICE)
        return -1;
    script_charge(L, count);
    while (count--)
        sum += (int64_t)random_below(&script_game(L)->random, sides);
    return sum;
}

static int roll(lua_State *L)
{
    if (lua_type(L, 1) == LUA_TNUMBER) {
        lua_settop(L, 1);
        return 1;
    }
    const char *dice = script_check_text(L, 1), *text = text_skip(dice);
    int64_t total = 0;
    for (bool is_first = true; is_first || *text; is_first = false) {
        bool is_negative = *text == '-', has_sign = is_negative || *text == '+';
        text = text_skip(text + has_sign);
        int64_t term = has_sign || is_first ? roll_term(L, &text) : -1;
        if (term < 0)
            return luaL_error(L, "\"%s\" is not a roll of up to %d dice, such as \"2d6+1\"", dice,
                              MAX_DICE);
        total += is_negative ? -term : term;
        text = text_skip(text);
    }
    lua_pushinteger(L, total);
    return 1;
}

static int pick(lua_State *L)
{
    luaL_checktype(L, 1, LUA_TTABLE);
    lua_Unsigned count = lua_rawlen(L, 1);
    if (count)
        lua_rawgeti(L, 1, 1 + (lua_Integer)random_below(&script_game(L)->random, count));
    else
        lua_pushnil(L);
    return 1;
}

const Binding world_dice_bindings[] = {
    {"roll", "dice string|integer", "integer",
     "Rolls \"2d6+1\", \"d20\" or \"1d4+1d6-2\"; a number is itself. `math.random` uses the same "
     "seeded dice.",
     roll},
    {"pick", "list any[]", "any", "One of a list at random, or nil if it is empty.", pick},
    {0},
};
