/* reply.c - a player's use of a control, and the packets that report one. */
#include "view.h"

#include "base/text.h"
#include "game/tell.h"

typedef struct {
    Widget *control;
    Value value;
} InputValue;

typedef ARRAY(InputValue) InputValues;

typedef struct {
    WindowView *view;
    const Widget *control;
    const InputValues *given;
    const GumpResponse *response; /* to a raw gump */
} Use;

bool reply_catch_up(WindowView *view)
{
    watch_scan(view->windows);
    return !view->is_stale || view_refresh(view, FOR_A_CHANGE);
}

Value reply_clean_text(const char *typed)
{
    Buffer clean = {0};
    text_clean(&clean, typed, strlen(typed));
    for (char *feed; clean.data && (feed = strchr(clean.data, '\n'));)
        *feed = ' ';
    if (clean.data)
        text_squeeze(clean.data);
    Value text = value_text(buffer_text(&clean));
    buffer_free(&clean);
    return text;
}

static int push_response(lua_State *L, const GumpResponse *response)
{
    lua_pushinteger(L, response->button);
    lua_newtable(L);
    for (size_t i = 0; i < response->switch_count; i++) {
        lua_pushboolean(L, true);
        lua_rawseti(L, -2, response->switches[i]);
    }
    lua_newtable(L);
    for (size_t i = 0; i < response->entry_count; i++) {
        script_push_value(L, script_hold(L, reply_clean_text(response->entries[i].text)));
        lua_rawseti(L, -2, response->entries[i].id);
    }
    return 3;
}

static int push_arguments(lua_State *L, const Use *use)
{
    if (use->response)
        return push_response(L, use->response);
    EACH (given, *use->given) {
        if (given->control == use->control) {
            script_push_value(L, given->value);
            return 1;
        }
    }
    return 0;
}

static Reply run_handler(lua_State *L, void *context)
{
    enum { HANDLERS = 1, STATE };
    const Use *use = context;
    World *world = script_game(L)->world;
    Entity *window = world_find(world, use->view->id);
    Value before = entity_get(window, "state");
    view_push_handlers(L, use->view);
    lua_rawgeti(L, HANDLERS, 0);
    EACH (given, *use->given) {
        if (as_text(given->control->name)) {
            script_push_value(L, given->control->name);
            script_push_value(L, given->value);
            lua_rawset(L, STATE);
        }
    }
    lua_rawgeti(L, HANDLERS, use->control - use->view->drawing.widgets.items + 1);
    lua_call(L, push_arguments(L, use), 2);
    /* The handler may have closed the window, or given it another state. */
    if (entity_exists(window) && value_equal(before, entity_get(window, "state"))) {
        Value state = script_check_value(L, STATE);
        entity_set(world, window, "state", as_table(state)->count ? value_retain(state) : NIL);
    }
    return script_reply(L);
}

static void store_inputs(World *world, const Use *use)
{
    Entity *window = world_find(world, use->view->id);
    Value state = value_retain(entity_get(window, "state"));
    EACH (given, *use->given) {
        Widget *control = given->control;
        control->is_edited = widget_is_input(control) && !value_equal(control->value, given->value);
        if (as_text(control->name))
            table_put(&state, control->name, value_retain(given->value));
    }
    entity_set(world, window, "state", state);
}

/* A text that is still in the window's state is not safe yet. */
static void report_taken_texts(World *world, const Use *use)
{
    const Entity *window = world_find(world, use->view->id);
    Value state = window ? entity_get(window, "state") : NIL;
    EACH (given, *use->given)
        if (given->control->kind == WIDGET_TEXTAREA &&
            !value_equal(table_find(state, given->control->name), given->value))
            browser_taken(use->view, given->control);
}

static void run(Use *use)
{
    Windows *windows = use->view->windows;
    Game *game = windows->game;
    Entity *who = use->view->session->character;
    uint32_t number = use->view->number;
    task_begin(game, who);
    store_inputs(game->world, use);
    Reply reply = REPLY_NONE;
    if (use->control->has_handler)
        reply = script_call(windows->script, (ScriptCall){use->view->file, run_handler, use});
    if (reply == REPLY_FAILED) {
        task_fail(game, NULL);
    } else if (reply == REPLY_REFUSED) {
        tell_refusal(game, who);
        browser_refuse(use->view, buffer_text(&game->refusal));
    } else {
        report_taken_texts(game->world, use);
    }
    /* Even if nothing else has changed, the reply id has, and Lua's copy of the state may have. */
    use->view->is_stale = true;
    bool went_well = task_end(game);

    WindowView *view = map_get(&windows->views, number);
    if (view && !went_well)
        window_close_now(windows, who, view->name);
    else if (view && (view->is_stale || !session_has_screen(view->session)))
        view_refresh(view, FOR_A_REPLY);
}

void reply_use_raw(WindowView *view, const GumpResponse *response)
{
    run(&(Use){view, view->drawing.widgets.items, &(InputValues){0}, response});
}

/* Owned. Nil if the response has no value for the input. */
static Value value_in(const GumpResponse *response, const Widget *input)
{
    bool is_switch = input->kind == WIDGET_CHECKBOX || input->kind == WIDGET_RADIOS;
    for (size_t i = 0; is_switch && i < response->switch_count; i++) {
        int64_t option = (int64_t)response->switches[i] - input->serial - 2;
        if (input->kind == WIDGET_CHECKBOX && response->switches[i] == input->serial)
            return value_boolean(true);
        if (option >= 0 && option < widget_option_count(input))
            return value_retain(widget_option_value(input, (int)option));
    }
    for (size_t i = 0; !is_switch && i < response->entry_count; i++) {
        const char *text = response->entries[i].text;
        int64_t number;
        if (response->entries[i].id != input->field)
            continue;
        if (input->kind == WIDGET_ENTRY)
            return reply_clean_text(text);
        if (text_integer(text, &number))
            return input->kind == WIDGET_SLIDER
                       ? value_integer(number)
                       : value_retain(widget_option_value(input, (int)number));
    }
    return input->kind == WIDGET_CHECKBOX ? value_boolean(false) : NIL;
}

/* Owned. */
static Value value_now(const WindowView *view, const GumpResponse *response, const Widget *input)
{
    Value value = !response ? NIL
                  : input->kind == WIDGET_TEXTAREA
                      ? value_retain(table_find(view->texts, value_integer(input->field)))
                      : value_in(response, input);
    return value.type == VALUE_NIL ? value_retain(input->value) : value;
}

void reply_use(WindowView *view, Widget *control, Value value, const GumpResponse *response)
{
    InputValues given = {0};
    EACH (input, view->drawing.widgets) {
        /* Another input's on_change has a reply of its own to come. */
        if (widget_is_input(input) && !input->disabled && (input == control || !input->has_handler))
            ARRAY_PUSH(given) =
                (InputValue){input, input == control ? value : value_now(view, response, input)};
    }
    if (!widget_is_input(control)) {
        control->reply = 0;
        if (as_text(control->name))
            ARRAY_PUSH(given) = (InputValue){control, value_retain(control->value)};
    }
    value_release(view->texts);
    view->texts = NIL;
    run(&(Use){view, control, &given});
    EACH (each, given)
        value_release(each->value);
    ARRAY_FREE(given);
}

static void refuse_late_click(const WindowView *view)
{
    browser_refuse(view, tell_format(view->windows->game, "window.too_late", NULL));
}

static void take_response(WindowView *view, const GumpResponse *response)
{
    Widget *control = NULL;
    EACH (widget, view->drawing.widgets)
        if (widget_is_usable(widget) && widget->reply == response->button)
            control = widget;
    if (!control) {
        refuse_late_click(view);
        return;
    }
    Value value = widget_is_input(control) ? value_now(view, response, control) : NIL;
    if (widget_is_input(control) && value_equal(value, control->value))
        value_release(value);
    else
        reply_use(view, control, value, response);
}

static void respond(Windows *windows, Session *session, const GumpResponse *response)
{
    WindowView *view = response->id ? map_get(&windows->views, response->id) : NULL;
    if (!view || view->session != session || response->serial != view->number || !view->shown)
        return;
    if (!response->button) {
        if (!view_can_close(view))
            return;
        /* The browser has closed its copy, so a window that opens again must be sent whole. */
        char *name = memory_string(view->name);
        view_free(view);
        window_close_now(windows, session->character, name);
        free(name);
    } else if (reply_catch_up(view) && !view->is_hidden) {
        if (!gump_check_response(view->shown, response, NULL))
            refuse_late_click(view);
        else if (view_is_raw(view))
            reply_use_raw(view, response);
        else
            take_response(view, response);
    }
}

void reply_to_packet(void *windows, Session *session, const uint8_t *bytes, size_t size)
{
    enum { RESPONSE = 0xB1 }; /* nothing else is decoded, so nothing is ever inflated */
    GumpPacket packet;
    if (!session->character || !size || *bytes != RESPONSE ||
        !gump_decode(bytes, size, &packet, NULL))
        return;
    respond(windows, session, &packet.response);
    gump_packet_free(&packet);
}
