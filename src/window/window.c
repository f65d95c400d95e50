/* window.c - joins windows to the game: the moments at which they are drawn, sent again or closed.
 */
#include "view.h"

/* Closing a window can change what another shows. What is left after these waits a turn. */
enum { ROUNDS_IN_A_TURN = 4 };

static void sync_all(Windows *windows, Session *session, Occasion occasion)
{
    Value names = value_retain(window_names(windows, session->character));
    EACH (name, *as_table(names)) /* on entering, one that `Welcome` opened has been shown */
        if (session->character &&
            (occasion != FOR_SHOWING || !view_named(windows, session, as_text(name->key))))
            view_sync(windows, session, as_text(name->key), occasion);
    value_release(names);
}

static void on_entered(void *windows, Session *session)
{
    watch_touch(windows, session->character->id);
    watch_touch(windows, 0);
    command_send_menu(windows, session);
    sync_all(windows, session, FOR_SHOWING);
}

/* The windows stay open for as long as the character stays in the world. */
static void on_leaving(void *windows, Session *session)
{
    for (const ViewList *views; (views = views_of(windows, session))->count;)
        view_free(views->items[0]);
    watch_touch(windows, session->character->id);
    watch_touch(windows, 0);
}

static void on_reloaded(void *context)
{
    Windows *windows = context;
    const SessionList *online = &windows->game->online;
    for (uint32_t i = 0; i < online->count; i++) {
        Session *session = online->items[i];
        command_send_menu(windows, session);
        sync_all(windows, session, FOR_A_CHANGE);
    }
}

static void close_all(Windows *windows, Entity *who)
{
    Value names = value_retain(window_names(windows, who));
    EACH (name, *as_table(names))
        window_close_now(windows, who, as_text(name->key));
    value_release(names);
}

/* A text client is shown no change, and its next line waits for its long command. So until the last
 * part of that, a window that would stay open need not be drawn. */
static bool can_wait(const WindowView *view)
{
    const Session *session = view->session;
    if (session_has_screen(session) || view->has_before_draw || !session->queue.count ||
        !session->queue.items[0].authority.resumed.parts)
        return false;
    World *world = view->windows->game->world;
    const Entity *window = world_find(world, view->id);
    const Entity *subject =
        window ? world_find(world, as_entity(entity_get(window, "subject"))) : NULL;
    return subject && window_is_in_reach(world, session->character, subject);
}

static void on_turn_ends(void *context)
{
    Windows *windows = context;
    watch_scan(windows);
    for (int round = 0; round < ROUNDS_IN_A_TURN; round++) {
        while (windows->departed.count) {
            EntityId id = windows->departed.items[--windows->departed.count];
            Entity *who = world_obtain(windows->game->world, id);
            if (!who->place)
                close_all(windows, who);
        }
        uint32_t count = windows->stale.count;
        if (!count)
            break;
        for (uint32_t i = 0; i < count; i++) {
            WindowView *view = map_get(&windows->views, windows->stale.items[i]);
            if (!view || !view->is_stale)
                continue;
            if (can_wait(view))
                ARRAY_PUSH(windows->stale) = view->number;
            else
                view_refresh(view, FOR_A_CHANGE);
        }
        windows->stale.count -= count;
        memmove(windows->stale.items, windows->stale.items + count,
                windows->stale.count * sizeof *windows->stale.items);
        watch_scan(windows);
    }
    watch_scan(windows);
    windows->scanned = 0;
}

Windows *windows_new(Game *game, Script *script, Dialogs *dialogs)
{
    Windows *windows = NEW(Windows);
    *windows = (Windows){game, script, dialogs, window_command(windows)};
    script_extend(script,
                  (ScriptExtension){windows, &window_library, "windows/*.lua", files_check});
    script_extend(script, (ScriptExtension){windows, &conversation_library});
    script_extend(script, (ScriptExtension){windows, &ui_library});
    dialogs_display(dialogs, conversation_display(windows));
    command_register(game, &windows->command);
    game_on_input(game, INPUT_WINDOW, (InputHandler){typed_input, windows});
    game_extend(game,
                (Extension){windows, .packet = reply_to_packet, .data = browser_take,
                            .closed = browser_forget, .entered = on_entered, .leaving = on_leaving,
                            .reloaded = on_reloaded, .turn_ends = on_turn_ends});
    views_register_handover(windows);
    return windows;
}

void windows_free(Windows *windows)
{
    EACH (slot, windows->by_session) {
        ViewList *views = slot->value;
        if (!slot->key)
            continue;
        EACH (view, *views) {
            (*view)->session = NULL;
            view_free(*view);
        }
        ARRAY_FREE(*views);
        free(views);
    }
    map_free(&windows->by_session);
    map_free(&windows->views);
    map_free(&windows->widths);
    map_free(&windows->watchers);
    map_free(&windows->digests);
    ARRAY_FREE(windows->ended);
    ARRAY_FREE(windows->stale);
    ARRAY_FREE(windows->departed);
    ARRAY_FREE(windows->reads);
    drawing_free(&windows->spare_drawing);
    gump_free(windows->spare_gump);
    gump_buffer_free(&windows->packet);
    free(windows);
}

uint64_t windows_drawings(const Windows *windows)
{
    return windows->drawings;
}
