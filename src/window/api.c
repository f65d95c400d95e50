/* api.c - what scripts can do with a player's windows. */
#include "view.h"

#include "game/tell.h"

static Value check_state(lua_State *L, int index)
{
    if (!lua_isnoneornil(L, index))
        luaL_checktype(L, index, LUA_TTABLE);
    return script_check_value(L, index);
}

static const char *check_name(lua_State *L)
{
    return script_resolve(L, "windows/", script_check_text(L, 2));
}

static int open_window(lua_State *L)
{
    Entity *who = script_check_entity(L, 1);
    const char *name = check_name(L);
    bool has_subject = !lua_isnoneornil(L, 3);
    Entity *subject = has_subject ? script_check_entity(L, 3) : NULL;
    Value state = check_state(L, 4);
    if (!files_push(L, name))
        return files_refuse_unknown(L, name);
    script_charge(L, 20000); /* the drawing that follows has a budget of its own */
    if (!who || (has_subject && !subject))
        game_refuse(script_game(L), "window.far", NULL);
    else if (window_open(script_context(L), who, name, subject, value_retain(state)))
        return script_push_boolean(L, true);
    return script_push_refusal(L, false);
}

static int close_window(lua_State *L)
{
    Entity *who = script_check_entity(L, 1);
    const char *name = check_name(L);
    return script_push_boolean(L, who && window_close(script_context(L), who, name));
}

static Entity *check_window(lua_State *L)
{
    Entity who = {script_check_id(L, 1)};
    return script_find(L, window_id(&who, check_name(L)));
}

static int get_window(lua_State *L)
{
    const Entity *window = check_window(L);
    if (!window)
        return 0;
    script_push_table(L, as_table(entity_get(window, "state")));
    script_push_value(L, entity_get(window, "subject"));
    return 2;
}

static int has_screen(lua_State *L)
{
    const Entity *who = script_check_entity(L, 1);
    return script_push_boolean(L, who && who->session && session_has_screen(who->session));
}

static int notify(lua_State *L)
{
    Entity *who = script_check_entity(L, 1);
    script_check_text(L, 2);
    const char *text = as_text(script_check_value_for(L, 2, who));
    if (who && who->session && !conversation_notify(NULL, who->session, text))
        tell(script_game(L), who, "dialog.notice", ARGUMENTS({"text", text}));
    return 0;
}

/* The bytes are a pointer to the Windows, the window's name, a NUL and the packet. */
static void update_now(Game *game, Session *session, const char *bytes, size_t size)
{
    Windows *windows;
    memcpy(&windows, bytes, sizeof(Windows *));
    const char *name = bytes + sizeof(Windows *), *encoded = name + strlen(name) + 1;
    WindowView *view = view_named(windows, session, name);
    GumpPacket packet;
    GumpError error;
    if (!view || !gump_decode(encoded, bytes + size - encoded, &packet, &error))
        return;
    bool has_commands = packet.update.items.count || packet.update.removals.count;
    bool went_well = false;
    if (has_commands && !view_is_raw(view))
        strcpy(error.message, "only a ui.gump takes \"remove\" and \"items\"");
    else
        went_well = screen_update(view, &packet.update, &error);
    gump_packet_free(&packet);
    if (went_well)
        return;
    game_report(game, "%s.lua: an update failed: %s", view->file, error.message);
    tell_session(session, "window.failed", NULL);
    window_close_now(windows, session->character, name);
}

/* A command is a line, or a list of a line and its text. */
static bool add_commands(GumpUpdate *update, Value list, bool are_items, GumpError *error)
{
    EACH (pair, *as_table(list)) {
        Value command = pair->value;
        const char *line = as_text(command) ? as_text(command) : as_text(table_at(command, 1));
        line = line ? line : "";
        if (!(are_items ? gump_update_item(update, line, as_text(table_at(command, 2)), error)
                        : gump_update_removal(update, line, error)))
            return false;
    }
    return true;
}

static int32_t header_field(Value changes, const char *name)
{
    Value value = table_get(changes, name);
    return value.type == VALUE_NIL       ? GUMP_KEEP
           : value.type == VALUE_BOOLEAN ? value.boolean
                                         : (int32_t)value.integer;
}

static void send_update(lua_State *L, Session *session, const char *name, Value changes)
{
    GumpUpdate update = gump_update(0, 0);
    update.x = header_field(changes, "x");
    update.y = header_field(changes, "y");
    update.noclose = header_field(changes, "noclose");
    update.nomove = header_field(changes, "nomove");
    update.page = header_field(changes, "page");
    GumpBuffer packet = {0};
    GumpError error;
    bool went_well = add_commands(&update, table_get(changes, "remove"), false, &error) &&
                     add_commands(&update, table_get(changes, "items"), true, &error) &&
                     gump_encode_update(&update, false, &packet, &error);
    Buffer *letter = script_scratch(L);
    buffer_add(letter, &(Windows *){script_context(L)}, sizeof(Windows *));
    buffer_add(letter, name, strlen(name) + 1);
    buffer_add(letter, packet.data, packet.size);
    gump_buffer_free(&packet);
    gump_update_free(&update);
    if (!went_well)
        luaL_error(L, "%s", error.message);
    if (session)
        task_defer(script_game(L), update_now, session, letter->data, letter->length);
}

typedef struct {
    const char *name;
    ValueType type;
    int most;
    bool is_sent, is_kept;
} Adjustment;

static const Adjustment adjustments[] = {
    {"x", VALUE_INTEGER, MAX_WIDGET_PIXELS, true, true},
    {"y", VALUE_INTEGER, MAX_WIDGET_PIXELS, true, true},
    {"noclose", VALUE_BOOLEAN, 0, true, true},
    {"nomove", VALUE_BOOLEAN, 0, true, true},
    {"page", VALUE_INTEGER, 254, true},
    {"remove", VALUE_TABLE, 0, true},
    {"items", VALUE_TABLE, 0, true},
    {"visible", VALUE_BOOLEAN},
    {"state", VALUE_TABLE},
};

static const Adjustment *check_adjustment(lua_State *L, const Pair *change)
{
    const char *name = as_text(change->key) ? as_text(change->key) : "?";
    for (const Adjustment *known = adjustments; known < adjustments + COUNT(adjustments); known++) {
        if (strcmp(known->name, name) != 0)
            continue;
        int64_t number = as_integer(change->value);
        if (known->most &&
            (change->value.type != known->type || number < 0 || number > known->most))
            luaL_error(L, "\"%s\" must be a whole number from 0 to %d", name, known->most);
        if (change->value.type != known->type)
            luaL_error(L, "\"%s\" must be %s", name,
                       known->type == VALUE_TABLE ? "a table" : "true or false");
        return known;
    }
    luaL_error(L, "a window has no \"%s\" to update", name);
    return adjustments;
}

static int update_window(lua_State *L)
{
    World *world = script_game(L)->world;
    const Entity *who = script_check_entity(L, 1);
    const char *name = check_name(L);
    Entity *window = check_window(L);
    luaL_checktype(L, 3, LUA_TTABLE);
    Value changes = script_check_value(L, 3);
    lua_pushboolean(L, who && window);
    bool is_sent = false;
    EACH (change, *as_table(changes)) {
        const Adjustment *adjustment = check_adjustment(L, change);
        is_sent |= adjustment->is_sent;
        if (window && adjustment->is_kept)
            entity_set(world, window, adjustment->name,
                       value_integer(header_field(changes, adjustment->name)));
    }
    if (!who || !window)
        return 1;
    if (is_sent)
        send_update(L, who->session, name, changes);

    Value state = table_get(changes, "state"), page = table_get(changes, "page");
    state = value_retain(state.type ? state : entity_get(window, "state"));
    if (page.type != VALUE_NIL)
        table_set(&state, "page", page);
    entity_set(world, window, "state", state);
    Value visible = table_get(changes, "visible");
    if (visible.type != VALUE_NIL && visible.boolean == is_true(entity_get(window, "hidden"))) {
        entity_set(world, window, "hidden", value_boolean(!visible.boolean));
        script_charge(L, 20000);
        window_sync(script_context(L), who, name, FOR_SHOWING);
    }
    return 1;
}

static const Binding bindings[] = {
    {"open_window", "name string; subject? Entity; state? table", "boolean opened; string? reason",
     "Shows a player the window `windows/NAME.lua`. It closes when `subject` is out of reach. If "
     "it is already open on that subject, it keeps its state unless you give a new one.",
     open_window},
    {"close_window", "name string", "boolean",
     "Closes the window, and returns whether it was open.", close_window},
    {"window", "name string", "table? state; Entity? subject",
     "Returns a copy of an open window's state, and its subject. Returns nil if the window is not "
     "open.",
     get_window},
    {"update_window", "name string; changes table", "boolean",
     "Changes any of `visible`, `x`, `y`, `noclose`, `nomove`, `page` and `state`. For a raw gump, "
     "it also takes `remove` and `items`. Returns whether the window is open.",
     update_window},
    {"notify", "text string", NULL,
     "Shows a notice for a second in a browser, or a line on a text client.", notify},
    {"has_screen", "", "boolean", "Whether it is being played in a browser.", has_screen},
    {0},
};

const Library window_library = {"Entity", "Windows", bindings};
