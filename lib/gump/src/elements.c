#include "elements.h"

#include <assert.h>

#define XY F_X, F_Y
#define BOX F_X, F_Y, F_WIDTH, F_HEIGHT
#define SIZE F_WIDTH, F_HEIGHT
#define PRESS F_UP, F_DOWN, F_ACTION, F_TO_PAGE
#define TILE F_TILE_GRAPHIC, F_TILE_COLOR, F_TILE_X, F_TILE_Y
#define TOGGLE F_UP, F_DOWN, F_STATE
#define PICTURE F_X, F_Y, F_GRAPHIC, F_COLOR
#define FRAME F_BACKGROUND, F_SCROLLBAR
/* The same fields in layouts and in updates. */
#define BOTH(...)                                                                                  \
    {__VA_ARGS__},                                                                                 \
    {                                                                                              \
        __VA_ARGS__                                                                                \
    }

// clang-format off
const ElementType gump_types[GUMP_ROOT + 1] = {
    [GUMP_UNKNOWN]          = {""},
    [GUMP_PAGE]             = {"page", MARKER | CONTAINER | ORION, {F_INDEX}},
    [GUMP_GROUP]            = {"group", MARKER, {F_INDEX}},
    [GUMP_ENDGROUP]         = {"endgroup", MARKER},
    [GUMP_RESIZEPIC]        = {"resizepic", ORION, BOTH(XY, F_GRAPHIC, SIZE)},
    [GUMP_CHECKERTRANS]     = {"checkertrans", ORION, BOTH(BOX)},
    [GUMP_BUTTON]           = {"button", ORION | SERIAL_ID | REPLY_BUTTON,
                               {XY, PRESS, F_ID}, {XY, PRESS, F_COLOR, F_ID}},
    [GUMP_BUTTONTILEART]    = {"buttontileart", ORION | SERIAL_ID | REPLY_BUTTON,
                               {XY, PRESS, F_ID, TILE}, {XY, PRESS, F_COLOR, TILE, F_ID}},
    [GUMP_CHECKBOX]         = {"checkbox", ORION | SERIAL_ID | REPLY_SWITCH,
                               {XY, TOGGLE, F_ID}, {XY, TOGGLE, F_COLOR, F_ID}},
    [GUMP_RADIO]            = {"radio", ORION | SERIAL_ID | REPLY_SWITCH,
                               {XY, TOGGLE, F_ID}, {XY, TOGGLE, F_COLOR, F_ID}},
    [GUMP_TEXT]             = {"text", ORION, {XY, F_COLOR, F_TEXT}, {XY, F_COLOR, SIZE, F_TEXT}},
    [GUMP_CROPPEDTEXT]      = {"croppedtext", ORION,
                               {BOX, F_COLOR, F_TEXT}, {XY, F_COLOR, SIZE, F_TEXT}},
    [GUMP_TILEPIC]          = {"tilepic", ORION,
                               {PICTURE}, {PICTURE, SIZE, F_COLOR_SELECTED, F_DOUBLE_DRAW}},
    [GUMP_TILEPICHUE]       = {"tilepichue", ORION,
                               {PICTURE}, {PICTURE, SIZE, F_COLOR_SELECTED, F_DOUBLE_DRAW}},
    [GUMP_GUMPPIC]          = {"gumppic", ORION, {PICTURE}, {PICTURE, SIZE, F_COLOR_SELECTED}},
    [GUMP_GUMPPICTILED]     = {"gumppictiled", ORION,
                               {BOX, F_GRAPHIC}, {PICTURE, SIZE, F_COLOR_SELECTED}},
    [GUMP_TEXTENTRY]        = {"textentry", REPLY_ENTRY, BOTH(BOX, F_COLOR, F_ID, F_TEXT)},
    [GUMP_TEXTENTRYLIMITED] = {"textentrylimited", REPLY_ENTRY,
                               {BOX, F_COLOR, F_ID, F_TEXT, F_LIMIT},
                               {BOX, F_COLOR, F_ID, F_LIMIT, F_TEXT}},
    [GUMP_HTMLGUMP]         = {"htmlgump", 0, {BOX, F_TEXT, FRAME}, {BOX, FRAME, F_TEXT}},
    [GUMP_XMFHTMLGUMP]      = {"xmfhtmlgump", 0, BOTH(BOX, F_CLILOC, FRAME)},
    [GUMP_XMFHTMLGUMPCOLOR] = {"xmfhtmlgumpcolor", 0, BOTH(BOX, F_CLILOC, FRAME, F_COLOR)},
    [GUMP_XMFHTMLTOK]       = {"xmfhtmltok", TAIL_TEXT, {BOX, FRAME, F_COLOR, F_CLILOC},
                               {BOX, FRAME, F_COLOR, F_CLILOC, F_TEXT}},
    [GUMP_PICINPIC]         = {"picinpic", 0, BOTH(XY, F_GRAPHIC, F_SX, F_SY, SIZE)},
    [GUMP_GUMPPICHUED]      = {"gumppichued", 0, BOTH(PICTURE)},
    [GUMP_GUMPPICPHUED]     = {"gumppicphued", 0, BOTH(PICTURE)},
    [GUMP_TOOLTIP]          = {"tooltip", HINT | TAIL_TEXT, {F_CLILOC}, {F_CLILOC, F_TEXT}},
    [GUMP_ITEMPROPERTY]     = {"itemproperty", HINT, BOTH(F_ITEM)},
    [GUMP_MASTERGUMP]       = {"mastergump", 0, BOTH(F_ID)},
    [GUMP_SCOPE]            = {"scope", CONTAINER, BOTH(XY)},
    [GUMP_DATABOX]          = {"databox", CONTAINER, BOTH(BOX)},
    [GUMP_SPOILER]          = {"spoiler", CONTAINER, BOTH(XY, F_OPEN, F_TEXT)},
    [GUMP_SCISSOR]          = {"scissor", 0, BOTH(BOX)},
    [GUMP_SHADER]           = {"shader", 0, BOTH(F_ON)},
    [GUMP_BLENDING]         = {"blending", 0, BOTH(F_ALPHA)},
    [GUMP_GLOBALCOLOR]      = {"globalcolor", 0, BOTH(F_RGBA)},
    [GUMP_COLOREDPOLYGONE]  = {"coloredpolygone", 0, BOTH(BOX, F_RGBA)},
    [GUMP_LINE]             = {"line", 0, BOTH(XY, F_X2, F_Y2, F_RGBA)},
    [GUMP_HITBOX]           = {"hitbox", REPLY_BUTTON, BOTH(BOX, F_ID)},
    [GUMP_COMBOBOX]         = {"combobox", REPLY_ENTRY, BOTH(XY, F_WIDTH, F_ID, F_VALUE, F_TEXT)},
    [GUMP_SLIDER]           = {"slider", REPLY_ENTRY,
                               BOTH(XY, F_WIDTH, F_ID, F_VALUE, F_MIN, F_MAX)},
    [GUMP_MINMAXBUTTONS]    = {"minmaxbuttons", REPLY_ENTRY,
                               BOTH(XY, F_WIDTH, F_ID, F_VALUE, F_MIN, F_MAX)},
    [GUMP_ROOT]             = {"gump"},
};

static const char *const field_names[] = {
    "",
    "x", "y", "width", "height", "graphic", "color", "index", "id",
    "up", "down", "action", "to_page", "state",
    "tile_graphic", "tile_color", "tile_x", "tile_y",
    "limit", "background", "scrollbar", "cliloc", "item", "sx", "sy",
    "open", "on", "alpha", "rgba", "x2", "y2", "value", "min", "max",
    "color_selected", "double_draw",
    "text",
};
// clang-format on

static_assert(sizeof field_names / sizeof *field_names == F_TEXT + 1, "a name for each field");
static_assert(offsetof(GumpElement, double_draw) - offsetof(GumpElement, x) ==
                  (F_DOUBLE_DRAW - F_X) * sizeof(int64_t),
              "a member for each field");

GumpKind gump_kind_of(Span name)
{
    int initial = span_size(name) ? to_lower(*name.at) : 0;
    for (GumpKind kind = GUMP_PAGE; kind < GUMP_ROOT; kind++)
        if (gump_types[kind].name[0] == initial && gump_word_is(name, gump_types[kind].name))
            return kind;
    return GUMP_UNKNOWN;
}

GumpKind gump_kind(const char *name)
{
    return gump_kind_of(span_of(name));
}

const char *gump_kind_name(GumpKind kind)
{
    return (unsigned)kind <= GUMP_ROOT ? gump_types[kind].name : "";
}

Field gump_field_of(Span name)
{
    for (Field field = F_X; field <= F_TEXT; field++)
        if (gump_word_is(name, field_names[field]))
            return field;
    return F_END;
}

const char *gump_field_name(Field field)
{
    return field_names[field];
}

int64_t *gump_element_field(GumpElement *element, const char *name)
{
    Field field = gump_field_of(span_of(name));
    if (field == F_TEXT || (unsigned)element->kind >= GUMP_ROOT)
        return NULL;
    const ElementType *type = &gump_types[element->kind];
    if (field_position(type->layout, field) < 0 && field_position(type->update, field) < 0)
        return NULL;
    return field_in(element, field);
}

uint64_t gump_key(GumpKind kind, Span name, int64_t serial)
{
    uint64_t key = (uint64_t)(kind + 1) << 40 | (uint64_t)(serial - INT32_MIN);
    for (; kind == GUMP_UNKNOWN && name.at < name.end; name.at++)
        key = gump_hash(key, &(char){to_lower(*name.at)}, 1);
    return key;
}

bool *gump_flag(GumpHeader *header, Span name)
{
    if (!gump_take_prefix(&name, "no"))
        return NULL;
    if (gump_word_is(name, "close"))
        return &header->noclose;
    if (gump_word_is(name, "dispose"))
        return &header->nodispose;
    if (gump_word_is(name, "move"))
        return &header->nomove;
    return gump_word_is(name, "resize") ? &header->noresize : NULL;
}
