/* encode.c - writes packets. */
#include "wire.h"

#include <zlib.h>

static size_t begin_packet(GumpBuffer *out, uint8_t type)
{
    size_t start = out->size;
    put_byte(out, type);
    gump_put_integer(out, 0, 2);
    return start;
}

static size_t begin_orion(GumpBuffer *out, uint32_t command)
{
    size_t start = begin_packet(out, TYPE_GENERAL);
    gump_put_integer(out, GENERAL_ORION, 2);
    gump_put_integer(out, command, 2);
    return start;
}

static bool end_packet(GumpBuffer *out, size_t start, bool ok, GumpError *error)
{
    size_t size = out->size - start;
    if (ok && size > GUMP_MAX_PACKET)
        ok = gump_fail(error, "offset 1: the packet needs %zu bytes, but its length holds only %d",
                       size, GUMP_MAX_PACKET);
    gump_patch_integer(out, start + 1, (uint32_t)size, 2);
    return gump_finish(out, start, ok, error);
}

/* The zlib data's size plus `bias`, the raw size, and the zlib data. */
static bool put_deflated(GumpBuffer *out, const GumpBuffer *raw, uint32_t bias, GumpError *error)
{
    if (raw->size > GUMP_MAX_INFLATED)
        return gump_fail(error, "a block of %zu bytes is over the limit of %d before compression",
                         raw->size, GUMP_MAX_INFLATED);
    uLongf size = compressBound(raw->size);
    if (raw->failed || !reserve(out, 8 + size) ||
        compress(out->data + out->size + 8, &size, raw->data, raw->size) != Z_OK)
        return gump_no_memory(error);
    gump_put_integer(out, (uint32_t)size + bias, 4);
    gump_put_integer(out, (uint32_t)raw->size, 4);
    out->size += size;
    return true;
}

static void put_counted(GumpBuffer *out, Span text)
{
    gump_put_integer(out, (uint32_t)gump_utf16_units(text), 2);
    gump_put_utf16(out, text);
}

static bool put_texts(GumpBuffer *out, const Span *texts, size_t count, GumpError *error)
{
    for (size_t i = 0; i < count; i++) {
        if (span_size(texts[i]) > UINT16_MAX && gump_utf16_units(texts[i]) > UINT16_MAX)
            return gump_fail(error, "text %zu is longer than %d UTF-16 units", i, UINT16_MAX);
        put_counted(out, texts[i]);
    }
    return true;
}

bool gump_encode(const Gump *gump, bool compress, GumpBuffer *out, GumpError *error)
{
    size_t start = begin_packet(out, compress ? TYPE_OPEN_ZLIB : TYPE_OPEN);
    gump_put_integer(out, gump->header.serial, 4);
    gump_put_integer(out, gump->header.id, 4);
    gump_put_integer(out, gump->header.x, 4);
    gump_put_integer(out, gump->header.y, 4);

    GumpBuffer raw = {0}, spans = {0};
    gump_write_layout(gump, "{ ", " }", &raw, &spans);
    put_byte(&raw, 0);
    const Span *texts = (const Span *)spans.data;
    uint32_t count = (uint32_t)(spans.size / sizeof *texts);
    bool ok;
    if (compress) {
        ok = put_deflated(out, &raw, 4, error);
        gump_put_integer(out, count, 4);
        raw.size = 0;
        if (count)
            ok = ok && put_texts(&raw, texts, count, error) && put_deflated(out, &raw, 4, error);
        else
            gump_put_integer(out, 0, 4);
    } else {
        out->failed |= raw.failed;
        gump_put_integer(out, (uint32_t)raw.size, 2);
        put(out, raw.data, raw.size);
        gump_put_integer(out, count, 2);
        ok = put_texts(out, texts, count, error);
    }
    gump_buffer_free(&raw);
    gump_buffer_free(&spans);
    return end_packet(out, start, ok, error);
}

static void put_commands(GumpBuffer *out, const GumpCommands *list)
{
    const char *line, *text;
    gump_put_integer(out, (uint32_t)list->count, 2);
    for (size_t at = 0; gump_next_stored(list, &at, &line, &text);) {
        put(out, line, strlen(line) + 1);
        if (text) {
            gump_put_utf16(out, span_of(text));
            gump_put_integer(out, 0, 2);
        }
    }
}

/* GUMP_KEEP is all ones at any width. */
static void put_update_body(GumpBuffer *out, const GumpUpdate *update)
{
    gump_put_integer(out, update->serial, 4);
    gump_put_integer(out, update->id, 4);
    gump_put_integer(out, update->x, 2);
    gump_put_integer(out, update->y, 2);
    gump_put_integer(out, update->noclose, 1);
    gump_put_integer(out, update->nomove, 1);
    gump_put_integer(out, update->visible, 1);
    gump_put_integer(out, update->page, 1);
    put_commands(out, &update->removals);
    put_commands(out, &update->items);
}

/* Replaces the body, and the flag before it, if that saves space. */
static void shrink_body(GumpBuffer *out, size_t body)
{
    GumpBuffer raw = {out->data + body, out->size - body}, deflated = {0};
    if (raw.size > GUMP_MAX_INFLATED)
        return;
    if (!put_deflated(&deflated, &raw, 0, NULL)) {
        out->failed = true;
    } else if (deflated.size < raw.size) {
        out->size = body - 1;
        put_byte(out, 1);
        put(out, deflated.data, deflated.size);
    }
    gump_buffer_free(&deflated);
}

GumpDiff gump_write_update(const GumpUpdate *update, bool compress, GumpBuffer *out,
                           GumpError *error)
{
    if (update->removals.count > UINT16_MAX || update->items.count > UINT16_MAX) {
        gump_fail(error, "an update holds at most %d removals and as many items", UINT16_MAX);
        return GUMP_DIFF_RESEND;
    }
    size_t start = begin_orion(out, ORION_UPDATE);
    put_byte(out, 0);
    size_t body = out->size;
    put_update_body(out, update);
    if (compress && !out->failed)
        shrink_body(out, body);
    GumpDiff failure = out->failed ? GUMP_DIFF_FAILED : GUMP_DIFF_RESEND;
    return end_packet(out, start, true, error) ? GUMP_DIFF_UPDATE : failure;
}

bool gump_encode_update(const GumpUpdate *update, bool compress, GumpBuffer *out, GumpError *error)
{
    return gump_check_update_header(update, error) &&
           gump_write_update(update, compress, out, error) == GUMP_DIFF_UPDATE;
}

bool gump_encode_response(const GumpResponse *response, GumpBuffer *out, GumpError *error)
{
    size_t start = begin_packet(out, TYPE_RESPONSE);
    gump_put_integer(out, response->serial, 4);
    gump_put_integer(out, response->id, 4);
    gump_put_integer(out, response->button, 4);
    gump_put_integer(out, (uint32_t)response->switch_count, 4);
    for (size_t i = 0; i < response->switch_count; i++)
        gump_put_integer(out, response->switches[i], 4);
    gump_put_integer(out, (uint32_t)response->entry_count, 4);
    bool ok = true;
    for (size_t i = 0; ok && i < response->entry_count; i++) {
        const GumpEntry *entry = &response->entries[i];
        Span text = span_of(entry->text);
        ok = gump_check_utf8(text, error) &&
             gump_check_entry_size(entry->id, gump_utf16_units(text), GUMP_MAX_ENTRY, error);
        gump_put_integer(out, entry->id, 2);
        put_counted(out, text);
    }
    return end_packet(out, start, ok, error);
}

bool gump_encode_close(uint32_t id, uint32_t button, GumpBuffer *out, GumpError *error)
{
    size_t start = begin_packet(out, TYPE_GENERAL);
    gump_put_integer(out, GENERAL_CLOSE, 2);
    gump_put_integer(out, id, 4);
    gump_put_integer(out, button, 4);
    return end_packet(out, start, true, error);
}

bool gump_encode_probe(GumpBuffer *out, GumpError *error)
{
    return end_packet(out, begin_orion(out, ORION_PROBE), true, error);
}

bool gump_encode_version(uint32_t version, GumpBuffer *out, GumpError *error)
{
    size_t start = begin_orion(out, ORION_PROBE);
    gump_put_integer(out, version, 4);
    return end_packet(out, start, true, error);
}
