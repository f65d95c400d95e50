/* decode.c - reads packets, trusting no size or count in them. */
#include "wire.h"

#include <zlib.h>

/* After the first fault, reads give zero or NULL and the first message stands. */
typedef struct {
    const uint8_t *bytes;
    size_t size, at;
    const char *unit; /* what messages call a position */
    GumpError *error;
    bool failed;
} Reader;

/* Records a fault at `at`, whose message is already written, unless `ok`. */
static bool check(Reader *reader, size_t at, bool ok)
{
    if (!ok) {
        reader->failed = true;
        gump_fail_at(reader->error, reader->unit, at);
    }
    return ok;
}

static size_t left(const Reader *reader)
{
    return reader->size - reader->at;
}

static const uint8_t *take(Reader *reader, uint64_t size, const char *what)
{
    if (reader->failed)
        return NULL;
    if (size > left(reader)) {
        check(reader, reader->at, gump_fail(reader->error, "the data ends within %s", what));
        return NULL;
    }
    reader->at += size;
    return reader->bytes + reader->at - size;
}

static uint32_t take_integer(Reader *reader, int width, const char *what)
{
    const uint8_t *bytes = take(reader, width, what);
    uint32_t value = 0;
    for (int i = 0; bytes && i < width; i++)
        value = value << 8 | bytes[i];
    return value;
}

/* Refuses a count that the bytes left could not hold, before anything is sized by it. */
static uint32_t take_count(Reader *reader, size_t least_size, const char *what)
{
    uint32_t count = take_integer(reader, 4, what);
    Reader ahead = *reader;
    reader->failed = !take(&ahead, (uint64_t)count * least_size, what);
    return reader->failed ? 0 : count;
}

/* Takes the bytes up to and including a terminator of `width` zero bytes. */
static const uint8_t *take_terminated(Reader *reader, size_t width, size_t *size, const char *what)
{
    const uint8_t *start = reader->bytes + reader->at;
    *size = 0;
    while (*size + width <= left(reader) && (start[*size] || start[*size + width - 1]))
        *size += width;
    return take(reader, *size + width, what);
}

/* Inflates a block into `raw`, and returns a reader of that. Its size is written plus `bias`. */
static Reader take_deflated(Reader *reader, uint32_t bias, GumpBuffer *raw)
{
    GumpError *error = reader->error;
    Reader inflated = {(const uint8_t *)"", 0, 0, "inflated offset", error};
    size_t start = reader->at;
    uint32_t size = take_integer(reader, 4, "a block's size");
    inflated.failed = reader->failed;
    if (bias && !size) /* how servers write an empty block */
        return inflated;

    uint32_t raw_size = take_integer(reader, 4, "a block's raw size");
    const uint8_t *data = take(reader, size - bias, "a block");
    /* One byte spare shows a block that is longer than it says. */
    uLongf actual = (uLongf)raw_size + 1;
    if (!data) {
        inflated.failed = true;
        return inflated;
    }
    if (raw_size > GUMP_MAX_INFLATED)
        check(reader, start + 4,
              gump_fail(error, "a block of %lu bytes is over the limit of %d",
                        (unsigned long)raw_size, GUMP_MAX_INFLATED));
    else if (!reserve(raw, actual))
        check(reader, start, gump_no_memory(error));
    else if (uncompress(raw->data, &actual, data, size - bias) != Z_OK || actual != raw_size)
        check(reader, start + 8,
              gump_fail(error, "the block is damaged, or does not inflate to its stated %lu bytes",
                        (unsigned long)raw_size));
    else
        inflated = (Reader){raw->data, raw_size, 0, inflated.unit, error};
    inflated.failed = reader->failed;
    return inflated;
}

static void take_texts(Reader *reader, uint32_t count, TextList *texts)
{
    for (uint32_t i = 0; i < count && !reader->failed; i++) {
        uint32_t units = take_integer(reader, 2, "a text's length");
        const uint8_t *bytes = take(reader, 2 * units, "a text");
        text_list_begin(texts);
        gump_put_from_utf16(&texts->store, bytes, bytes ? units : 0);
    }
}

static void take_plain_open(Reader *reader, GumpBuffer *layout, TextList *texts)
{
    uint32_t size = take_integer(reader, 2, "the layout's size");
    const uint8_t *bytes = take(reader, size, "the layout");
    if (bytes)
        gump_put_from_bytes(layout, bytes, size);
    take_texts(reader, take_integer(reader, 2, "the count of texts"), texts);
}

static void take_deflated_open(Reader *reader, GumpBuffer *layout, TextList *texts)
{
    GumpBuffer raw = {0};
    Reader block = take_deflated(reader, 4, &raw);
    gump_put_from_bytes(layout, block.bytes, block.size);
    uint32_t count = take_integer(reader, 4, "the count of texts");
    if (count) {
        block = take_deflated(reader, 4, &raw);
        take_texts(&block, count, texts);
        reader->failed = block.failed;
    } else if (left(reader) >= 4) {
        take(reader, 4, "the empty block");
    }
    gump_buffer_free(&raw);
}

static void take_open(Reader *reader, bool deflated, GumpPacket *packet)
{
    GumpHeader header = {0};
    header.serial = take_integer(reader, 4, "the serial");
    header.id = take_integer(reader, 4, "the id");
    header.x = (int32_t)take_integer(reader, 4, "x");
    header.y = (int32_t)take_integer(reader, 4, "y");
    size_t start = reader->at;
    GumpBuffer layout = {0};
    TextList texts = {0};
    (deflated ? take_deflated_open : take_plain_open)(reader, &layout, &texts);

    packet->type = GUMP_PACKET_OPEN;
    packet->gump = gump_new(header);
    if (!reader->failed)
        check(reader, start,
              packet->gump && !layout.failed
                  ? gump_read_layout(packet->gump, span_of((const char *)layout.data), 1, &texts,
                                     reader->error)
                  : gump_no_memory(reader->error));
    gump_buffer_free(&layout);
    gump_text_list_free(&texts);
}

static void take_response(Reader *reader, GumpPacket *packet)
{
    GumpResponse *response = &packet->response;
    GumpBuffer *store = &packet->store;
    packet->type = GUMP_PACKET_RESPONSE;
    response->serial = take_integer(reader, 4, "the serial");
    response->id = take_integer(reader, 4, "the id");
    response->button = take_integer(reader, 4, "the button");
    response->switch_count = take_count(reader, 4, "the switches");
    Reader switch_reader = *reader;
    take(reader, 4 * response->switch_count, "the switches");
    response->entry_count = take_count(reader, 4, "the entries");
    if (!response->switch_count && !response->entry_count)
        return;

    /* Entries, switches, then texts: sized once, so that pointers into the store hold. */
    size_t entry_bytes = response->entry_count * sizeof(GumpEntry);
    size_t array_bytes = entry_bytes + response->switch_count * sizeof(uint32_t);
    if (!reserve(store, array_bytes + 2 * left(reader) + 1)) {
        check(reader, reader->at, gump_no_memory(reader->error));
        return;
    }
    GumpEntry *entries = (GumpEntry *)store->data;
    uint32_t *switches = (uint32_t *)(store->data + entry_bytes);
    store->size = array_bytes;
    response->entries = entries;
    response->switches = switches;
    for (size_t i = 0; i < response->switch_count; i++)
        switches[i] = take_integer(&switch_reader, 4, "a switch");
    for (size_t i = 0; i < response->entry_count; i++) {
        size_t start = reader->at;
        uint16_t id = (uint16_t)take_integer(reader, 2, "an entry's id");
        uint32_t units = take_integer(reader, 2, "an entry's length");
        const uint8_t *bytes = take(reader, 2 * units, "an entry");
        if (!bytes ||
            !check(reader, start, gump_check_entry_size(id, units, GUMP_MAX_ENTRY, reader->error)))
            return;
        entries[i] = (GumpEntry){id, (const char *)store->data + store->size};
        gump_put_from_utf16(store, bytes, units);
    }
}

/* A command that parses is ASCII, so its encoding needs no thought. */
static void take_command(Reader *reader, bool removal, GumpUpdate *update, GumpBuffer *text)
{
    size_t start = reader->at, size;
    GumpError *error = reader->error;
    GumpCommand command;
    const char *line = (const char *)take_terminated(reader, 1, &size, "a command");
    if (!line || !check(reader, start, gump_parse_command(span_of(line), removal, &command, error)))
        return;
    text->size = 0;
    if (command.given & BIT(F_TEXT)) {
        const uint8_t *bytes = take_terminated(reader, 2, &size, "an item's text");
        if (!bytes)
            return;
        gump_put_from_utf16(text, bytes, size / 2);
    }
    if (text->failed)
        check(reader, start, gump_no_memory(error));
    else if (removal)
        check(reader, start, gump_update_removal(update, line, error));
    else
        check(reader, start,
              gump_update_item(update, line, text->size ? (const char *)text->data : NULL, error));
}

static void take_commands(Reader *reader, bool removal, GumpUpdate *update)
{
    GumpBuffer text = {0};
    uint32_t count = take_integer(reader, 2, "a count of commands");
    for (uint32_t i = 0; i < count && !reader->failed; i++)
        take_command(reader, removal, update, &text);
    gump_buffer_free(&text);
}

static int32_t take_or_keep(Reader *reader, int width)
{
    int32_t value = (int32_t)take_integer(reader, width, "the update's header");
    return value == (1 << 8 * width) - 1 ? GUMP_KEEP : value;
}

static void take_update_body(Reader *reader, GumpUpdate *update)
{
    update->serial = take_integer(reader, 4, "the serial");
    update->id = take_integer(reader, 4, "the id");
    update->x = take_or_keep(reader, 2);
    update->y = take_or_keep(reader, 2);
    update->noclose = take_or_keep(reader, 1);
    update->nomove = take_or_keep(reader, 1);
    update->visible = take_or_keep(reader, 1);
    update->page = take_or_keep(reader, 1);
    take_commands(reader, true, update);
    take_commands(reader, false, update);
}

static void take_update(Reader *reader, GumpPacket *packet)
{
    packet->type = GUMP_PACKET_UPDATE;
    if (!take_integer(reader, 1, "the compression flag")) {
        take_update_body(reader, &packet->update);
        return;
    }
    GumpBuffer raw = {0};
    Reader body = take_deflated(reader, 0, &raw);
    take_update_body(&body, &packet->update);
    reader->failed = body.failed;
    packet->trailing = left(&body);
    gump_buffer_free(&raw);
}

static void refuse_command(Reader *reader, const char *what, uint32_t command)
{
    if (!reader->failed)
        check(reader, reader->at - 2,
              gump_fail(reader->error, "%s 0x%04X is not about gumps", what, (unsigned)command));
}

static void take_orion(Reader *reader, GumpPacket *packet)
{
    uint32_t command = take_integer(reader, 2, "the Orion command");
    if (command == ORION_UPDATE) {
        take_update(reader, packet);
    } else if (command != ORION_PROBE) {
        refuse_command(reader, "Orion command", command);
    } else if (left(reader)) {
        packet->type = GUMP_PACKET_VERSION;
        packet->version = take_integer(reader, 4, "the version");
    } else {
        packet->type = GUMP_PACKET_PROBE;
    }
}

static void take_general(Reader *reader, GumpPacket *packet)
{
    uint32_t command = take_integer(reader, 2, "the subcommand");
    if (command == GENERAL_ORION) {
        take_orion(reader, packet);
    } else if (command == GENERAL_CLOSE) {
        packet->type = GUMP_PACKET_CLOSE;
        packet->close.id = take_integer(reader, 4, "the id");
        packet->close.button = take_integer(reader, 4, "the button");
    } else {
        refuse_command(reader, "subcommand", command);
    }
}

bool gump_decode(const void *bytes, size_t size, GumpPacket *packet, GumpError *error)
{
    *packet = (GumpPacket){0};
    Reader reader = {bytes, size, 0, "offset", error};
    unsigned type = take_integer(&reader, 1, "the type");
    unsigned length = take_integer(&reader, 2, "the length");
    if (reader.failed)
        return false;
    if (type != TYPE_OPEN && type != TYPE_OPEN_ZLIB && type != TYPE_RESPONSE &&
        type != TYPE_GENERAL)
        return gump_fail(error, "offset 0: 0x%02X is not the type of a gump packet", type);
    if (length != size)
        return gump_fail(error, "offset 1: the length says %u bytes, but there are %zu", length,
                         size);

    if (type == TYPE_GENERAL)
        take_general(&reader, packet);
    else if (type == TYPE_RESPONSE)
        take_response(&reader, packet);
    else
        take_open(&reader, type == TYPE_OPEN_ZLIB, packet);
    packet->trailing += left(&reader);
    if (reader.failed)
        gump_packet_free(packet);
    return !reader.failed;
}

void gump_packet_free(GumpPacket *packet)
{
    gump_free(packet->gump);
    gump_update_free(&packet->update);
    gump_buffer_free(&packet->store);
    *packet = (GumpPacket){0};
}
