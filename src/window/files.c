/* files.c - the files in windows/. Each returns a function that draws, or a table that has one. */
#include "view.h"

#include "base/text.h"
#include "game/account.h"

static const char FILES[] = "mudlark.windows";

static const struct {
    const char *name;
    int type;
} fields[] = {{"draw", LUA_TFUNCTION},
              {"before_draw", LUA_TFUNCTION},
              {"on_close", LUA_TFUNCTION},
              {"menu", LUA_TSTRING},
              {"level", LUA_TSTRING}};

/* A misspelt `level` would hand the window to everyone, so no unknown field passes. */
static void check_field(lua_State *L)
{
    Nearest nearest = {lua_type(L, -2) == LUA_TSTRING ? lua_tostring(L, -2) : "?"};
    for (size_t i = 0; i < COUNT(fields); i++) {
        nearest_offer(&nearest, fields[i].name);
        if (strcmp(fields[i].name, nearest.wanted) != 0)
            continue;
        if (lua_type(L, -1) != fields[i].type)
            luaL_error(L, "a window's \"%s\" must be a %s", fields[i].name,
                       lua_typename(L, fields[i].type));
        return;
    }
    luaL_error(L,
               nearest.best
                   ? "a window has no \"%s\"; did you mean \"%s\"?"
                   : "a window has no \"%s\", only draw, before_draw, on_close, menu and level",
               nearest.wanted, nearest.best);
}

Level files_level(lua_State *L)
{
    Level level = LEVEL_PLAYER;
    if (lua_getfield(L, -1, "level") != LUA_TNIL && !level_named(luaL_checkstring(L, -1), &level))
        luaL_error(L, "there is no level \"%s\": use player, builder, moderator or admin",
                   lua_tostring(L, -1));
    lua_pop(L, 1);
    return level;
}

void files_check(lua_State *L, const SourceFile *file)
{
    int result = lua_gettop(L);
    lua_newtable(L);
    WidgetKind kind;
    if (lua_istable(L, result) && !options_kind(L, result, &kind)) {
        for (lua_pushnil(L); lua_next(L, result);) {
            check_field(L);
            lua_setfield(L, result + 1, lua_tostring(L, -2));
        }
    } else if (lua_istable(L, result) || lua_isfunction(L, result)) {
        lua_pushvalue(L, result);
        lua_setfield(L, -2, "draw");
    }
    files_level(L);
    if (lua_getfield(L, -1, "draw") == LUA_TNIL)
        luaL_error(L, "a window's file must end by returning a function, or a table with \"draw\"");
    lua_pop(L, 1);
    script_set_entry(L, FILES, file->name);
    lua_pop(L, 1);
}

bool files_push(lua_State *L, const char *name)
{
    return script_push_entry(L, FILES, name) != LUA_TNIL;
}

int files_refuse_unknown(lua_State *L, const char *name)
{
    Nearest nearest = {name};
    luaL_getsubtable(L, LUA_REGISTRYINDEX, FILES);
    for (lua_pushnil(L); lua_next(L, -2); lua_pop(L, 1))
        nearest_offer(&nearest, lua_tostring(L, -2));
    const char *hint =
        nearest.best ? lua_pushfstring(L, "; did you mean \"%s\"?", nearest.best) : "";
    return luaL_error(L, "there is no windows/%s.lua%s", name, hint);
}

typedef struct {
    Level level;
    Value labels;
} Menu;

static Reply list_menu(lua_State *L, void *context)
{
    Menu *menu = context;
    luaL_getsubtable(L, LUA_REGISTRYINDEX, FILES);
    for (lua_pushnil(L); lua_next(L, -2); lua_pop(L, 2)) {
        bool is_allowed = level_allows(menu->level, files_level(L));
        if (lua_getfield(L, -1, "menu") != LUA_TNIL && is_allowed)
            table_set(&menu->labels, lua_tostring(L, -3), value_text(lua_tostring(L, -1)));
    }
    return REPLY_HANDLED;
}

Value files_menu(Windows *windows, const Entity *who)
{
    Menu menu = {account_level(account_of(windows->game->world, who))};
    script_call(windows->script, (ScriptCall){"windows", list_menu, &menu});
    return menu.labels;
}
