/* elements.h - the one table of elements, which drives parsing, printing, updates and diffs. */
#pragma once
#include "text.h"

/* The numbers stand in the order of GumpElement's members. */
// clang-format off
typedef enum {
    F_END,
    F_X, F_Y, F_WIDTH, F_HEIGHT, F_GRAPHIC, F_COLOR, F_INDEX, F_ID,
    F_UP, F_DOWN, F_ACTION, F_TO_PAGE, F_STATE,
    F_TILE_GRAPHIC, F_TILE_COLOR, F_TILE_X, F_TILE_Y,
    F_LIMIT, F_BACKGROUND, F_SCROLLBAR, F_CLILOC, F_ITEM, F_SX, F_SY,
    F_OPEN, F_ON, F_ALPHA, F_RGBA, F_X2, F_Y2, F_VALUE, F_MIN, F_MAX,
    F_COLOR_SELECTED, F_DOUBLE_DRAW,
    F_TEXT, /* in a layout, an index into the texts; in an update, hasText */
} Field;
// clang-format on

#define BIT(field) (1ULL << (field))

typedef enum {
    MARKER = 1 << 0,    /* named by its index, and takes no serial */
    CONTAINER = 1 << 1, /* owns the elements that follow */
    HINT = 1 << 2,      /* belongs to the element before */
    ORION = 1 << 3,     /* Orion can update it */
    SERIAL_ID = 1 << 4, /* Orion takes its id for its serial */
    TAIL_TEXT = 1 << 5, /* an update's text is its tail */
    REPLY_BUTTON = 1 << 6,
    REPLY_SWITCH = 1 << 7,
    REPLY_ENTRY = 1 << 8,
} Trait;

enum { MAX_LAYOUT_FIELDS = 11, MAX_UPDATE_FIELDS = 12 };

/* Both lists end with F_END. */
typedef struct {
    const char *name;
    unsigned traits;
    uint8_t layout[MAX_LAYOUT_FIELDS + 1];
    uint8_t update[MAX_UPDATE_FIELDS + 1];
} ElementType;

extern const ElementType gump_types[GUMP_ROOT + 1];

static inline bool kind_is(GumpKind kind, unsigned traits)
{
    return gump_types[kind].traits & traits;
}

/* Whether an element's contents run on through the next element of this kind. */
static inline bool kind_owns(GumpKind owner, GumpKind next)
{
    if (owner == GUMP_PAGE)
        return next != GUMP_PAGE;
    if (kind_is(owner, CONTAINER))
        return !kind_is(next, CONTAINER);
    return !kind_is(owner, HINT) && kind_is(next, HINT);
}

static inline size_t field_offset(Field field)
{
    return offsetof(GumpElement, x) + (field - F_X) * sizeof(int64_t);
}

static inline int64_t *field_in(GumpElement *element, Field field)
{
    return (int64_t *)((char *)element + field_offset(field));
}

static inline int64_t field_of(const GumpElement *element, Field field)
{
    return *(const int64_t *)((const char *)element + field_offset(field));
}

/* The field's position in a list, or -1. */
static inline int field_position(const uint8_t *list, Field field)
{
    for (int i = 0; list[i]; i++)
        if (list[i] == field)
            return i;
    return -1;
}

GumpKind gump_kind_of(Span name);
/* F_END if there is none. */
Field gump_field_of(Span name);
const char *gump_field_name(Field field);

/* What lookups go by: a kind with a serial or index. `name` matters only to GUMP_UNKNOWN. */
uint64_t gump_key(GumpKind kind, Span name, int64_t serial);

/* The flag that this layout word sets, or NULL. */
bool *gump_flag(GumpHeader *header, Span name);
