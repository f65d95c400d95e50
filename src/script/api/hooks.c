/* hooks.c - what scripts register as they load: hooks, and values for prompts. */
#include "api.h"

#include "game/hooks.h"
#include "game/prompt.h"

/* Tables in the registry, by name: each hook's function, and what is said of each value. */
static const char HOOKS[] = "mudlark.hooks", OFFERS[] = "mudlark.offers";

static int hook(lua_State *L)
{
    static const char *const names[] = {HOOK_GREETING,       HOOK_PROMPT,        HOOK_ASK_NEWCOMER,
                                        HOOK_SHAPE_NEWCOMER, HOOK_ERASE_ACCOUNT, NULL};
    const char *name = names[luaL_checkoption(L, 1, NULL, names)];
    luaL_checktype(L, 2, LUA_TFUNCTION);
    vm_check_loading(L);
    script_push_entry(L, HOOKS, name);
    lua_pushvalue(L, 2);
    script_set_entry(L, HOOKS, name);
    lua_pop(L, 1);
    return 1;
}

static int offer(lua_State *L)
{
    static const char *const fields[] = {"about", "attribute", "get", NULL};
    const char *name = script_check_text(L, 1);
    luaL_argcheck(L,
                  *name && strlen(name) < 40 &&
                      !name[strspn(name, "abcdefghijklmnopqrstuvwxyz0123456789_")],
                  1, "a name has small letters, digits and _");
    luaL_checktype(L, 2, LUA_TTABLE);
    vm_check_loading(L);
    vm_check_keys(L, 2, "an offer", fields);
    bool is_computed = lua_getfield(L, 2, "get") == LUA_TFUNCTION;
    const char *hook_name = lua_pushfstring(L, HOOK_VALUE_PREFIX "%s", name);
    lua_insert(L, -2);
    script_set_entry(L, HOOKS, hook_name);

    lua_newtable(L);
    luaL_argcheck(L, lua_getfield(L, 2, "about") == LUA_TSTRING, 2, "it needs the text `about`");
    lua_setfield(L, -2, "about");
    luaL_argcheck(L, lua_getfield(L, 2, "attribute") == (is_computed ? LUA_TNIL : LUA_TSTRING), 2,
                  "it needs either the text `attribute` or the function `get`");
    lua_setfield(L, -2, "attribute");
    script_set_entry(L, OFFERS, name);
    return 0;
}

static int distinguish_by(lua_State *L)
{
    script_check_text(L, 1);
    vm_check_loading(L);
    lua_settop(L, 1);
    script_set_entry(L, HOOKS, HOOK_VARIETY);
    return 0;
}

const Binding world_hook_bindings[] = {
    {"hook", "name Hook; answer function", "function?",
     "Has the server call this function in place of a part of its own, such as the greeting. "
     "Returns the function that it replaces, if any. See [what players "
     "see](presentation.md#hooks).",
     hook, true},
    {"offer", "name string; offer Offer", NULL,
     "Offers a value that a [prompt](presentation.md#the-prompt) can show as `{name}`.", offer,
     true},
    {"distinguish_by", "attribute string", NULL,
     "Names the attribute that tells apart items of one name from different templates, as in \"a "
     "jug "
     "(cider)\". Stock names `liquid`, and the last call wins.",
     distinguish_by, true},
    {0},
};

typedef struct {
    const char *name;
    const Value *arguments;
    size_t count;
    Value *answer;
} Question;

static Reply run_hook(lua_State *L, void *context)
{
    const Question *question = context;
    script_push_entry(L, HOOKS, question->name);
    for (size_t i = 0; i < question->count; i++)
        script_push_value(L, question->arguments[i]);
    lua_call(L, (int)question->count, 1);
    if (question->answer)
        *question->answer = value_retain(script_check_value(L, -1));
    return REPLY_HANDLED;
}

static bool call_hook(void *script, const char *name, const Value *arguments, size_t count,
                      Value *answer)
{
    Question question = {name, arguments, count, answer};
    return script_call(script, (ScriptCall){"hooks", run_hook, &question}) == REPLY_HANDLED;
}

static Reply list_hooks(lua_State *L, void *context)
{
    Hooks *hooks = context;
    luaL_getsubtable(L, LUA_REGISTRYINDEX, HOOKS);
    for (lua_pushnil(L); lua_next(L, -2); lua_pop(L, 1))
        table_set(&hooks->names, lua_tostring(L, -2),
                  lua_isstring(L, -1) ? value_text(lua_tostring(L, -1)) : value_boolean(true));
    luaL_getsubtable(L, LUA_REGISTRYINDEX, OFFERS);
    hooks->offers = value_retain(script_check_value(L, -1));
    EACH (pair, *as_table(hooks->offers)) {
        const char *attribute = as_text(table_get(pair->value, "attribute"));
        if (attribute)
            table_set(&hooks->offered_attributes, attribute, value_boolean(true));
    }
    return REPLY_HANDLED;
}

void api_publish_hooks(Script *script)
{
    Game *game = script->game;
    hooks_free(&game->hooks);
    game->hooks = (Hooks){call_hook, script};
    task_begin(game, NULL);
    script_call(script, (ScriptCall){"hooks", list_hooks, &game->hooks});
    task_end(game);
}
