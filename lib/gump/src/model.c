#include "model.h"

#include <inttypes.h>
#include <stdlib.h>

Gump *gump_new(GumpHeader header)
{
    Gump *gump = calloc(1, sizeof *gump);
    if (gump)
        gump->header = header;
    return gump;
}

Gump *gump_copy(const Gump *gump)
{
    Gump *copy = gump_new(gump->header);
    for (uint32_t i = 0; copy && i < gump->count; i++) {
        const Element *element = &gump->elements[i];
        if (!gump_append(copy, element, stored(gump, element->text), stored(gump, element->tail),
                         NULL)) {
            gump_free(copy);
            return NULL;
        }
    }
    return copy;
}

void gump_free(Gump *gump)
{
    if (!gump)
        return;
    free(gump->elements);
    gump_buffer_free(&gump->strings);
    gump_table_free(&gump->index);
    free(gump);
}

void gump_reset(Gump *gump, GumpHeader header)
{
    gump->header = header;
    gump_truncate(gump, 0, 0);
}

GumpHeader gump_header(const Gump *gump)
{
    return gump->header;
}

void gump_set_header(Gump *gump, GumpHeader header)
{
    gump->header = header;
}

size_t gump_count(const Gump *gump)
{
    return gump->count;
}

uint64_t gump_element_key(const Gump *gump, const Element *element)
{
    if (!element->serial && !kind_is(element->kind, MARKER))
        return 0;
    return gump_key(element->kind, stored(gump, element->text), element_number(element));
}

static bool index_element(Gump *gump, uint32_t position, GumpError *error)
{
    Element *element = &gump->elements[position];
    uint64_t key = gump_element_key(gump, element);
    element->repeated = false;
    if (!key)
        return true;
    uint32_t *first = gump_table_put(&gump->index, key);
    if (!first)
        return gump_no_memory(error);
    if (*first == NONE)
        *first = position;
    else if (element->serial)
        return gump_fail(error, "serial %" PRIu32 " is already used by another %s", element->serial,
                         element->kind ? gump_types[element->kind].name
                                       : stored(gump, element->text).at);
    else
        element->repeated = gump->elements[*first].repeated = true;
    return true;
}

void gump_truncate(Gump *gump, uint32_t count, size_t string_bytes)
{
    gump->count = count;
    gump->strings.size = string_bytes;
    gump_table_clear(&gump->index);
    /* This cannot fail: the index held these keys before. */
    for (uint32_t i = 0; i < count; i++)
        index_element(gump, i, NULL);
}

bool gump_check_serial(int64_t serial, GumpError *error)
{
    return (serial >= 1 && serial <= INT32_MAX) ||
           gump_fail(error, "serial %" PRId64 " is not between 1 and 2147483647", serial);
}

bool gump_check_kind(GumpKind kind, GumpError *error)
{
    return (unsigned)kind < GUMP_ROOT || gump_fail(error, "%d is not a kind of element", kind);
}

bool gump_check_tail(Span tail, GumpError *error)
{
    return !memchr(tail.at, '}', span_size(tail)) ||
           gump_fail(error, "the tail \"%.*s\" holds a }, which would end the element",
                     QUOTE(tail));
}

static bool may_mark(GumpKind kind, int64_t serial, GumpError *error)
{
    if (kind_is(kind, MARKER))
        return gump_fail(error, "%s takes no serial", gump_types[kind].name);
    return gump_check_serial(serial, error);
}

bool gump_set_serial(Gump *gump, uint32_t position, int64_t serial, GumpError *error)
{
    Element *element = &gump->elements[position];
    if (element->serial)
        return gump_fail(error, "the element already has serial %" PRIu32, element->serial);
    if (!may_mark(element->kind, serial, error))
        return false;
    element->serial = (uint32_t)serial;
    if (index_element(gump, position, error))
        return true;
    element->serial = 0;
    return false;
}

/* Single spaces between words, but verbatim from the first word that starts with @. */
static void put_tail(GumpBuffer *out, Span tail)
{
    tail = gump_trim(tail);
    for (Span word; span_size(word = gump_take_word(&tail));) {
        if (*word.at == '@')
            word.end = tail.at = tail.end;
        for (; word.at < word.end; word.at++)
            put_byte(out, *word.at == '\r' || *word.at == '\n' ? ' ' : *word.at);
        if (span_size(tail))
            put_byte(out, ' ');
    }
}

static Stored end_string(GumpBuffer *strings, size_t start)
{
    Stored string = {(uint32_t)start, (uint32_t)(strings->size - start)};
    if (string.size)
        put_byte(strings, 0);
    return string;
}

static bool store_strings(Gump *gump, Element *element, Span text, Span tail, GumpError *error)
{
    GumpBuffer *strings = &gump->strings;
    size_t start = strings->size;
    if (start + span_size(text) + span_size(tail) > GUMP_MAX_STRINGS)
        return gump_fail(error, "the gump's texts take more than %d bytes", GUMP_MAX_STRINGS);
    if (span_size(tail) && !gump_check_tail(tail, error))
        return false;

    /* The strings may be this gump's own, so the old store outlives the copying. */
    GumpBuffer outgrown = {0};
    size_t needed = span_size(text) + span_size(tail) + 2;
    if (strings->capacity - start <= needed) {
        GumpBuffer grown = {0};
        if (!gump_grow(&grown, 2 * start + needed))
            return gump_no_memory(error);
        put(&grown, strings->data, start);
        outgrown = *strings;
        *strings = grown;
    }
    put(strings, text.at, span_size(text));
    for (size_t i = start; element->kind == GUMP_UNKNOWN && i < strings->size; i++)
        strings->data[i] = to_lower((char)strings->data[i]);
    element->text = end_string(strings, start);
    start = strings->size;
    put_tail(strings, tail);
    element->tail = end_string(strings, start);
    free(outgrown.data);
    return true;
}

bool gump_append(Gump *gump, const Element *element, Span text, Span tail, GumpError *error)
{
    if (gump->count == GUMP_MAX_ELEMENTS)
        return gump_fail(error, "a gump holds at most %d elements", GUMP_MAX_ELEMENTS);
    if (gump->count == gump->capacity) {
        uint32_t capacity = gump->capacity ? gump->capacity * 2 : 16;
        Element *elements = realloc(gump->elements, capacity * sizeof *elements);
        if (!elements)
            return gump_no_memory(error);
        gump->elements = elements;
        gump->capacity = capacity;
    }
    size_t string_bytes = gump->strings.size;
    Element *added = &gump->elements[gump->count];
    *added = *element;
    added->text = added->tail = (Stored){0};
    if ((span_size(text) || span_size(tail)) && !store_strings(gump, added, text, tail, error))
        return false;
    if (!index_element(gump, gump->count, error)) {
        gump->strings.size = string_bytes;
        return false;
    }
    gump->count++;
    return true;
}

static bool check_unknown_name(Span name, GumpError *error)
{
    if (!gump_is_name(name) || gump_kind_of(name) || gump_flag(&(GumpHeader){0}, name) ||
        gump_word_is(name, "serial") || gump_word_is(name, "texts"))
        return gump_fail(error, "\"%.*s\" cannot name an unknown element", QUOTE(name));
    return true;
}

bool gump_add(Gump *gump, const GumpElement *element, GumpError *error)
{
    if (!gump_check_kind(element->kind, error) ||
        (element->serial && !may_mark(element->kind, element->serial, error)))
        return false;
    Element packed = {.kind = (uint8_t)element->kind, .serial = element->serial};
    Span text = span_of(""), tail = span_of(element->tail);
    const ElementType *type = &gump_types[element->kind];
    for (int i = 0; type->layout[i]; i++) {
        if (type->layout[i] == F_TEXT) {
            text = span_of(element->text);
            continue;
        }
        packed.fields[i] = field_of(element, type->layout[i]);
        if (!number_fits(packed.fields[i]))
            return gump_fail(error, "%s: %s %" PRId64 " does not fit in 32 bits", type->name,
                             gump_field_name(type->layout[i]), packed.fields[i]);
    }
    if (element->kind == GUMP_UNKNOWN && !check_unknown_name(text = span_of(element->name), error))
        return false;
    return gump_check_utf8(text, error) && gump_check_utf8(tail, error) &&
           gump_append(gump, &packed, text, tail, error);
}

bool gump_get(const Gump *gump, size_t position, GumpElement *element)
{
    if (position >= gump->count)
        return false;
    const Element *packed = &gump->elements[position];
    const ElementType *type = &gump_types[packed->kind];
    const char *text = stored(gump, packed->text).at;
    *element = (GumpElement){
        .kind = packed->kind,
        .serial = packed->serial,
        .text = packed->kind ? text : "",
        .tail = stored(gump, packed->tail).at,
        .name = packed->kind ? type->name : text,
    };
    for (int i = 0; type->layout[i]; i++)
        if (type->layout[i] != F_TEXT)
            *field_in(element, type->layout[i]) = packed->fields[i];
    return true;
}

bool gump_find(const Gump *gump, GumpKind kind, int64_t serial, GumpElement *element)
{
    if (!number_fits(serial))
        return false;
    uint32_t position = gump_table_get(&gump->index, gump_key(kind, span_of(""), serial));
    return position != NONE && (!element || gump_get(gump, position, element));
}

bool gump_element_equal(const Gump *a, const Element *in_a, const Gump *b, const Element *in_b)
{
    return in_a->kind == in_b->kind && in_a->serial == in_b->serial &&
           !memcmp(in_a->fields, in_b->fields, sizeof in_a->fields) &&
           span_equal(stored(a, in_a->text), stored(b, in_b->text)) &&
           span_equal(stored(a, in_a->tail), stored(b, in_b->tail));
}

bool gump_equal(const Gump *a, const Gump *b)
{
    const GumpHeader *p = &a->header, *q = &b->header;
    if (p->serial != q->serial || p->id != q->id || p->x != q->x || p->y != q->y ||
        p->noclose != q->noclose || p->nodispose != q->nodispose || p->nomove != q->nomove ||
        p->noresize != q->noresize || a->count != b->count)
        return false;
    for (uint32_t i = 0; i < a->count; i++)
        if (!gump_element_equal(a, &a->elements[i], b, &b->elements[i]))
            return false;
    return true;
}

/* 0 if the element is better left unmarked. */
static int64_t choose_serial(const Gump *gump, const Element *element, GumpProfile profile,
                             uint32_t *counter)
{
    if (kind_is(element->kind, SERIAL_ID)) {
        int64_t id = element_field(element, F_ID);
        if (gump_check_serial(id, NULL) && !gump_find(gump, element->kind, id, NULL))
            return id;
        if (profile == GUMP_PROFILE_ORION)
            return 0;
    }
    while (gump_find(gump, element->kind, ++*counter, NULL))
        ;
    return *counter;
}

bool gump_mark(Gump *gump, GumpProfile profile, GumpError *error)
{
    Gump *marked = gump_copy(gump);
    if (!marked)
        return gump_no_memory(error);
    uint32_t counters[GUMP_ROOT] = {0};
    bool ok = true;
    for (uint32_t i = 0; ok && i < marked->count; i++) {
        const Element *element = &marked->elements[i];
        if (element->serial || !element->kind || kind_is(element->kind, MARKER) ||
            (profile == GUMP_PROFILE_ORION && !kind_is(element->kind, ORION)))
            continue;
        int64_t serial = choose_serial(marked, element, profile, &counters[element->kind]);
        ok = !serial || gump_set_serial(marked, i, serial, error);
    }
    return gump_replace(gump, marked, ok);
}

bool gump_replace(Gump *gump, Gump *draft, bool ok)
{
    if (ok) {
        Gump old = *gump;
        *gump = *draft;
        *draft = old;
    }
    gump_free(draft);
    return ok;
}

bool gump_check_address(const Gump *gump, const char *what, uint32_t serial, uint32_t id,
                        GumpError *error)
{
    return (serial == gump->header.serial && id == gump->header.id) ||
           gump_fail(error, "the %s is for gump %" PRIu32 " %" PRIu32 ", not %" PRIu32 " %" PRIu32,
                     what, serial, id, gump->header.serial, gump->header.id);
}
