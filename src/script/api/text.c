/* text.c - messages, markup and case. */
#include "api.h"

#include "base/styled.h"
#include "base/text.h"
#include "game/sight.h"

enum { MAX_ARGUMENTS = 32 };

/* The entity behind the argument whose name is below the top: its value, or its entry in the third
 * argument. */
static Entity *subject_of(lua_State *L)
{
    if (lua_islightuserdata(L, -1))
        return script_check_entity(L, -1);
    if (!lua_istable(L, 3))
        return NULL;
    lua_pushvalue(L, -2);
    Entity *subject = lua_rawget(L, 3) == LUA_TLIGHTUSERDATA ? script_check_entity(L, -1) : NULL;
    lua_pop(L, 1);
    return subject;
}

/* The arguments are the second argument. Their texts stay on the stack. */
static int push_filled(lua_State *L, const char *styled)
{
    Argument arguments[MAX_ARGUMENTS + 1] = {0};
    size_t count = 0, longest = 0, places = 0;
    lua_settop(L, 3);
    if (!lua_isnil(L, 2)) {
        luaL_checktype(L, 2, LUA_TTABLE);
        script_unseal(L, 2);
        luaL_checkstack(L, 2 * MAX_ARGUMENTS + 4, NULL);
        for (lua_pushnil(L); lua_next(L, 2); lua_pushvalue(L, -2)) {
            luaL_argcheck(L, lua_type(L, -2) == LUA_TSTRING && count < MAX_ARGUMENTS, 2,
                          "expected up to 32 arguments, each with a name");
            Entity *subject = subject_of(L);
            const char *text = NULL;
            if (!lua_islightuserdata(L, -1)) {
                text = luaL_tolstring(L, -1, NULL);
                lua_remove(L, -2);
            }
            arguments[count++] = (Argument){lua_tostring(L, -2), text, subject};
            size_t length = strlen(text ? text : entity_name(subject));
            longest = length > longest ? length : longest;
        }
    }
    for (const char *at = styled; (at = strchr(at, '{')); at++)
        places++;
    script_charge(L, (int64_t)(places * (count + longest / 4)));
    Game *game = vm_of(L)->game;
    Buffer text = api_take_scratch(L);
    if (game)
        sight_fill(game, &text, styled, arguments);
    else
        messages_fill(&text, styled, arguments);
    return api_push_taken(L, text);
}

static int message(lua_State *L)
{
    const char *key = script_check_text(L, 1);
    const char *styled = messages_find(draft_messages(vm_of(L)->draft), key);
    return push_filled(L, styled ? styled : key);
}

static int fill(lua_State *L)
{
    return push_filled(L, script_check_text(L, 1));
}

static int markup(lua_State *L)
{
    Buffer *text = script_scratch(L);
    styled_from_markup(text, script_check_text(L, 1));
    return script_push_buffer(L, text);
}

static int plain(lua_State *L)
{
    Buffer *text = script_scratch(L);
    styled_plain(text, script_check_text(L, 1));
    return script_push_buffer(L, text);
}

static int capitalise(lua_State *L)
{
    Buffer *text = script_scratch(L);
    buffer_add_text(text, script_check_text(L, 1));
    styled_capitalise(text, 0);
    return script_push_buffer(L, text);
}

static int fold(lua_State *L)
{
    plain(L);
    size_t length;
    const char *text = lua_tolstring(L, -1, &length);
    /* Normalising a run of accents takes time in line with its square. */
    script_charge(L, (int64_t)(length + length * length / 64));
    Buffer *folded = script_scratch(L);
    text_fold(folded, text, length);
    return script_push_buffer(L, folded);
}

const Binding world_text_bindings[] = {
    {"message", "key string; arguments? Arguments; subjects? Subjects", "string",
     "Returns the message with this key. `{name}` is filled in from the arguments, and `{Name}` "
     "also gets a capital first letter. An unknown key is used as the text. An entity is "
     "[named for each reader](presentation.md#names), and has pronouns such as `{name.their}`. "
     "`subjects` gives the entities behind arguments that are texts.",
     message, true},
    {"fill", "text string; arguments Arguments; subjects? Subjects", "string",
     "Fills in the placeholders of your own text, as `world.message` does.", fill, true},
    {"markup", "markup string", "string",
     "Applies markup such as `{red}Hot!{/}`, and returns the styled text. Never pass it what a "
     "player typed.",
     markup, true},
    {"plain", "text string", "string", "Returns the text without its colours and other styles.",
     plain, true},
    {"capitalise", "text string", "string", "The text with a capital for its first letter.",
     capitalise, true},
    {"fold", "text string", "string",
     "Returns the text without styles and without differences of case. Use it to compare typed "
     "words.",
     fold, true},
    {0},
};
