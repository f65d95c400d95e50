/* model.h - how a gump is stored: a flat list of elements, their strings, and an index. */
#pragma once
#include "elements.h"

/* A NUL-terminated string in the gump's store. */
typedef struct {
    uint32_t offset, size;
} Stored;

typedef struct {
    uint8_t kind;
    bool repeated; /* a marker that the gump declares more than once */
    uint32_t serial;
    Stored text; /* for GUMP_UNKNOWN, the name */
    Stored tail;
    int64_t fields[MAX_LAYOUT_FIELDS]; /* in layout order; 0 for the text and past the end */
} Element;

struct Gump {
    GumpHeader header;
    Element *elements;
    uint32_t count, capacity;
    GumpBuffer strings;
    Table index; /* key to the first element that has it */
};

static inline Span stored(const Gump *gump, Stored string)
{
    const char *at = string.size ? (const char *)gump->strings.data + string.offset : "";
    return (Span){at, at + string.size};
}

/* 0 if its kind has no such field. */
static inline int64_t element_field(const Element *element, Field field)
{
    int position = field_position(gump_types[element->kind].layout, field);
    return position < 0 ? 0 : element->fields[position];
}

/* The number that commands name it by. */
static inline int64_t element_number(const Element *element)
{
    return kind_is(element->kind, MARKER) ? element->fields[0] : element->serial;
}

/* 0 if nothing can name it. */
uint64_t gump_element_key(const Gump *gump, const Element *element);

bool gump_element_equal(const Gump *a, const Element *in_a, const Gump *b, const Element *in_b);

/* Appends the kind, serial and fields of `element` with these strings, which must be UTF-8.
 * Tidies the tail as a layout's reader would. */
bool gump_append(Gump *gump, const Element *element, Span text, Span tail, GumpError *error);

bool gump_set_serial(Gump *gump, uint32_t position, int64_t serial, GumpError *error);

/* Moves the draft into the gump if `ok`, and frees it either way. Returns `ok`. */
bool gump_replace(Gump *gump, Gump *draft, bool ok);

/* Undoes appends. */
void gump_truncate(Gump *gump, uint32_t count, size_t string_bytes);

/* Whether `what`, a packet with this serial and id, is meant for the gump. */
bool gump_check_address(const Gump *gump, const char *what, uint32_t serial, uint32_t id,
                        GumpError *error);

/* Whether a layout or a command could carry these. */
bool gump_check_serial(int64_t serial, GumpError *error);
bool gump_check_kind(GumpKind kind, GumpError *error);
bool gump_check_tail(Span tail, GumpError *error);

/* The texts of a gump that is being read. */
typedef struct {
    GumpBuffer store;  /* each ends with a NUL */
    GumpBuffer starts; /* a size_t for each */
} TextList;

/* Call before writing each text to the store. */
static inline void text_list_begin(TextList *list)
{
    put(&list->starts, &list->store.size, sizeof list->store.size);
}

/* Adds the layout. `line` is the number of the layout's first line. */
bool gump_read_layout(Gump *gump, Span layout, size_t line, const TextList *texts,
                      GumpError *error);
void gump_text_list_free(TextList *list);

/* Writes each canonical line between `before` and `after`, and appends to `texts` a Span for each
 * entry of the text table. */
void gump_write_layout(const Gump *gump, const char *before, const char *after, GumpBuffer *out,
                       GumpBuffer *texts);
