/* codec.h - values as bytes, in the journal, the database and the catalog alike.
 * docs/operators/storage.md has the format.
 */
#pragma once
#include "world/value.h"

/* Borrowed bytes. Reading moves `at` forwards. */
typedef struct {
    const char *at, *end;
} Bytes;

static inline Bytes bytes_at(const void *start, size_t length)
{
    return (Bytes){start, (const char *)start + length};
}

static inline size_t bytes_length(Bytes bytes)
{
    return bytes.end - bytes.at;
}

/* Takes `length` bytes off the front, if there are that many. */
bool bytes_take(Bytes *in, uint64_t length, Bytes *taken);

/* Eight bytes, lowest first. */
void codec_put_word(Buffer *out, uint64_t word);
bool codec_take_word(Bytes *in, uint64_t *word);

/* Seven bits to a byte, lowest first. */
void codec_put_varint(Buffer *out, uint64_t number);

void codec_put_value(Buffer *out, Value value);

/* The bytes must be exactly one value. Leaves nil if they are not. */
bool codec_decode(Bytes bytes, Value *value);

/* Thousands of things have the same short texts and lists, such as their logics. This holds those
 * that were decoded lately, so that they can be shared. {0} is empty. */
typedef struct {
    struct Recent *items;
} RecentValues;

bool codec_decode_sharing(Bytes bytes, RecentValues *recent, Value *value);
void codec_forget(RecentValues *recent);

/* A key that is read without being copied: text if `text.at` is set, and otherwise an integer. */
typedef struct {
    Bytes text;
    int64_t integer;
} RawKey;

bool codec_take_key(Bytes *in, RawKey *key);
