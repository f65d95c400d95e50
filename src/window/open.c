/* open.c - which windows are open. This is all that rolls back with a task. */
#include "view.h"

#include "game/account.h"
#include "game/choices.h"
#include "game/tell.h"

/* An on_close may open a window that at once closes again. Past this depth none is run. */
enum { MAX_NESTING_OF_CLOSES = 2 };

typedef struct {
    Windows *windows;
    Entity *who;
    const char *name;
    Value subject, state;
} Visit;

static EntityId roster_id(const Entity *who)
{
    return id_from_owner(KIND_SCRATCH, who->id, "windows");
}

EntityId window_id(const Entity *who, const char *name)
{
    return id_from_owner(KIND_SCRATCH, roster_id(who), name);
}

Entity *window_find(const Windows *windows, const Entity *who, const char *name)
{
    return world_find(windows->game->world, window_id(who, name));
}

Value window_names(const Windows *windows, const Entity *who)
{
    const Entity *roster = world_find(windows->game->world, roster_id(who));
    return roster ? roster->own : NIL;
}

bool window_is_in_reach(World *world, const Entity *who, const Entity *subject)
{
    if (!entity_exists(subject) || !who->place)
        return false;
    switch (entity_kind(subject)) {
    case KIND_PORTAL:
        EACH (exit, *room_exits(world, who->place))
            if (exit->portal == subject)
                return true;
        return false;
    case KIND_REGION:
        return entity_region(world, who) == subject;
    case KIND_ITEM:
        while (subject && entity_kind(subject) == KIND_ITEM && !entity_is_dormant(subject))
            subject = subject->place;
        return subject == who || subject == who->place;
    case KIND_CHARACTER:
    case KIND_ROOM:
        return entity_room(subject) == who->place && !entity_is_dormant(subject);
    default:
        return true;
    }
}

typedef struct {
    Windows *windows;
    Occasion occasion;
} Sync;

static void sync_now(Game *game, Session *session, const char *bytes, size_t size)
{
    (void)game, (void)size;
    Sync sync;
    memcpy(&sync, bytes, sizeof sync);
    if (session->character)
        view_sync(sync.windows, session, bytes + sizeof sync, sync.occasion);
}

void window_sync(Windows *windows, const Entity *who, const char *name, Occasion occasion)
{
    if (!who->session)
        return;
    Buffer letter = {0};
    buffer_add(&letter, &(Sync){windows, occasion}, sizeof(Sync));
    buffer_add_text(&letter, name);
    task_defer(windows->game, sync_now, who->session, letter.data, letter.length);
    buffer_free(&letter);
}

static Reply check_access(lua_State *L, void *context)
{
    const Visit *visit = context;
    Game *game = script_game(L);
    if (!files_push(L, visit->name))
        return command_refuse(game, "window.unknown", ARGUMENTS({"name", visit->name}));
    if (!level_allows(account_level(account_of(game->world, visit->who)), files_level(L)))
        return command_refuse(game, "window.level",
                              ARGUMENTS({"level", level_name(files_level(L))}));
    return REPLY_HANDLED;
}

static bool may_open(Visit *visit, const Entity *subject)
{
    Windows *windows = visit->windows;
    Game *game = windows->game;
    if (!visit->who->session || !visit->who->place)
        return game_refuse(game, "window.nobody", NULL);
    if (script_call(windows->script, (ScriptCall){"windows", check_access, visit}) != REPLY_HANDLED)
        return false;
    if (subject && !window_is_in_reach(game->world, visit->who, subject))
        return game_refuse(game, "window.far", NULL);
    return window_find(windows, visit->who, visit->name) ||
           as_table(window_names(windows, visit->who))->count < MAX_OPEN_WINDOWS ||
           game_refuse(game, "window.too_many", NULL);
}

bool window_open(Windows *windows, Entity *who, const char *name, Entity *subject, Value state)
{
    World *world = windows->game->world;
    if (!may_open(&(Visit){windows, who, name}, subject)) {
        value_release(state);
        return false;
    }
    Entity *window = world_obtain(world, window_id(who, name));
    if (!value_equal(entity_get(window, "subject"), entity_value(subject))) {
        window_close(windows, who, name);
        entity_destroy(world, window);
    }
    entity_set(world, world_obtain(world, roster_id(who)), name, value_boolean(true));
    entity_set(world, window, "name", value_text(name));
    entity_set(world, window, "subject", entity_value(subject));
    entity_set(world, window, "hidden", NIL);
    if (state.type != VALUE_NIL)
        entity_set(world, window, "state", state);
    window_sync(windows, who, name, FOR_SHOWING);
    return true;
}

static Reply run_on_close(lua_State *L, void *context)
{
    const Visit *visit = context;
    if (!files_push(L, visit->name) || lua_getfield(L, -1, "on_close") == LUA_TNIL)
        return REPLY_NONE;
    script_push_entity(L, visit->who);
    script_push_value(L, visit->subject);
    script_push_table(L, as_table(visit->state));
    lua_call(L, 3, 0);
    return REPLY_HANDLED;
}

bool window_close(Windows *windows, Entity *who, const char *name)
{
    Game *game = windows->game;
    Entity *window = window_find(windows, who, name);
    if (!window)
        return false;
    Visit visit = {windows, who, name, entity_get(window, "subject"), entity_get(window, "state")};
    if (who->session && !session_has_screen(who->session) &&
        choices_are_from(game, who, window->id))
        tell(game, who, "window.closed", ARGUMENTS({"name", name}));
    choices_withdraw(game, who, window->id);
    entity_destroy(game->world, window);
    entity_set(game->world, world_obtain(game->world, roster_id(who)), name, NIL);
    window_sync(windows, who, name, FOR_A_CHANGE);

    char *file = memory_printf("windows/%s", name);
    game->task.depth++;
    if (!game->logics_are_muted && windows->nesting <= MAX_NESTING_OF_CLOSES &&
        task_may_continue(game))
        script_call(windows->script, (ScriptCall){file, run_on_close, &visit});
    game->task.depth--;
    free(file);
    return true;
}

static void close_in_task(Game *game, void *context)
{
    (void)game;
    const Visit *visit = context;
    window_close(visit->windows, visit->who, visit->name);
}

void window_close_now(Windows *windows, Entity *who, const char *name)
{
    char *own_name = memory_string(name); /* it may be the view's, which this ends */
    windows->nesting++;
    task_insist(windows->game, who, close_in_task, &(Visit){windows, who, own_name});
    windows->nesting--;
    free(own_name);
}
