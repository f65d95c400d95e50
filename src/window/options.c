/* options.c - the functions of `ui`, and the options that each kind of widget takes. */
#include "widget.h"

#include "base/text.h"

#include <math.h>

#define WIDGETS(X)                                                                                 \
    X(window, WINDOW, "The whole of a window, with its title.")                                    \
    X(column, COLUMN, "Widgets one below another.")                                                \
    X(row, ROW, "Widgets side by side.")                                                           \
    X(panel, PANEL, "A column in a sunken box.")                                                   \
    X(list, LIST, "A column that scrolls.")                                                        \
    X(tabs, TABS, "Shows one of its `ui.tab`s at a time.")                                         \
    X(tab, TAB, "One page of `ui.tabs`, with its title.")                                          \
    X(label, LABEL, "One line of text.")                                                           \
    X(text, TEXT, "Text that wraps.")                                                              \
    X(rule, RULE, "A dividing line.")                                                              \
    X(gauge, GAUGE, "A bar that shows `value` out of `max`.")                                      \
    X(picture, PICTURE, "A file from `art/`. The text describes it.")                              \
    X(button, BUTTON, "A button.")                                                                 \
    X(choice, CHOICE, "A button as wide as its column, whose text wraps.")                         \
    X(checkbox, CHECKBOX, "An input for true or false.")                                           \
    X(radios, RADIOS, "An input for one of its `options`, which are all shown.")                   \
    X(entry, ENTRY, "An input for one line of text.")                                              \
    X(slider, SLIDER, "An input for a whole number from `min` to `max`.")                          \
    X(dropdown, DROPDOWN, "An input for one of its `options`, chosen from a menu.")                \
    X(textarea, TEXTAREA, "An input for several lines of text.")                                   \
    X(gump, GUMP, "A raw gump layout, as the whole of a window.")

#define NAME(name, kind, about) [WIDGET_##kind] = #name,
static const char *const kind_names[WIDGET_KINDS] = {WIDGETS(NAME)};

/* In the order of the theme's hues and graphics. */
static const char *const tones[] = {"normal", "dim", "heading", "good", "bad", "gold", NULL};
static const char *const aligns[] = {"left", "centre", "right", NULL};
static const char *const colours[] = {"accent", "red", "green", "blue", "yellow", NULL};

typedef enum { WORDS, ANYTHING, LIST, NUMBER, PIXELS, LENGTH, FLAG, ONE_OF, HANDLER } OptionType;

typedef struct {
    const char *name;
    OptionType type;
    uint32_t kinds;
    size_t offset;
    const char *const *choices;
} Option;

#define OF(kind) (1U << WIDGET_##kind)
#define AT(member) offsetof(Widget, member)

enum {
    ROOTS = OF(WINDOW) | OF(GUMP),
    BUTTONS = OF(BUTTON) | OF(CHOICE),
    INPUTS = OF(CHECKBOX) | OF(RADIOS) | OF(ENTRY) | OF(SLIDER) | OF(DROPDOWN),
    CONTROLS = BUTTONS | INPUTS | OF(TEXTAREA),
    LEAVES = CONTROLS | OF(LABEL) | OF(TEXT) | OF(GAUGE) | OF(PICTURE),
    PARTS = ((1U << WIDGET_KINDS) - 1) & ~ROOTS,
};

static const Option options[] = {
    {"text", WORDS, LEAVES, AT(text)},
    {"title", WORDS, OF(WINDOW) | OF(TAB), AT(text)},
    {"layout", WORDS, OF(GUMP), AT(text)},
    {"key", ANYTHING, PARTS, AT(own_key)},
    {"value", ANYTHING, CONTROLS | OF(GAUGE), AT(value)},
    {"max", NUMBER, OF(GAUGE) | OF(SLIDER), AT(max)},
    {"min", NUMBER, OF(SLIDER), AT(min)},
    {"on_click", HANDLER, BUTTONS},
    {"on_change", HANDLER, INPUTS},
    {"on_reply", HANDLER, OF(GUMP)},
    {"name", WORDS, CONTROLS | OF(TABS), AT(name)},
    {"about", ANYTHING, CONTROLS, AT(about)},
    {"disabled", FLAG, CONTROLS, AT(disabled)},
    {"primary", FLAG, OF(BUTTON), AT(primary)},
    {"grow", FLAG, PARTS, AT(grow)},
    {"width", PIXELS, PARTS | OF(WINDOW), AT(width)},
    {"height", PIXELS, OF(LIST) | OF(PICTURE) | OF(TEXTAREA), AT(height)},
    {"tone", ONE_OF, OF(LABEL) | OF(TEXT), AT(tone), tones},
    {"align", ONE_OF, OF(LABEL) | OF(ROW), AT(align), aligns},
    {"colour", ONE_OF, OF(GAUGE), AT(colour), colours},
    {"tooltip", WORDS, LEAVES, AT(tooltip)},
    {"art", WORDS, OF(PICTURE), AT(art)},
    {"options", LIST, OF(RADIOS) | OF(DROPDOWN), AT(options)},
    {"texts", LIST, OF(GUMP), AT(options)},
    {"limit", LENGTH, OF(ENTRY) | OF(TEXTAREA), AT(limit)},
    {"x", PIXELS, ROOTS, AT(x)},
    {"y", PIXELS, ROOTS, AT(y)},
    {"noclose", FLAG, ROOTS, AT(noclose)},
    {"nomove", FLAG, ROOTS, AT(nomove)},
};

static const Option *find_option(lua_State *L, WidgetKind kind, const char *name)
{
    for (const Option *option = options; option < options + COUNT(options); option++)
        if (option->kinds >> kind & 1 && *option->name == *name && !strcmp(option->name, name))
            return option;
    Nearest nearest = {name};
    for (const Option *option = options; option < options + COUNT(options); option++)
        if (option->kinds >> kind & 1)
            nearest_offer(&nearest, option->name);
    luaL_error(L,
               nearest.best ? "ui.%s has no \"%s\"; did you mean \"%s\"?" : "ui.%s has no \"%s\"",
               kind_names[kind], name, nearest.best);
    return options;
}

/* The rest read the value on top. */

static int chosen(lua_State *L, const Option *option)
{
    for (int i = 0; lua_type(L, -1) == LUA_TSTRING && option->choices[i]; i++)
        if (!strcmp(option->choices[i], lua_tostring(L, -1)))
            return i;
    return -1;
}

/* NULL if the value will do. */
static const char *expectation(lua_State *L, const Option *option)
{
    bool is_number = lua_type(L, -1) == LUA_TNUMBER;
    double number = is_number ? lua_tonumber(L, -1) : NAN;
    switch (option->type) {
    case WORDS:
        return lua_isstring(L, -1) ? NULL : "a text";
    case LIST:
        return lua_istable(L, -1) ? NULL : "a list";
    case NUMBER:
        return isfinite(number) ? NULL : "a number";
    case PIXELS:
    case LENGTH: {
        int most = option->type == PIXELS ? MAX_WIDGET_PIXELS : MAX_TEXTAREA;
        return number >= 0 && number <= most ? NULL
                                             : lua_pushfstring(L, "a number from 0 to %d", most);
    }
    case HANDLER:
        return lua_isfunction(L, -1) ? NULL : "a function";
    case ONE_OF:
        if (chosen(L, option) >= 0)
            return NULL;
        Buffer *words = script_scratch(L);
        for (const char *const *word = option->choices; *word; word++)
            buffer_printf(words, "%s\"%s\"", !words->length ? "" : word[1] ? ", " : " or ", *word);
        return words->data;
    default:
        return NULL;
    }
}

/* The option whose name is under the value. NULL for the kind, and for a value of false where that
 * can only mean that there is none. */
static const Option *check_option(lua_State *L, WidgetKind kind)
{
    const char *name = lua_type(L, -2) == LUA_TSTRING ? lua_tostring(L, -2) : luaL_typename(L, -2);
    if (!strcmp(name, "kind"))
        return NULL;
    const Option *option = find_option(L, kind, name);
    if (option->type != ANYTHING && !lua_toboolean(L, -1))
        return NULL;
    const char *expected = expectation(L, option);
    if (expected)
        luaL_error(L, "the \"%s\" of ui.%s must be %s", name, kind_names[kind], expected);
    return option;
}

static void store(lua_State *L, const Option *option, Widget *widget)
{
    void *member = (char *)widget + option->offset;
    switch (option->type) {
    case WORDS:
        *(Value *)member = value_text(script_check_text(L, -1));
        break;
    case ANYTHING:
    case LIST:
        *(Value *)member = value_retain(script_check_value(L, -1));
        break;
    case NUMBER:
        *(double *)member = lua_tonumber(L, -1);
        break;
    case PIXELS:
    case LENGTH:
        *(int *)member = (int)lua_tonumber(L, -1);
        break;
    case FLAG:
        *(bool *)member = true;
        break;
    case ONE_OF:
        *(int *)member = chosen(L, option);
        break;
    case HANDLER:
        widget->has_handler = true;
        lua_copy(L, -1, -3);
    }
}

lua_Integer options_read(lua_State *L, int table, Widget *widget)
{
    lua_Integer last = 0;
    lua_pushnil(L);
    for (lua_pushnil(L); lua_next(L, table); lua_pop(L, 1)) {
        const Option *option;
        if (lua_isinteger(L, -2))
            last = lua_tointeger(L, -2) > last ? lua_tointeger(L, -2) : last;
        else if ((option = check_option(L, widget->kind)))
            store(L, option, widget);
    }
    return last;
}

bool options_kind(lua_State *L, int table, WidgetKind *kind)
{
    script_unseal(L, table);
    lua_pushliteral(L, "kind");
    lua_rawget(L, table);
    lua_Integer number = lua_isinteger(L, -1) ? lua_tointeger(L, -1) : -1;
    lua_pop(L, 1);
    if (number < 0 || number >= WIDGET_KINDS)
        return false;
    *kind = (WidgetKind)number;
    return true;
}

/* Moves the value on top into the table that is being made. */
static void keep(lua_State *L, WidgetKind kind, const char *name, int made)
{
    lua_pushstring(L, name);
    lua_insert(L, -2);
    check_option(L, kind);
    lua_rawset(L, made);
}

/* Options are checked here as well as when the tree is read, so that an error has its line. They
 * are copied, so that several widgets can share one table of them. */
static int make(lua_State *L, WidgetKind kind)
{
    enum { TEXT = 1, GIVEN, MADE };
    const char *text = kind == WIDGET_GUMP ? "layout" : kind < FIRST_LEAF ? "title" : "text";
    if (lua_istable(L, TEXT)) {
        lua_pushnil(L);
        lua_insert(L, TEXT);
    }
    lua_settop(L, GIVEN);
    lua_createtable(L, 0, 4);

    WidgetKind inner;
    if (lua_isfunction(L, GIVEN)) {
        lua_pushvalue(L, GIVEN);
        keep(L, kind,
             kind == WIDGET_GUMP  ? "on_reply"
             : kind < FIRST_INPUT ? "on_click"
                                  : "on_change",
             MADE);
    } else if (!lua_isnil(L, GIVEN)) {
        luaL_checktype(L, GIVEN, LUA_TTABLE);
        script_unseal(L, GIVEN);
        if (options_kind(L, GIVEN, &inner))
            luaL_error(L, "ui.%s takes a list of widgets: put braces round them", kind_names[kind]);
        for (lua_pushnil(L); lua_next(L, GIVEN);) {
            script_charge(L, 4);
            if (lua_isinteger(L, -2) && kind < FIRST_LEAF) {
                lua_rawseti(L, MADE, lua_tointeger(L, -2));
            } else if (lua_isinteger(L, -2)) {
                if (lua_tointeger(L, -2) != 1)
                    luaL_error(L, "ui.%s cannot hold other widgets", kind_names[kind]);
                keep(L, kind, text, MADE);
            } else {
                check_option(L, kind);
                lua_pushvalue(L, -2);
                lua_insert(L, -2);
                lua_rawset(L, MADE);
            }
        }
    }
    if (!lua_isnil(L, TEXT)) {
        lua_pushvalue(L, TEXT);
        keep(L, kind, text, MADE);
    }
    lua_pushinteger(L, kind);
    lua_setfield(L, MADE, "kind");
    return 1;
}

#define MAKER(name, kind, about)                                                                   \
    static int make_##name(lua_State *L)                                                           \
    {                                                                                              \
        return make(L, WIDGET_##kind);                                                             \
    }
#define BINDING(name, kind, about)                                                                 \
    {#name, "text? string|number|table; options? table|function", "table", about, make_##name,     \
     true},

WIDGETS(MAKER)

static const Binding bindings[] = {WIDGETS(BINDING){0}};

const Library ui_library = {"ui", "Widgets", bindings};
