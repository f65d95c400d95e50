/* command.c - the `window` command, and the browser's menu that types it. */
#include "view.h"

#include "base/json_writer.h"
#include "base/text.h"
#include "game/choices.h"
#include "game/match.h"
#include "game/tell.h"

static Reply list(Windows *windows, const Entity *who)
{
    Game *game = windows->game;
    Value names = files_menu(windows, who);
    EACH (open, *as_table(window_names(windows, who)))
        table_put(&names, open->key, value_boolean(true));
    Buffer text = {0};
    messages_format(game->messages, &text, names.type ? "window.list" : "window.none", NULL);
    EACH (name, *as_table(names)) {
        buffer_add_byte(&text, '\n');
        messages_format(game->messages, &text,
                        name->value.type == VALUE_BOOLEAN ? "window.listed_open" : "window.listed",
                        ARGUMENTS({"name", as_text(name->key)}));
    }
    tell_text(game, who, text.data);
    buffer_free(&text);
    value_release(names);
    return REPLY_HANDLED;
}

/* A window that a script opens may hand out what only that script should, so a player can open
 * only those of the menu. Builders can try any. */
static Reply show(Windows *windows, const Call *call, const char *name)
{
    const Entity *window = window_find(windows, call->who, name);
    if (window && !is_true(entity_get(window, "hidden"))) {
        window_sync(windows, call->who, name, FOR_SHOWING);
        const WindowView *view = view_named(windows, call->who->session, name);
        if (view && session_has_screen(view->session))
            session_send_data(view->session, "Window.Raise", DECIMAL(view->number));
        return REPLY_HANDLED;
    }
    Value menu = files_menu(windows, call->who);
    bool is_offered = table_get(menu, name).type != VALUE_NIL;
    value_release(menu);
    if (!is_offered && !level_allows(call->level, LEVEL_BUILDER))
        return command_refuse(windows->game, "window.unknown", ARGUMENTS({"name", name}));
    return window_open(windows, call->who, name, NULL, NIL) ? REPLY_HANDLED : REPLY_REFUSED;
}

static Reply close_named(Windows *windows, Entity *who, const char *name)
{
    const WindowView *view = view_named(windows, who->session, name);
    if (!view || view->is_hidden || !view->drawing.widgets.count)
        return command_refuse(windows->game, "window.not_open", NULL);
    if (!view_can_close(view))
        return command_refuse(windows->game, "window.locked", NULL);
    bool is_told =
        !session_has_screen(who->session) && choices_are_from(windows->game, who, view->id);
    if (!is_told)
        tell(windows->game, who, "window.closed", ARGUMENTS({"name", name}));
    window_close(windows, who, name);
    return REPLY_HANDLED;
}

static Reply run(Game *game, const Call *call)
{
    Windows *windows = call->command->data;
    Session *session = call->who->session;
    if (!session)
        return command_refuse(game, "window.nobody", NULL);
    if (!*call->text && match_exit(game, call->who, call->command->name).portal)
        return REPLY_NONE;
    Buffer words = {0};
    text_fold(&words, call->text, strlen(call->text));
    const char *name = buffer_text(&words);
    const ViewList *views = views_of(windows, session);
    Reply reply;
    if (!*name)
        reply = list(windows, call->who);
    else if (!strcmp(name, "close"))
        reply = close_named(windows, call->who,
                            views->count ? views->items[views->count - 1]->name : "");
    else if (text_starts_with(name, "close "))
        reply = close_named(windows, call->who, text_skip(name + strlen("close")));
    else
        reply = show(windows, call, name);
    buffer_free(&words);
    return reply;
}

Command window_command(Windows *windows)
{
    return (Command){.name = "window",
                     .aliases = "windows",
                     .usage = "window [close] [NAME]",
                     .example = "window inventory",
                     .run = run,
                     .data = windows};
}

void command_send_menu(Windows *windows, Session *session)
{
    if (!session_has_screen(session))
        return;
    task_begin(windows->game, NULL);
    Value menu = files_menu(windows, session->character);
    Buffer json = {0};
    buffer_add_byte(&json, '[');
    EACH (pair, *as_table(menu)) {
        char *command = memory_printf("/window %s", as_text(pair->key));
        json_put_element(&json);
        buffer_add_byte(&json, '{');
        json_put_plain_member(&json, "label", as_text(pair->value));
        json_put_plain_member(&json, "command", command);
        buffer_add_byte(&json, '}');
        free(command);
    }
    buffer_add_byte(&json, ']');
    session_send_data(session, "Window.Menu", json.data);
    buffer_free(&json);
    value_release(menu);
    task_end(windows->game);
}
