/* tree.c - from the tables that a window's function returned to a drawing. */
#include "widget.h"

#include "base/text.h"

#include <math.h>

#define PAGE "page"

/* What children are being added to. */
typedef struct {
    uint64_t key;
    uint32_t unkeyed[WIDGET_KINDS];
    int depth;
    bool is_in_list;
} Parent;

static int fail(lua_State *L, const TreeReader *reader, const char *problem)
{
    return luaL_error(L, "windows/%s.lua: %s", reader->window, problem);
}

static Widget *widget_at(const TreeReader *reader, uint32_t place)
{
    return &reader->drawing->widgets.items[place];
}

static uint32_t append(lua_State *L, const TreeReader *reader, WidgetKind kind)
{
    Drawing *drawing = reader->drawing;
    uint32_t place = drawing->widgets.count;
    if (place == MAX_WIDGETS)
        fail(L, reader, lua_pushfstring(L, "it has more than %d widgets", MAX_WIDGETS));
    script_charge(L, 40);
    ARRAY_PUSH(drawing->widgets) = (Widget){kind, place + 1, .max = 100};
    return place;
}

/* A widget goes by its key or name, or else by its place among its like. An input that offers
 * something else is another input. */
static void give_key(const TreeReader *reader, Parent *parent, uint32_t place)
{
    Widget *widget = widget_at(reader, place);
    Value own = widget->own_key.type == VALUE_NIL && widget_is_input(widget) ? widget->name
                                                                             : widget->own_key;
    uint64_t key = digest_mix(digest_mix(parent->key, widget->kind),
                              own.type ? digest_value(own) : parent->unkeyed[widget->kind]++);
    if (widget_is_input(widget))
        key = digest_mix(key, digest_value(widget->options));
    while (drawing_find(reader->drawing, key))
        key = digest_mix(key, place);
    widget->key = key;
    // NOLINTNEXTLINE(performance-no-int-to-ptr)
    map_put(&reader->drawing->by_key, key, (void *)(uintptr_t)(place + 1));
}

static void set_value(Widget *widget, Value value)
{
    value_release(widget->value);
    widget->value = value;
}

static void check_choices(lua_State *L, const TreeReader *reader, const Widget *widget)
{
    int count = widget_option_count(widget);
    if (!count || count > MAX_WIDGET_OPTIONS)
        fail(L, reader, lua_pushfstring(L, "\"options\" must list 1 to %d", MAX_WIDGET_OPTIONS));
    for (int i = 0; i < count; i++)
        if (!widget_option_text(widget, i) || widget_option_value(widget, i).type == VALUE_NIL)
            fail(L, reader, "each of \"options\" must be a text, or a table with text and value");
}

static void settle_slider(lua_State *L, const TreeReader *reader, Widget *slider)
{
    slider->min = floor(slider->min);
    slider->max = floor(slider->max);
    if (slider->min > slider->max || slider->min < INT32_MIN || slider->max > INT32_MAX)
        fail(L, reader, "a slider's \"min\" may not be above its \"max\", nor either past 2^31");
    double value = is_numeric(slider->value) ? as_double(slider->value) : slider->min;
    set_value(slider, value_integer((int64_t)fmin(fmax(value, slider->min), slider->max)));
}

/* Leaves the value that is shown, which is always one that the player could have given. */
static void settle_input(lua_State *L, const TreeReader *reader, Widget *input)
{
    if (!as_text(input->name) && !input->has_handler && !input->disabled)
        fail(L, reader, "an input needs a \"name\" or an \"on_change\"");
    Value kept = as_text(input->name) ? table_find(reader->state, input->name) : NIL;
    if (kept.type != VALUE_NIL)
        set_value(input, value_retain(kept));
    if (input->kind == WIDGET_CHECKBOX) {
        set_value(input, value_boolean(is_true(input->value)));
    } else if (input->kind == WIDGET_SLIDER) {
        settle_slider(L, reader, input);
    } else if (!widget_is_typed(input)) {
        check_choices(L, reader, input);
        set_value(input, value_retain(widget_option_value(input, widget_chosen_option(input))));
    } else {
        int most = input->kind == WIDGET_ENTRY ? GUMP_MAX_ENTRY : MAX_TEXTAREA;
        if (!input->limit || input->limit > most)
            input->limit = most;
        Buffer *text = script_scratch(L);
        if (is_numeric(input->value))
            value_print(text, input->value);
        if (!as_text(input->value))
            set_value(input, value_text(buffer_text(text)));
    }
}

/* Its handler, or nil, is on top. */
static void settle_control(lua_State *L, const TreeReader *reader, uint32_t place)
{
    Widget *control = widget_at(reader, place);
    uint64_t meaning = digest_mix(control->key, digest_value(control->about));
    if (widget_is_input(control)) {
        settle_input(L, reader, control);
    } else {
        control->is_selected =
            as_text(control->name) && control->value.type &&
            value_equal(table_find(reader->state, control->name), control->value);
        meaning = digest_mix(meaning, digest_value(control->text));
        meaning = digest_mix(meaning, digest_value(control->value));
    }
    meaning = digest_mix(meaning, digest_value(control->name));
    control->meaning = digest_mix(meaning, digest_handler(L, reader) + control->disabled);
    lua_pushvalue(L, -1);
    lua_rawseti(L, reader->handlers, place + 1);
}

static void read_widget(lua_State *L, const TreeReader *reader, Parent *parent, WidgetKind kind);

static void descend(lua_State *L, const TreeReader *reader, Parent *parent)
{
    if (++parent->depth > MAX_WIDGET_DEPTH)
        fail(L, reader, lua_pushfstring(L, "it is nested more than %d deep", MAX_WIDGET_DEPTH));
    luaL_checkstack(L, LUA_MINSTACK, NULL);
}

static void check_length(lua_State *L, const TreeReader *reader, const Widget *widget)
{
    if (widget->kind != WIDGET_GUMP && strlen(widget_text(widget)) > MAX_WIDGET_TEXT)
        fail(L, reader, lua_pushfstring(L, "a text is longer than %d bytes", MAX_WIDGET_TEXT));
}

/* Of a list that may have gaps. */
static lua_Integer last_position(lua_State *L, const TreeReader *reader)
{
    lua_Integer last = 0;
    script_unseal(L, -1);
    for (lua_pushnil(L); lua_next(L, -2); lua_pop(L, 1)) {
        script_charge(L, 2);
        if (!lua_isinteger(L, -2))
            fail(L, reader, "a table among the widgets is neither a widget nor a list of them");
        last = lua_tointeger(L, -2) > last ? lua_tointeger(L, -2) : last;
    }
    return last;
}

/* Of the table on top. A text stands for ui.text, a list for its members, and false for nothing. */
static void read_children(lua_State *L, const TreeReader *reader, Parent *parent, lua_Integer last)
{
    for (lua_Integer i = 1; i <= last; i++, lua_pop(L, 1)) {
        int type = lua_rawgeti(L, -1, i);
        WidgetKind kind;
        script_charge(L, 2);
        if (lua_isstring(L, -1)) {
            uint32_t place = append(L, reader, WIDGET_TEXT);
            widget_at(reader, place)->text = value_text(script_check_text(L, -1));
            check_length(L, reader, widget_at(reader, place));
            give_key(reader, parent, place);
        } else if (type == LUA_TTABLE && options_kind(L, lua_gettop(L), &kind)) {
            if (kind == WIDGET_WINDOW || kind == WIDGET_GUMP || kind == WIDGET_TAB)
                fail(L, reader, "ui.window and ui.gump go outermost, and ui.tab in ui.tabs");
            read_widget(L, reader, parent, kind);
        } else if (type == LUA_TTABLE) {
            descend(L, reader, parent);
            read_children(L, reader, parent, last_position(L, reader));
            parent->depth--;
        } else if (lua_toboolean(L, -1)) {
            fail(L, reader, lua_pushfstring(L, "a %s is no widget", luaL_typename(L, -1)));
        }
    }
}

/* Of the ui.tab on top. */
static Widget *add_tab_button(lua_State *L, const TreeReader *reader, Parent *row, Value name,
                              lua_Integer page)
{
    WidgetKind kind;
    if (!lua_istable(L, -1) || !options_kind(L, lua_gettop(L), &kind) || kind != WIDGET_TAB)
        fail(L, reader, "ui.tabs can hold only ui.tab");
    uint32_t place = append(L, reader, WIDGET_TAB);
    Widget *button = widget_at(reader, place);
    options_read(L, lua_gettop(L), button);
    check_length(L, reader, button);
    button->kind = WIDGET_BUTTON;
    button->is_tab = true;
    button->name = value_retain(name);
    button->value = value_integer(page);
    give_key(reader, row, place);
    settle_control(L, reader, place);
    lua_pop(L, 1);
    return button;
}

/* A row of buttons that set the state, and then the one tab that the state selects. */
static void read_tabs(lua_State *L, const TreeReader *reader, Parent *tabs, Value name,
                      lua_Integer last)
{
    uint32_t place = append(L, reader, WIDGET_ROW), selected = 0;
    give_key(reader, tabs, place);
    Parent row = {widget_at(reader, place)->key};
    for (lua_Integer page = 1; page <= last; page++, lua_pop(L, 1)) {
        script_charge(L, 2);
        lua_rawgeti(L, -1, page);
        if (lua_toboolean(L, -1) &&
            (add_tab_button(L, reader, &row, name, page)->is_selected || !selected))
            selected = reader->drawing->widgets.count - 1;
    }
    widget_at(reader, place)->end = reader->drawing->widgets.count;
    if (!selected)
        return;
    widget_at(reader, selected)->is_selected = true;
    tabs->key = widget_at(reader, selected)->key;
    lua_rawgeti(L, -1, widget_at(reader, selected)->value.integer);
    read_widget(L, reader, tabs, WIDGET_TAB);
    lua_pop(L, 1);
}

/* From the table on top. */
static void read_widget(lua_State *L, const TreeReader *reader, Parent *parent, WidgetKind kind)
{
    uint32_t place = append(L, reader, kind);
    Widget *widget = widget_at(reader, place);
    lua_Integer last = options_read(L, lua_gettop(L), widget);
    check_length(L, reader, widget);
    give_key(reader, parent, place);
    if (kind >= FIRST_CONTROL)
        settle_control(L, reader, place);
    lua_pop(L, 1);
    if (kind == WIDGET_GAUGE && widget->value.type != VALUE_INTEGER &&
        widget->value.type != VALUE_NUMBER)
        fail(L, reader, "a gauge needs a number as its \"value\"");
    if (kind == WIDGET_PICTURE && !as_text(widget->art))
        fail(L, reader, "a picture needs \"art\", the name of a file in art/");
    if (kind == WIDGET_LIST && parent->is_in_list)
        fail(L, reader, "a ui.list cannot be inside another");
    if (kind >= FIRST_LEAF)
        return;

    Parent inner = {widget->key, .depth = parent->depth,
                    .is_in_list = parent->is_in_list || kind == WIDGET_LIST};
    descend(L, reader, &inner);
    if (kind == WIDGET_TABS && !as_text(widget->name))
        widget->name = value_text(PAGE);
    if (kind == WIDGET_TABS)
        read_tabs(L, reader, &inner, widget->name, last);
    else
        read_children(L, reader, &inner, last);
    widget_at(reader, place)->end = reader->drawing->widgets.count;
}

void tree_read(lua_State *L, TreeReader *reader)
{
    WidgetKind kind;
    if (!lua_istable(L, -1) || !options_kind(L, lua_gettop(L), &kind) ||
        (kind != WIDGET_WINDOW && kind != WIDGET_GUMP)) {
        kind = WIDGET_WINDOW;
        lua_createtable(L, 1, 0);
        lua_insert(L, -2);
        lua_rawseti(L, -2, 1);
    }
    map_free(reader->digests);
    read_widget(L, reader, &(Parent){reader->seed}, kind);

    Widget *root = widget_at(reader, 0);
    if (kind == WIDGET_WINDOW && !as_text(root->text)) {
        Buffer *title = script_scratch(L);
        buffer_add_text(title, reader->window);
        text_capitalise(title, 0);
        root->text = value_text(title->data);
    }
}
