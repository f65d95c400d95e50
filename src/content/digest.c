/* digest.c - all that reading one file adds to a draft, as bytes that are quick to read back.
 *
 * Only the program that wrote a digest reads it, after checking its sum. So the form may change
 * freely, and reading trusts it. Texts and tables that were shared are written once, and are shared
 * again with those of other files when read.
 */
#include "cache.h"

#include <endian.h>

/* A value starts with its ValueType, and perhaps this flag; or with AGAIN and a place among those
 * that had the flag. */
enum { SHARED = 0x40, AGAIN = 0x80 };

typedef struct {
    Buffer *out;
    Map places; /* of shared values, by address, counted from 1 */
} Writer;

static void put_text(Buffer *out, const char *text)
{
    codec_put_varint(out, strlen(text));
    buffer_add(out, text, strlen(text) + 1);
}

/* The reader has a hold on all that it might share. */
static bool is_shared(Value value)
{
    return (value.type == VALUE_TEXT && value.text->holders > 2) ||
           (value.type == VALUE_TABLE && value.table->holders > 2);
}

static void put_value(Writer *writer, Value value)
{
    Buffer *out = writer->out;
    uintptr_t place = is_shared(value) ? (uintptr_t)map_get(&writer->places, value.entity) : 0;
    buffer_add_byte(out, (char)(place ? AGAIN : value.type | (is_shared(value) ? SHARED : 0)));
    if (place) {
        codec_put_varint(out, place - 1);
        return;
    }
    if (value.type == VALUE_TEXT) {
        put_text(out, value.text->data);
    } else if (value.type == VALUE_TABLE) {
        codec_put_varint(out, value.table->count);
        EACH (pair, *value.table) {
            put_value(writer, pair->key);
            put_value(writer, pair->value);
        }
    } else if (value.type == VALUE_ENTITY || value.type == VALUE_NUMBER) {
        codec_put_word(out, value.entity);
    } else {
        codec_put_varint(out,
                         value.type == VALUE_BOOLEAN ? value.boolean : (uint64_t)value.integer);
    }
    if (is_shared(value)) // NOLINTNEXTLINE(performance-no-int-to-ptr)
        map_put(&writer->places, value.entity, (void *)(uintptr_t)(writer->places.used + 1));
}

Progress digest_begin(const Reader *reader)
{
    return (Progress){reader->draft->definitions.count, reader->references.count,
                      reader->paths.count, reader->draft->mentions.count, reader->claims.count};
}

static void put_references(const Reader *reader, uint32_t first, Buffer *out)
{
    for (uint32_t i = first; i < reader->references.count; i++) {
        const Reference *use = &reader->references.items[i];
        const Definition *known = draft_find(reader->draft, use->id);
        if (known && known->where.file == use->where.file)
            continue;
        codec_put_word(out, use->id);
        put_text(out, use->key);
        put_text(out, use->label);
        put_text(out, use->direction ? use->direction : "");
        codec_put_varint(out, use->where.line);
    }
    codec_put_word(out, 0);
}

void digest_write(const Reader *reader, Progress since, Buffer *out)
{
    const Draft *draft = reader->draft;
    Progress now = digest_begin(reader);
    codec_put_varint(out, now.definitions - since.definitions);
    for (uint32_t i = since.definitions; i < now.definitions; i++)
        codec_put_word(out, draft->definitions.items[i].id);
    codec_put_varint(out, now.claims - since.claims);
    for (uint32_t i = since.claims; i < now.claims; i++)
        codec_put_word(out, reader->claims.items[i].old);

    Writer writer = {out};
    for (uint32_t i = since.definitions; i < now.definitions; i++) {
        codec_put_varint(out, draft->definitions.items[i].where.line);
        put_value(&writer, draft->definitions.items[i].table);
    }
    map_free(&writer.places);
    for (uint32_t i = since.claims; i < now.claims; i++) {
        const Claim *claim = &reader->claims.items[i];
        codec_put_word(out, claim->heir);
        put_text(out, claim->old_key);
        codec_put_varint(out, claim->where.line);
    }
    put_references(reader, since.references, out);
    codec_put_varint(out, now.paths - since.paths);
    for (uint32_t i = since.paths; i < now.paths; i++) {
        const ReadPath *path = &reader->paths.items[i];
        codec_put_word(out, path->from);
        codec_put_word(out, path->to);
        put_text(out, path->direction);
        codec_put_varint(out, path->where.line);
    }
    codec_put_varint(out, now.mentions - since.mentions);
    for (uint32_t i = since.mentions; i < now.mentions; i++) {
        const Mention *mention = &draft->mentions.items[i];
        codec_put_varint(out, mention->field);
        put_text(out, mention->name);
        codec_put_varint(out, mention->where.line);
    }
}

typedef struct {
    Reader *reader;
    const char *file, *at;
    ARRAY(Value) shared;
} Source;

static uint64_t take_number(Source *source)
{
    uint64_t number = 0;
    for (int shift = 0;; shift += 7) {
        uint8_t byte = *source->at++;
        number |= (uint64_t)(byte & 0x7F) << shift;
        if (byte < 0x80)
            return number;
    }
}

static uint64_t word_at(const char *words, size_t index)
{
    uint64_t word;
    memcpy(&word, words + index * sizeof word, sizeof word);
    return le64toh(word);
}

static const char *take_bytes(Source *source, size_t length)
{
    source->at += length;
    return source->at - length;
}

static uint64_t take_word(Source *source)
{
    return word_at(take_bytes(source, sizeof(uint64_t)), 0);
}

static const char *take_text(Source *source, Arena *arena)
{
    size_t size = take_number(source) + 1;
    return arena_copy(arena, take_bytes(source, size), size);
}

static Where take_where(Source *source)
{
    return (Where){source->file, (int)take_number(source)};
}

static Value take_value(Source *source);

/* Its pairs are in order already. */
static Value take_table(Source *source)
{
    uint32_t count = take_number(source);
    Value table = table_with_room(count);
    table.table->count = count;
    EACH (pair, *table.table) {
        pair->key = take_value(source);
        pair->value = take_value(source);
    }
    return table;
}

static Value take_value(Source *source)
{
    uint8_t tag = *source->at++;
    ValueType type = tag & ~SHARED;
    if (tag == AGAIN) // NOLINTNEXTLINE(clang-analyzer-core.NullDereference)
        return value_retain(source->shared.items[take_number(source)]);
    if (type == VALUE_ENTITY || type == VALUE_NUMBER)
        return (Value){.type = type, .entity = take_word(source)};
    if (type == VALUE_BOOLEAN)
        return value_boolean(take_number(source));
    if (type == VALUE_INTEGER)
        return value_integer((int64_t)take_number(source));
    Value value;
    if (type == VALUE_TABLE) {
        value = take_table(source);
        value = tag & SHARED ? reader_share_table(source->reader, value) : value;
    } else {
        size_t length = take_number(source);
        const char *text = take_bytes(source, length + 1);
        value = tag & SHARED ? reader_share(source->reader, text) : value_text_sized(text, length);
    }
    if (tag & SHARED)
        ARRAY_PUSH(source->shared) = value_retain(value);
    return value;
}

static void take_uses(Source *source)
{
    Reader *reader = source->reader;
    Draft *draft = reader->draft;
    for (Reference use; (use.id = take_word(source));) {
        use.key = take_text(source, &reader->scratch);
        use.label = take_text(source, &reader->scratch);
        use.direction = take_text(source, &reader->scratch);
        use.direction = *use.direction ? use.direction : NULL;
        use.where = take_where(source);
        ARRAY_PUSH(reader->references) = use;
    }
    for (uint64_t left = take_number(source); left; left--) {
        ReadPath *path = &ARRAY_PUSH(reader->paths);
        path->from = take_word(source);
        path->to = take_word(source);
        path->direction = take_text(source, &reader->scratch);
        path->where = take_where(source);
    }
    for (uint64_t left = take_number(source); left; left--) {
        Mention *mention = &ARRAY_PUSH(draft->mentions);
        mention->field = take_number(source);
        mention->name = take_text(source, &draft->names);
        mention->where = take_where(source);
    }
}

bool digest_read(Reader *reader, const char *path, const char *bytes)
{
    Draft *draft = reader->draft;
    Source source = {reader, path, bytes};
    size_t definitions = take_number(&source);
    const char *ids = take_bytes(&source, definitions * sizeof(EntityId));
    size_t claims = take_number(&source);
    const char *claimed = take_bytes(&source, claims * sizeof(EntityId));
    for (size_t i = 0; i < definitions; i++)
        if (draft_find(draft, word_at(ids, i)))
            return false;
    for (size_t i = 0; i < claims; i++)
        if (map_get(&draft->claims, word_at(claimed, i)))
            return false;

    for (size_t i = 0; i < definitions; i++) {
        Where where = take_where(&source);
        draft_add(draft, (Definition){word_at(ids, i), take_value(&source), where});
    }
    EACH (value, source.shared)
        value_release(*value);
    ARRAY_FREE(source.shared);
    for (size_t i = 0; i < claims; i++) {
        Claim claim = {word_at(claimed, i), take_word(&source)};
        claim.old_key = take_text(&source, &draft->names);
        claim.where = take_where(&source);
        reader_claim(reader, claim);
    }
    take_uses(&source);
    return true;
}
