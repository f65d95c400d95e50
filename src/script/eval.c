/* eval.c - the admins' command that runs a line of Lua. */
#include "vm.h"

#include "base/styled.h"
#include "base/text.h"
#include "game/tell.h"

enum { MAX_SHOWN_BYTES = 8000 };

/* As an expression if it is one. Leaves a function or an error's text. */
static bool compile(lua_State *L, const char *code)
{
    const char *expression = lua_pushfstring(L, "return %s", code);
    if (luaL_loadbufferx(L, expression, strlen(expression), "=eval", "t") == LUA_OK)
        return true;
    return luaL_loadbufferx(L, code, strlen(code), "=eval", "t") == LUA_OK;
}

static void quote(Buffer *out, const char *styled)
{
    buffer_add_byte(out, '"');
    styled_plain(out, styled);
    buffer_add_byte(out, '"');
}

static void describe(lua_State *L, int index, int depth, Buffer *out);

static void describe_table(lua_State *L, int index, int depth, Buffer *out)
{
    luaL_checkstack(L, LUA_MINSTACK, NULL);
    lua_pushvalue(L, index);
    script_unseal(L, -1);
    int table = lua_gettop(L), count = 0;
    buffer_add_byte(out, '{');
    for (lua_pushnil(L); out->length < MAX_SHOWN_BYTES && lua_next(L, table); lua_pop(L, 1)) {
        buffer_add_text(out, count++ ? ", " : "");
        if (!lua_isinteger(L, table + 1) || lua_tointeger(L, table + 1) != count) {
            if (lua_type(L, table + 1) == LUA_TSTRING)
                buffer_printf(out, "%.200s", lua_tostring(L, table + 1));
            else
                describe(L, table + 1, 0, out);
            buffer_add_text(out, " = ");
        }
        describe(L, table + 2, depth - 1, out);
    }
    buffer_add_byte(out, '}');
    lua_settop(L, table - 1);
}

/* Runs none of a script's code, so `out` may be the scratch buffer. */
static void describe(lua_State *L, int index, int depth, Buffer *out)
{
    const Entity *entity = lua_islightuserdata(L, index) ? script_check_entity(L, index) : NULL;
    if (entity)
        entity_describe(out, entity);
    else if (lua_type(L, index) == LUA_TSTRING)
        quote(out, lua_tostring(L, index));
    else if (lua_istable(L, index) && depth)
        describe_table(L, index, depth, out);
    else if (lua_isinteger(L, index))
        buffer_printf(out, "%lld", (long long)lua_tointeger(L, index));
    else if (lua_isnumber(L, index))
        buffer_printf(out, "%.14g", lua_tonumber(L, index));
    else if (lua_isboolean(L, index))
        buffer_add_text(out, lua_toboolean(L, index) ? "true" : "false");
    else
        buffer_add_text(out, lua_islightuserdata(L, index) ? "(gone)" : luaL_typename(L, index));
}

static Reply evaluate(lua_State *L, void *context)
{
    enum { SHOWN_DEPTH = 4 };
    const Call *call = context;
    Game *game = script_game(L);
    if (!compile(L, call->text))
        return command_refuse(game, "eval.failed", ARGUMENTS({"text", lua_tostring(L, -1)}));
    int code = lua_gettop(L);
    sandbox_push_globals(L);
    script_push_entity(L, call->who);
    lua_setfield(L, -2, "me");
    script_push_entity(L, call->who->place);
    lua_setfield(L, -2, "here");
    lua_getfield(L, -1, "pcall"); /* the sandbox's, which undoes what fails */
    lua_insert(L, code);
    lua_setupvalue(L, code + 1, 1);
    lua_call(L, 1, LUA_MULTRET);

    bool went_well = lua_toboolean(L, code);
    if (!went_well && lua_type(L, -1) == LUA_TSTRING)
        return command_refuse(game, "eval.failed", ARGUMENTS({"text", lua_tostring(L, -1)}));
    luaL_checkstack(L, LUA_MINSTACK, NULL);
    Buffer *shown = script_scratch(L);
    for (int i = code + 1; i <= lua_gettop(L) && shown->length < MAX_SHOWN_BYTES; i++) {
        buffer_add_text(shown, shown->length ? ", " : "");
        describe(L, i, SHOWN_DEPTH, shown);
    }
    if (shown->length >= MAX_SHOWN_BYTES) {
        buffer_truncate(shown, MAX_SHOWN_BYTES);
        buffer_add_text(shown, "...");
    }
    Buffer clean = {0};
    text_clean(&clean, shown->data, shown->length);
    tell(game, call->who,
         !went_well     ? "eval.failed"
         : clean.length ? "eval.result"
                        : "eval.done",
         ARGUMENTS({"text", buffer_text(&clean)}));
    buffer_free(&clean);
    return REPLY_HANDLED;
}

static Reply run_eval(Game *game, const Call *call)
{
    (void)game;
    return script_call(call->command->data, (ScriptCall){"eval", evaluate, (void *)call});
}

Command eval_command(Script *script)
{
    return (Command){.name = "eval",
                     .syntax = "LUA",
                     .example = "eval here.characters",
                     .level = LEVEL_ADMIN,
                     .in_full = true,
                     .typed_only = true,
                     .run = run_eval,
                     .data = script};
}
