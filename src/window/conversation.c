/* conversation.c - shows a browser its player's conversation, through windows/dialog.lua. */
#include "view.h"

#include "base/json_writer.h"

static bool show(void *windows, Session *session)
{
    return session_has_screen(session) &&
           window_open(windows, session->character, DIALOG_WINDOW, NULL, NIL);
}

static bool end(void *windows, Session *session)
{
    window_close(windows, session->character, DIALOG_WINDOW);
    return session_has_screen(session);
}

bool conversation_notify(void *context, Session *session, const char *styled)
{
    (void)context;
    if (!session_has_screen(session))
        return false;
    Buffer json = {0};
    json_put_styled(&json, styled);
    session_send_data(session, "Window.Notify", json.data);
    buffer_free(&json);
    return true;
}

DialogDisplay conversation_display(Windows *windows)
{
    return (DialogDisplay){windows, show, end, conversation_notify};
}

static Value describe(const DialogView *view)
{
    Value whole = NIL, choices = table_new();
    EACH (choice, view->choices) {
        Value one = NIL;
        table_set(&one, "id", value_integer(choice->identity));
        table_set(&one, "text", value_text(choice->text));
        table_set(&one, "enabled", value_boolean(choice->is_enabled));
        if (choice->finishes)
            table_set(&one, "finishes", value_text(choice->finishes));
        if (choice->takes)
            table_set(&one, "takes", value_text(choice->takes));
        table_push(&choices, one);
    }
    table_set(&whole, "speaker", entity_value(view->speaker));
    table_set(&whole, "text", value_text(view->text));
    table_set(&whole, "choices", choices);
    return whole;
}

static int conversation(lua_State *L)
{
    const Windows *windows = script_context(L);
    Entity *who = script_check_entity(L, 1);
    DialogView view;
    if (!who || !script_find(L, dialog_conversation(who)) ||
        !dialog_view(windows->dialogs, who, &view))
        return 0;
    script_note_contents(L, who);
    script_find(L, view.speaker->id);
    Value whole = script_hold(L, describe(&view));
    dialog_view_free(&view);
    script_push_value(L, whole);
    return 1;
}

static int answer(lua_State *L)
{
    const Windows *windows = script_context(L);
    Entity *who = script_check_entity(L, 1);
    int64_t identity = luaL_checkinteger(L, 2);
    windows->game->task.depth++;
    bool went_well =
        who && task_may_continue(windows->game) && dialog_pick(windows->dialogs, who, identity);
    windows->game->task.depth--;
    return script_push_boolean(L, went_well);
}

static int end_conversation(lua_State *L)
{
    const Windows *windows = script_context(L);
    Entity *who = script_check_entity(L, 1);
    if (who)
        dialog_end(windows->dialogs, who);
    return 0;
}

static const Binding bindings[] = {
    {"conversation", "", "table?",
     "Returns the player's current conversation, or nil. It has `speaker`, `text` and `choices`. "
     "Each choice has `id`, `text`, `enabled`, the key of any quest that it `finishes`, and that "
     "of the item that it `takes`, if it takes only one kind.",
     conversation},
    {"answer", "id integer", "boolean",
     "Picks the choice with this id, and returns whether it was accepted. If it was not, the "
     "player has been told why.",
     answer},
    {"end_conversation", "", NULL, "Ends the player's conversation, if there is one.",
     end_conversation},
    {0},
};

const Library conversation_library = {"Entity", "Conversations", bindings};
