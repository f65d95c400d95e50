/* support.h - errors, buffers and a hash table, kept here so that the library installs alone. */
#pragma once
#include "gump.h"

#include <string.h>

#define NONE UINT32_MAX

/* These return false, for `return gump_fail(...)`. */
#ifdef __GNUC__
__attribute__((format(printf, 2, 3)))
#endif
bool gump_fail(GumpError *error, const char *format, ...);
bool gump_no_memory(GumpError *error);
/* Puts a place such as "line 3: " before the message. */
bool gump_fail_at(GumpError *error, const char *unit, size_t place);

/* Writers go unchecked: a buffer remembers running out of memory until gump_finish. */
bool gump_grow(GumpBuffer *buffer, size_t extra);

static inline bool reserve(GumpBuffer *buffer, size_t extra)
{
    return buffer->capacity - buffer->size > extra || gump_grow(buffer, extra);
}

static inline void put(GumpBuffer *buffer, const void *bytes, size_t size)
{
    if (size && reserve(buffer, size)) {
        memcpy(buffer->data + buffer->size, bytes, size);
        buffer->size += size;
    }
}

static inline void put_byte(GumpBuffer *buffer, uint8_t byte)
{
    put(buffer, &byte, 1);
}

static inline void put_string(GumpBuffer *buffer, const char *string)
{
    put(buffer, string, strlen(string));
}

/* Big-endian, `width` bytes. */
void gump_put_integer(GumpBuffer *buffer, uint32_t value, int width);
void gump_patch_integer(GumpBuffer *buffer, size_t at, uint32_t value, int width);
void gump_put_decimal(GumpBuffer *buffer, const char *prefix, int64_t value);

/* Ends a public call: keeps what was written since `start` only if all went well. */
bool gump_finish(GumpBuffer *buffer, size_t start, bool ok, GumpError *error);

/* Maps non-zero keys to numbers. Start from {0}. */
typedef struct {
    struct Slot {
        uint64_t key;
        uint32_t value;
    } * slots;
    size_t count, capacity;
} Table;

/* The key's value, which starts as NONE. NULL when memory runs out. */
uint32_t *gump_table_put(Table *table, uint64_t key);
uint32_t gump_table_get(const Table *table, uint64_t key);
void gump_table_clear(Table *table);
void gump_table_free(Table *table);

/* Never 0. */
uint64_t gump_hash(uint64_t seed, const void *bytes, size_t size);
