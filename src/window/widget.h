/* widget.h - one drawing of a window: its widgets in a flat list, each before its children. */
#pragma once
#include "script/script.h"

#include <gump.h>

enum {
    MAX_WIDGETS = 2000,
    MAX_WIDGET_DEPTH = 24,
    MAX_WIDGET_TEXT = 16384, /* bytes */
    MAX_TEXTAREA = 16000,    /* UTF-16 units, so that any text fits one message from a browser */
    MAX_WIDGET_OPTIONS = 200,
    MAX_WIDGET_PIXELS = 4000,
};

typedef enum {
    WIDGET_WINDOW,
    WIDGET_COLUMN,
    WIDGET_ROW,
    WIDGET_PANEL,
    WIDGET_LIST,
    WIDGET_TABS,
    WIDGET_TAB,
    WIDGET_LABEL,
    WIDGET_TEXT,
    WIDGET_RULE,
    WIDGET_GAUGE,
    WIDGET_PICTURE,
    WIDGET_BUTTON,
    WIDGET_CHOICE,
    WIDGET_CHECKBOX,
    WIDGET_RADIOS,
    WIDGET_ENTRY,
    WIDGET_SLIDER,
    WIDGET_DROPDOWN,
    WIDGET_TEXTAREA,
    WIDGET_GUMP, /* a raw layout, alone in its drawing */
    WIDGET_KINDS,

    FIRST_LEAF = WIDGET_LABEL,
    FIRST_CONTROL = WIDGET_BUTTON,
    FIRST_INPUT = WIDGET_CHECKBOX,
} WidgetKind;

typedef struct {
    int x, y, width, height;
} Box;

/* A widget owns its values. */
typedef struct {
    WidgetKind kind;
    uint32_t end;     /* the position after its last descendant */
    uint64_t key;     /* the same from one drawing to the next */
    uint64_t meaning; /* of a control: differs whenever what it stands for does */

    Value text, tooltip, art, name, value, options, about, own_key;
    double min, max;
    int x, y, width, height, limit, tone, align, colour;
    bool grow, disabled, primary, noclose, nomove;
    bool has_handler, is_tab, is_selected;

    Box box;         /* within its parent */
    uint32_t serial; /* the first of those that its elements have */
    uint32_t reply;  /* 0 once it has been used */
    uint16_t field;  /* an input's id in a response */
    bool is_edited;  /* the client holds another value than `value` */
} Widget;

typedef struct {
    ARRAY(Widget) widgets;
    Map by_key; /* of any widget, its position plus 1 */
} Drawing;

#define EACH_CHILD(child, drawing, parent)                                                         \
    for (Widget * (child) = (parent) + 1; (child) < (drawing)->widgets.items + (parent)->end;      \
         (child) = (drawing)->widgets.items + (child)->end)

static inline bool widget_is_input(const Widget *widget)
{
    return widget->kind >= FIRST_INPUT && widget->kind < WIDGET_GUMP;
}

static inline bool widget_is_typed(const Widget *widget)
{
    return widget->kind == WIDGET_ENTRY || widget->kind == WIDGET_TEXTAREA;
}

static inline bool widget_is_usable(const Widget *widget)
{
    return widget->kind >= FIRST_CONTROL && widget->kind < WIDGET_GUMP && !widget->disabled;
}

static inline const char *widget_text(const Widget *widget)
{
    return as_text(widget->text) ? as_text(widget->text) : "";
}

/* widget.c */

void drawing_clear(Drawing *drawing);
void drawing_free(Drawing *drawing);

/* NULL if it has none with this key. */
Widget *drawing_find(const Drawing *drawing, uint64_t key);

/* In UTF-16 units, as a browser counts. */
size_t widget_text_length(const char *text);

/* Of radios or a drop-down, counting from 0. The values are lent. */
int widget_option_count(const Widget *widget);
const char *widget_option_text(const Widget *widget, int option);
Value widget_option_value(const Widget *widget, int option);
int widget_chosen_option(const Widget *widget);

/* How full a gauge is, from 0 to 1; and its words, such as "Health 12/20". */
double widget_fraction(const Widget *gauge);
void widget_gauge_caption(Buffer *out, const Widget *gauge);

/* options.c: the `ui` table. */

extern const Library ui_library;

/* False for a table that no function of `ui` made. */
bool options_kind(lua_State *L, int table, WidgetKind *kind);

/* Fills in the widget, and pushes its handler or nil. Returns the last position of a child. */
lua_Integer options_read(lua_State *L, int table, Widget *widget);

/* tree.c */

typedef struct {
    Drawing *drawing;
    const char *window; /* its name */
    uint64_t seed;      /* of all keys */
    Value state;
    int state_table, handlers; /* indices in Lua's stack; handlers are kept by position plus 1 */
    Map *digests;
} TreeReader;

/* Reads what a window's function returned, which is on top. Raises if it is no tree of widgets. */
void tree_read(lua_State *L, TreeReader *reader);

/* digest.c: hashes that tell whether a control still stands for the same thing. */

uint64_t digest_mix(uint64_t digest, uint64_t more);
uint64_t digest_value(Value value);

/* Of the function on top: where it is written, and the variables that it has captured. */
uint64_t digest_handler(lua_State *L, const TreeReader *reader);

/* layout.c */

enum { LINE_HEIGHT = 20, CONTROL_HEIGHT = 32, INPUT_GAP = 4 };

/* Gives every widget its box. The window is no wider than `screen_width`, unless that is 0. */
void layout_arrange(Drawing *drawing, int screen_width);

/* The part of an input's box that its label takes. */
static inline int layout_label_height(const Widget *input)
{
    return *widget_text(input) ? LINE_HEIGHT + INPUT_GAP : 0;
}

/* paint.c */

typedef struct {
    uint32_t serial, reply;
    uint16_t field;
} Numbering;

/* Gives each widget the numbers that it had in `before`, where it may keep them, or new ones. */
void paint_number(Drawing *drawing, const Drawing *before, Numbering *last);

/* Appends the elements of an arranged and numbered drawing. */
bool paint_gump(const Drawing *drawing, Gump *gump, GumpError *error);
