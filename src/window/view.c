/* view.c - drawing a window for a session. */
#include "view.h"

#include "game/account.h"
#include "game/tell.h"

static const char HANDLERS[] = "mudlark.handlers";

const ViewList *views_of(const Windows *windows, const Session *session)
{
    static const ViewList none;
    const ViewList *views = map_get(&windows->by_session, session->number);
    return views ? views : &none;
}

WindowView *view_named(const Windows *windows, const Session *session, const char *name)
{
    EACH (view, *views_of(windows, session))
        if (!strcmp((*view)->name, name))
            return *view;
    return NULL;
}

static uint32_t unused_number(Windows *windows)
{
    do
        windows->last_number = windows->last_number % INT32_MAX + 1;
    while (map_get(&windows->views, windows->last_number));
    return windows->last_number;
}

WindowView *view_new(Windows *windows, Session *session, const char *name, uint32_t number)
{
    WindowView *view = NEW(WindowView);
    *view = (WindowView){windows,
                         session,
                         number,
                         memory_string(name),
                         memory_printf("windows/%s", name),
                         window_id(session->character, name)};
    map_put(&windows->views, view->number, view);
    ViewList *views = map_get(&windows->by_session, session->number);
    if (!views)
        map_put(&windows->by_session, session->number, views = NEW(ViewList));
    ARRAY_PUSH(*views) = view;
    return view;
}

void view_free(WindowView *view)
{
    Windows *windows = view->windows;
    watch_reads(view, &(IdList){0});
    map_remove(&windows->views, view->number);
    ARRAY_PUSH(windows->ended) = view->number;
    ViewList *views = view->session ? map_get(&windows->by_session, view->session->number) : NULL;
    for (uint32_t i = 0; views && i < views->count; i++)
        if (views->items[i] == view)
            ARRAY_REMOVE(*views, i);
    if (views && !views->count) {
        ARRAY_FREE(*views);
        free(map_remove(&windows->by_session, view->session->number));
    }
    drawing_free(&view->drawing);
    gump_free(view->shown);
    value_release(view->texts);
    buffer_free(&view->printed);
    ARRAY_FREE(view->reads);
    free(view->name);
    free(view->file);
    free(view);
}

void view_push_handlers(lua_State *L, const WindowView *view)
{
    luaL_getsubtable(L, LUA_REGISTRYINDEX, HANDLERS);
    lua_rawgeti(L, -1, view->number);
    lua_remove(L, -2);
}

static void keep_handlers(lua_State *L, WindowView *view, int handlers)
{
    luaL_getsubtable(L, LUA_REGISTRYINDEX, HANDLERS);
    EACH (number, view->windows->ended) {
        lua_pushnil(L);
        lua_rawseti(L, -2, *number);
    }
    view->windows->ended.count = 0;
    lua_pushvalue(L, handlers);
    lua_rawseti(L, -2, view->number);
}

/* False once the window's subject is out of reach, or its player may no longer have it. */
static bool may_stay(lua_State *L, const WindowView *view, EntityId subject_id)
{
    const Entity *who = view->session->character;
    Level level = files_level(L);
    if (level != LEVEL_PLAYER &&
        !level_allows(account_level(script_find(L, view->session->account->id)), level))
        return false;
    if (!subject_id)
        return true;
    const Entity *subject = script_find(L, subject_id);
    for (const Entity *holder = subject; holder && entity_kind(holder) == KIND_ITEM;
         holder = holder->place)
        script_find(L, holder->id);
    script_find(L, who->id);
    return window_is_in_reach(script_game(L)->world, who, subject);
}

/* Passing a record on makes it, which is no change that anyone can see. */
static bool has_acted(const Game *game, Mark mark)
{
    for (uint32_t i = mark.changes; i < game->world->changes.count; i++)
        if (as_integer(game->world->changes.items[i].key) != FIELD_KEY)
            return true;
    return game->outbox.letters.count > mark.letters;
}

/* REPLY_NONE closes the window. */
static Reply draw(lua_State *L, void *context)
{
    enum { RECORD = 1, STATE, KEPT };
    WindowView *view = context;
    Game *game = script_game(L);
    const Entity *window = script_find(L, view->id);
    Value subject = entity_get(window, "subject"), state = entity_get(window, "state");
    if (!files_push(L, view->name) || !may_stay(L, view, as_entity(subject)))
        return REPLY_NONE;
    view->has_before_draw = lua_getfield(L, RECORD, "before_draw") != LUA_TNIL;
    lua_pop(L, 1);
    script_push_table(L, as_table(state));
    lua_createtable(L, 0, 1);
    lua_pushvalue(L, STATE);
    lua_rawseti(L, KEPT, 0);

    Mark mark = task_mark(game);
    if (lua_getfield(L, RECORD, "draw") == LUA_TFUNCTION) {
        script_push_entity(L, view->session->character);
        script_push_value(L, subject);
        lua_pushvalue(L, STATE);
        lua_call(L, 3, 1);
    }
    if (has_acted(game, mark))
        luaL_error(L, "%s.lua: drawing may not change the world or tell anyone; use a handler",
                   view->file);
    task_rewind(game, mark);
    if (!lua_toboolean(L, -1))
        return REPLY_NONE;
    tree_read(L, &(TreeReader){&view->windows->spare_drawing, view->name, as_entity(subject), state,
                               STATE, KEPT, &view->windows->digests});
    keep_handlers(L, view, KEPT);
    return REPLY_HANDLED;
}

static Reply redraw(WindowView *view, Occasion occasion)
{
    Windows *windows = view->windows;
    Game *game = windows->game;
    windows->drawings++;
    windows->reads.count = 0;
    drawing_clear(&windows->spare_drawing);
    Entity *outer_reader = game->sight.reader;
    game->sight.reader = view->session->character;
    Reply reply =
        script_call(windows->script, (ScriptCall){view->file, draw, view, &windows->reads});
    game->sight.reader = outer_reader;
    if (reply != REPLY_HANDLED)
        return reply;
    watch_reads(view, &windows->reads);
    paint_number(&windows->spare_drawing, &view->drawing, &view->numbering);
    Drawing before = view->drawing;
    view->drawing = windows->spare_drawing;
    windows->spare_drawing = before;

    const Entity *window = world_find(game->world, view->id);
    GumpError error;
    if (!screen_show(view, window, &error)) {
        game_report(game, "%s.lua: %s", view->file, error.message);
        return REPLY_FAILED;
    }
    view->is_lazy =
        !session_has_screen(view->session) && entity_get(window, "subject").type == VALUE_NIL;
    printer_show(view, occasion);
    return REPLY_HANDLED;
}

static Reply run_before_draw(lua_State *L, void *context)
{
    const WindowView *view = context;
    const Entity *window = script_find(L, view->id);
    if (!window || !files_push(L, view->name) ||
        !may_stay(L, view, as_entity(entity_get(window, "subject"))) ||
        lua_getfield(L, -1, "before_draw") == LUA_TNIL)
        return REPLY_NONE;
    script_push_entity(L, view->session->character);
    script_push_value(L, entity_get(window, "subject"));
    lua_call(L, 2, 0);
    return REPLY_HANDLED;
}

/* Returns whether the view is still there. */
static bool prepare(WindowView *view)
{
    Windows *windows = view->windows;
    Game *game = windows->game;
    uint32_t number = view->number;
    windows->is_preparing = true;
    task_begin(game, NULL);
    Reply reply = script_call(windows->script, (ScriptCall){view->file, run_before_draw, view});
    bool went_well = task_end(game) && reply != REPLY_FAILED;
    windows->is_preparing = false;
    if (!map_get(&windows->views, number))
        return false;
    if (!went_well) {
        tell(game, view->session->character, "window.failed", NULL);
        window_close_now(windows, view->session->character, view->name);
    }
    return went_well;
}

bool view_refresh(WindowView *view, Occasion occasion)
{
    Windows *windows = view->windows;
    Game *game = windows->game;
    Entity *who = view->session->character;
    if (view->has_before_draw && !windows->is_preparing && !prepare(view))
        return false;
    if (!world_find(game->world, view->id)) {
        screen_close(view);
        view_free(view);
        return false;
    }
    watch_scan(windows);
    view->is_stale = false;
    task_begin(game, NULL);
    Reply reply = redraw(view, occasion);
    if (!task_end(game))
        reply = REPLY_FAILED;
    if (reply == REPLY_HANDLED)
        return true;
    if (reply == REPLY_FAILED)
        tell(game, who, "window.failed", NULL);
    else if (reply == REPLY_REFUSED)
        tell_text(game, who, buffer_text(&game->refusal));
    window_close_now(windows, who, view->name);
    return false;
}

void view_sync(Windows *windows, Session *session, const char *name, Occasion occasion)
{
    WindowView *view = view_named(windows, session, name);
    if (view)
        view_refresh(view, occasion);
    else if (window_find(windows, session->character, name))
        view_refresh(view_new(windows, session, name, unused_number(windows)), FOR_SHOWING);
}
