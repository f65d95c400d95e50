#include "support.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

bool gump_fail(GumpError *error, const char *format, ...)
{
    if (!error)
        return false;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(error->message, sizeof error->message, format, arguments);
    va_end(arguments);
    /* Messages quote input, and end up in logs and terminals. */
    for (char *c = error->message; *c; c++)
        if ((uint8_t)*c < ' ' || (uint8_t)*c > '~')
            *c = '?';
    return false;
}

bool gump_no_memory(GumpError *error)
{
    return gump_fail(error, "out of memory");
}

bool gump_fail_at(GumpError *error, const char *unit, size_t place)
{
    if (!error)
        return false;
    GumpError cause = *error;
    return gump_fail(error, "%s %zu: %s", unit, place, cause.message);
}

bool gump_grow(GumpBuffer *buffer, size_t extra)
{
    size_t needed = buffer->size + extra + 1;
    size_t capacity = buffer->capacity ? buffer->capacity * 2 : 256;
    if (capacity < needed)
        capacity = needed;
    uint8_t *data = needed > extra ? realloc(buffer->data, capacity) : NULL;
    if (!data) {
        buffer->failed = true;
        return false;
    }
    buffer->data = data;
    buffer->capacity = capacity;
    return true;
}

void gump_buffer_free(GumpBuffer *buffer)
{
    free(buffer->data);
    *buffer = (GumpBuffer){0};
}

void gump_put_integer(GumpBuffer *buffer, uint32_t value, int width)
{
    if (!reserve(buffer, width))
        return;
    buffer->size += width;
    gump_patch_integer(buffer, buffer->size - width, value, width);
}

void gump_patch_integer(GumpBuffer *buffer, size_t at, uint32_t value, int width)
{
    if (buffer->failed)
        return;
    for (int i = width; i--; value >>= 8)
        buffer->data[at + i] = (uint8_t)value;
}

void gump_put_decimal(GumpBuffer *buffer, const char *prefix, int64_t value)
{
    char digits[20], *end = digits + sizeof digits, *first = end;
    uint64_t rest = value < 0 ? -(uint64_t)value : (uint64_t)value;
    do
        *--first = (char)('0' + rest % 10);
    while (rest /= 10);
    if (value < 0)
        *--first = '-';
    put_string(buffer, prefix);
    put(buffer, first, end - first);
}

bool gump_finish(GumpBuffer *buffer, size_t start, bool ok, GumpError *error)
{
    if (ok && (buffer->failed || !reserve(buffer, 0)))
        ok = gump_no_memory(error);
    if (!ok)
        buffer->size = start;
    if (buffer->data)
        buffer->data[buffer->size] = 0;
    buffer->failed = false;
    return ok;
}

static uint64_t mix(uint64_t value)
{
    value = (value ^ value >> 32) * 0x9E3779B97F4A7C15;
    return value ^ value >> 29;
}

static struct Slot *find_slot(const Table *table, uint64_t key)
{
    /* The address is a seed that a packet's author cannot know. */
    size_t at = mix(mix(key ^ (uintptr_t)table->slots));
    for (;; at++) {
        struct Slot *slot = &table->slots[at & (table->capacity - 1)];
        if (slot->key == key || !slot->key)
            return slot;
    }
}

static bool grow_table(Table *table)
{
    Table grown = {.count = table->count, .capacity = table->capacity ? table->capacity * 4 : 32};
    grown.slots = calloc(grown.capacity, sizeof *grown.slots);
    if (!grown.slots)
        return false;
    for (size_t i = 0; i < table->capacity; i++)
        if (table->slots[i].key)
            *find_slot(&grown, table->slots[i].key) = table->slots[i];
    free(table->slots);
    *table = grown;
    return true;
}

uint32_t *gump_table_put(Table *table, uint64_t key)
{
    if (!table->slots && !grow_table(table))
        return NULL;
    struct Slot *slot = find_slot(table, key);
    if (slot->key)
        return &slot->value;
    if (table->count >= table->capacity / 2) {
        if (!grow_table(table))
            return NULL;
        slot = find_slot(table, key);
    }
    table->count++;
    *slot = (struct Slot){key, NONE};
    return &slot->value;
}

uint32_t gump_table_get(const Table *table, uint64_t key)
{
    const struct Slot *slot = table->count ? find_slot(table, key) : NULL;
    return slot && slot->key ? slot->value : NONE;
}

void gump_table_clear(Table *table)
{
    if (table->count)
        memset(table->slots, 0, table->capacity * sizeof *table->slots);
    table->count = 0;
}

void gump_table_free(Table *table)
{
    free(table->slots);
    *table = (Table){0};
}

uint64_t gump_hash(uint64_t seed, const void *bytes, size_t size)
{
    uint64_t hash = mix(seed) + size;
    for (size_t at = 0; at < size; at += 8) {
        uint64_t word = 0;
        memcpy(&word, (const char *)bytes + at, size - at < 8 ? size - at : 8);
        hash = mix(mix(hash) ^ word);
    }
    return hash | 1ULL << 63;
}
