/* parse.c - reads layouts and .gump files. */
#include "model.h"

#include <stdlib.h>

typedef struct {
    const char *const *strings;
    size_t count;
} Texts;

static Span take_line(Span *rest)
{
    Span line = {rest->at, rest->at};
    while (line.end < rest->end && *line.end != '\n' && *line.end != '\r')
        line.end++;
    rest->at = line.end;
    return line;
}

/* Counts LF, CRLF and a lone CR as one line end each. */
static size_t lines_between(const char *start, const char *end)
{
    size_t lines = 0;
    for (const char *at = start; at < end; at++)
        lines += *at == '\r' || (*at == '\n' && (at == start || at[-1] != '\r'));
    return lines;
}

/* Takes the next element's words: what is in braces, or else the rest of the line.
 * After an error, `body` starts where the element does. */
static bool take_element(Span *rest, Span *body, GumpError *error)
{
    while (rest->at < rest->end && is_space(*rest->at))
        rest->at++;
    *body = *rest;
    if (gump_take_prefix(rest, "{")) {
        const char *close = memchr(rest->at, '}', span_size(*rest));
        if (!close)
            return gump_fail(error, "\"%.*s\" has no closing }", QUOTE(*body));
        *body = gump_trim((Span){rest->at, close});
        rest->at = close + 1;
        return true;
    }
    *body = take_line(rest);
    return !memchr(body->at, '}', span_size(*body)) ||
           gump_fail(error, "\"%.*s\" has a } with no { before it", QUOTE(*body));
}

static bool starts_tail(Span word)
{
    return !span_size(word) || *word.at == '@' || gump_take_prefix(&word, "class=");
}

/* Leaves the tail in `rest`. Returns through `text` the text that the fields refer to. */
static bool take_fields(Span *rest, Element *element, Texts texts, Span *text, GumpError *error)
{
    const uint8_t *layout = gump_types[element->kind].layout;
    for (int i = 0; layout[i]; i++) {
        Span word = gump_take_word(rest);
        if (starts_tail(word)) {
            rest->at = word.at;
            break;
        }
        if (layout[i] == F_COLOR)
            gump_take_prefix(&word, "hue=");
        if (layout[i] == F_CLILOC)
            gump_take_prefix(&word, "#");
        if (layout[i] == F_GRAPHIC && element->kind == GUMP_TILEPIC) {
            const char *comma = memchr(word.at, ',', span_size(word));
            if (comma) {
                Span color = {comma + 1, word.end};
                gump_take_prefix(&color, "hue=");
                return gump_parse_number((Span){word.at, comma}, &element->fields[i], error) &&
                       gump_parse_number(color, &element->fields[i + 1], error);
            }
        }
        int64_t number;
        if (!gump_parse_number(word, &number, error))
            return false;
        if (layout[i] != F_TEXT)
            element->fields[i] = number;
        else if (number >= 0 && (uint64_t)number < texts.count)
            *text = span_of(texts.strings[number]);
    }
    return true;
}

static bool read_serial(Gump *gump, uint32_t first, Span rest, GumpError *error)
{
    int64_t serial;
    if (!gump_parse_number(gump_trim(rest), &serial, error))
        return false;
    if (gump->count == first)
        return gump_fail(error, "there is no element before it to mark");
    return gump_set_serial(gump, gump->count - 1, serial, error);
}

/* `first` is the position of the layout's first element. */
static bool read_element(Gump *gump, uint32_t first, Span body, Texts texts, GumpError *error)
{
    Span name = gump_take_word(&body);
    Element element = {.kind = (uint8_t)gump_kind_of(name)};
    Span text = span_of("");
    if (element.kind == GUMP_UNKNOWN) {
        bool *flag = gump_flag(&gump->header, name);
        if (flag)
            return *flag = true;
        if (gump_word_is(name, "serial"))
            return read_serial(gump, first, body, error);
        if (!gump_is_name(name) || gump_word_is(name, "texts"))
            return gump_fail(error, "\"%.*s\" cannot name an element", QUOTE(name));
        text = name;
    }
    return take_fields(&body, &element, texts, &text, error) && gump_check_utf8(text, error) &&
           gump_check_utf8(body, error) && gump_append(gump, &element, text, body, error);
}

/* Quotes the element as well, since a layout is often one long line. */
static bool fail_in(Span body, GumpError *error)
{
    if (!error)
        return false;
    GumpError cause = *error;
    return gump_fail(error, "{ %.*s }: %s", QUOTE(body), cause.message);
}

static bool add_layout(Gump *gump, Span layout, size_t line, Texts texts, GumpError *error)
{
    Gump before = *gump;
    for (Span rest = layout, body; span_size(rest);) {
        if (take_element(&rest, &body, error) &&
            (!span_size(body) || read_element(gump, before.count, body, texts, error) ||
             fail_in(body, error)))
            continue;
        gump->header = before.header;
        gump_truncate(gump, before.count, before.strings.size);
        return gump_fail_at(error, "line", line + lines_between(layout.at, body.at));
    }
    return true;
}

bool gump_add_layout(Gump *gump, const char *layout, const char *const *texts, size_t text_count,
                     GumpError *error)
{
    return add_layout(gump, span_of(layout), 1, (Texts){texts, text_count}, error);
}

void gump_text_list_free(TextList *list)
{
    gump_buffer_free(&list->store);
    gump_buffer_free(&list->starts);
}

bool gump_read_layout(Gump *gump, Span layout, size_t line, const TextList *texts, GumpError *error)
{
    size_t count = texts->starts.size / sizeof(size_t);
    const char **strings = calloc(count + 1, sizeof *strings);
    bool ok = (strings && !texts->store.failed && !texts->starts.failed) || gump_no_memory(error);
    for (size_t i = 0; ok && strings && i < count; i++)
        strings[i] = (const char *)texts->store.data + ((const size_t *)texts->starts.data)[i];
    ok = ok && add_layout(gump, layout, line, (Texts){strings, count}, error);
    free((void *)strings);
    return ok;
}

static bool read_header(Span line, GumpHeader *header, GumpError *error)
{
    int64_t numbers[4];
    bool ok = gump_word_is(gump_take_word(&line), "gump");
    for (int i = 0; ok && i < 4; i++)
        ok = gump_parse_number(gump_take_word(&line), &numbers[i], NULL);
    if (!ok || span_size(gump_trim(line)))
        return gump_fail(error, "expected \"gump SERIAL ID X Y\", with four 32-bit numbers");
    *header = (GumpHeader){(uint32_t)numbers[0], (uint32_t)numbers[1], (int32_t)numbers[2],
                           (int32_t)numbers[3]};
    return true;
}

/* Leaves what follows the line `texts` in `rest`. Faults are left for the layout's reader. */
static Span take_layout(Span *rest)
{
    Span layout = *rest, body;
    while (span_size(*rest)) {
        const char *start = rest->at;
        if (!take_element(rest, &body, NULL))
            rest->at = rest->end;
        else if (body.end == rest->at && gump_word_is(gump_trim(body), "texts"))
            return (Span){layout.at, start};
    }
    return layout;
}

static bool read_file(Gump *gump, Span file, TextList *texts, GumpError *error)
{
    Span rest = file;
    if (gump_take_prefix(&rest, "\xFF\xFE") || gump_take_prefix(&rest, "\xFE\xFF"))
        return gump_fail(error, "line 1: the file is UTF-16; save it as UTF-8");
    const char *bad = gump_bad_utf8(file);
    if (bad || (bad = memchr(file.at, 0, span_size(file))))
        return gump_fail(error, "line %zu: byte 0x%02X is not text; save the file as UTF-8",
                         1 + lines_between(file.at, bad), (uint8_t)*bad);
    gump_take_prefix(&rest, "\xEF\xBB\xBF");

    rest = gump_trim(rest);
    Span line = take_line(&rest);
    bool ok = read_header(line, &gump->header, error);
    Span layout = take_layout(&rest);
    while (ok && span_size(rest = gump_trim(rest))) {
        text_list_begin(texts);
        line = gump_trim(take_line(&rest));
        ok = gump_parse_json(line, &texts->store, error);
    }
    if (!ok)
        return gump_fail_at(error, "line", 1 + lines_between(file.at, line.at));
    return gump_read_layout(gump, layout, 1 + lines_between(file.at, layout.at), texts, error);
}

Gump *gump_parse(const char *file, size_t size, GumpError *error)
{
    TextList texts = {0};
    Gump *gump = gump_new((GumpHeader){0});
    Span whole = size ? (Span){file, file + size} : span_of("");
    bool ok = gump ? read_file(gump, whole, &texts, error) : gump_no_memory(error);
    gump_text_list_free(&texts);
    if (ok)
        return gump;
    gump_free(gump);
    return NULL;
}
