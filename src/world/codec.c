#include "codec.h"

#include <assert.h>
#include <endian.h>
#include <xxhash.h>

/* Far above VALUE_MAX_DEPTH, because the server wraps scripts' values in tables of its own. */
enum { MAX_DEPTH = 256 };

bool bytes_take(Bytes *in, uint64_t length, Bytes *taken)
{
    if (length > bytes_length(*in))
        return false;
    *taken = (Bytes){in->at, in->at + length};
    in->at += length;
    return true;
}

void codec_put_word(Buffer *out, uint64_t word)
{
    word = htole64(word);
    buffer_add(out, &word, sizeof word);
}

bool codec_take_word(Bytes *in, uint64_t *word)
{
    Bytes bytes;
    if (!bytes_take(in, sizeof *word, &bytes))
        return false;
    memcpy(word, bytes.at, sizeof *word);
    *word = le64toh(*word);
    return true;
}

void codec_put_varint(Buffer *out, uint64_t number)
{
    for (; number > 0x7f; number >>= 7)
        buffer_add_byte(out, (char)(number | 0x80));
    buffer_add_byte(out, (char)number);
}

static bool take_varint(Bytes *in, uint64_t *number)
{
    *number = 0;
    for (int shift = 0; shift < 64 && in->at < in->end; shift += 7) {
        uint8_t byte = *in->at++;
        *number |= (uint64_t)(byte & 0x7f) << shift;
        if (byte < 0x80)
            return true;
    }
    return false;
}

static void put_value(Buffer *out, Value value, int depth)
{
    assert(depth < MAX_DEPTH); /* or it could never be loaded again */
    buffer_add_byte(out, (char)value.type);
    switch (value.type) {
    case VALUE_NIL:
    case VALUE_ERASED:
        break;
    case VALUE_BOOLEAN:
        codec_put_varint(out, value.boolean);
        break;
    case VALUE_INTEGER:
        codec_put_varint(out, (uint64_t)value.integer << 1 ^ -(uint64_t)(value.integer < 0));
        break;
    case VALUE_NUMBER:
    case VALUE_ENTITY:
        codec_put_word(out, value.entity);
        break;
    case VALUE_TEXT:
        codec_put_varint(out, value.text->length);
        buffer_add(out, value.text->data, value.text->length);
        break;
    case VALUE_TABLE:
        codec_put_varint(out, value.table->count);
        EACH (pair, *value.table) {
            put_value(out, pair->key, depth + 1);
            put_value(out, pair->value, depth + 1);
        }
        break;
    }
}

void codec_put_value(Buffer *out, Value value)
{
    put_value(out, value, 0);
}

bool codec_take_key(Bytes *in, RawKey *key)
{
    *key = (RawKey){0};
    int type = in->at < in->end ? *in->at++ : VALUE_NIL;
    uint64_t number;
    if (!take_varint(in, &number))
        return false;
    if (type == VALUE_TEXT)
        return bytes_take(in, number, &key->text) && !memchr(key->text.at, '\0', number);
    key->integer = (int64_t)(number >> 1 ^ -(number & 1));
    return type == VALUE_INTEGER;
}

enum { RECENT_VALUES = 1024, MAX_SHARED_BYTES = 54 };

typedef struct Recent {
    Value value;
    uint8_t length;
    char bytes[MAX_SHARED_BYTES];
} Recent;

/* Where the value with these bytes is or would go. NULL for one that is not to be shared. */
static Recent *slot_for(RecentValues *recent, Bytes bytes)
{
    if (!recent || bytes_length(bytes) > MAX_SHARED_BYTES)
        return NULL;
    if (!recent->items)
        recent->items = memory_zeroed(RECENT_VALUES * sizeof(Recent));
    return &recent->items[XXH3_64bits(bytes.at, bytes_length(bytes)) % RECENT_VALUES];
}

static bool slot_has(const Recent *slot, Bytes bytes)
{
    return slot->length == bytes_length(bytes) && !memcmp(slot->bytes, bytes.at, slot->length);
}

static Value remember(Recent *slot, Bytes bytes, Value value)
{
    if (slot) {
        value_release(slot->value);
        slot->value = value_retain(value);
        memcpy(slot->bytes, bytes.at, slot->length = bytes_length(bytes));
    }
    return value;
}

void codec_forget(RecentValues *recent)
{
    for (size_t i = 0; recent->items && i < RECENT_VALUES; i++)
        value_release(recent->items[i].value);
    free(recent->items);
    recent->items = NULL;
}

static bool take_text_or_integer(Bytes *in, RecentValues *recent, Value *value)
{
    const char *start = in->at;
    RawKey key;
    if (!codec_take_key(in, &key))
        return false;
    if (!key.text.at) {
        *value = value_integer(key.integer);
        return true;
    }
    Bytes bytes = {start, in->at};
    Recent *slot = slot_for(recent, bytes);
    *value = slot && slot_has(slot, bytes)
                 ? value_retain(slot->value)
                 : remember(slot, bytes, value_text_sized(key.text.at, bytes_length(key.text)));
    return true;
}

static bool take_value(Bytes *in, RecentValues *recent, Value *value, int depth);

static bool take_table(Bytes *in, RecentValues *recent, Value *table, int depth)
{
    enum { MOST_RESERVED = 1024 }; /* since the count may be damaged */
    const char *start = in->at - 1;
    uint64_t count;
    bool ok = take_varint(in, &count);
    *table = table_with_room(count < MOST_RESERVED ? count : MOST_RESERVED);
    for (; ok && count; count--) {
        Value key = NIL, value = NIL;
        ok = take_text_or_integer(in, recent, &key) && take_value(in, recent, &value, depth + 1);
        if (ok)
            table_put(table, key, value);
        else
            value_release(value);
        value_release(key);
    }
    if (table->table->count > MOST_RESERVED)
        table_trim(table);
    Bytes bytes = {start, in->at};
    Recent *slot = ok ? slot_for(recent, bytes) : NULL;
    if (slot && slot_has(slot, bytes)) {
        value_release(*table);
        *table = value_retain(slot->value);
    } else {
        remember(slot, bytes, *table);
    }
    return ok;
}

/* Even on failure, the caller owns what is in `value`. */
static bool take_value(Bytes *in, RecentValues *recent, Value *value, int depth)
{
    if (in->at == in->end || depth == MAX_DEPTH)
        return false;
    ValueType type = (uint8_t)*in->at;
    if (type == VALUE_TEXT || type == VALUE_INTEGER)
        return take_text_or_integer(in, recent, value);
    in->at++;
    uint64_t number;
    switch (type) {
    case VALUE_ERASED:
        *value = (Value){.type = type};
        return true;
    case VALUE_BOOLEAN:
        if (!take_varint(in, &number))
            return false;
        *value = value_boolean(number);
        return true;
    case VALUE_NUMBER:
    case VALUE_ENTITY:
        if (!codec_take_word(in, &number))
            return false;
        *value = (Value){.type = type, .entity = number};
        return true;
    case VALUE_TABLE:
        return take_table(in, recent, value, depth);
    default:
        return false;
    }
}

bool codec_decode_sharing(Bytes bytes, RecentValues *recent, Value *value)
{
    bool is_table = bytes.at < bytes.end && *bytes.at == VALUE_TABLE;
    const Recent *slot = is_table ? slot_for(recent, bytes) : NULL;
    if (slot && slot_has(slot, bytes)) {
        *value = value_retain(slot->value);
        return true;
    }
    *value = NIL;
    if (take_value(&bytes, recent, value, 0) && bytes.at == bytes.end)
        return true;
    value_release(*value);
    *value = NIL;
    return false;
}

bool codec_decode(Bytes bytes, Value *value)
{
    return codec_decode_sharing(bytes, NULL, value);
}
