/* buffer.h - growable bytes. {0} is empty. Once it has data, a NUL follows the data. */
#pragma once
#include "base/memory.h"

#include <stdarg.h>
#include <string.h>

typedef struct {
    char *data;
    size_t length, capacity;
} Buffer;

/* Makes room for `extra` more bytes and the NUL. Returns where they go. */
__attribute__((returns_nonnull)) char *buffer_reserve(Buffer *buffer, size_t extra);

__attribute__((always_inline)) static inline void buffer_add(Buffer *buffer, const void *bytes,
                                                             size_t length)
{
    char *end = buffer->data && buffer->length + length < buffer->capacity
                    ? buffer->data + buffer->length
                    : buffer_reserve(buffer, length);
    if (length)
        memcpy(end, bytes, length);
    end[length] = '\0';
    buffer->length += length;
}

__attribute__((always_inline)) static inline void buffer_add_byte(Buffer *buffer, char byte)
{
    buffer_add(buffer, &byte, 1);
}

__attribute__((always_inline)) static inline void buffer_add_text(Buffer *buffer, const char *text)
{
    buffer_add(buffer, text, strlen(text));
}

/* Never NULL. */
static inline const char *buffer_text(const Buffer *buffer)
{
    return buffer->data ? buffer->data : "";
}

static inline void buffer_truncate(Buffer *buffer, size_t length)
{
    if (buffer->data)
        buffer->data[buffer->length = length] = '\0';
}

__attribute__((format(printf, 2, 3))) void buffer_printf(Buffer *buffer, const char *format, ...);
void buffer_vprintf(Buffer *buffer, const char *format, va_list arguments);

/* Drops bytes from the front. */
void buffer_consume(Buffer *buffer, size_t length);

/* Hands the data to the caller to free, and leaves the buffer empty. */
__attribute__((returns_nonnull)) char *buffer_take(Buffer *buffer);
void buffer_free(Buffer *buffer);

/* Appends a whole file. On failure sets errno, to EFBIG if the file is longer than `limit`. */
bool buffer_read_file(Buffer *buffer, const char *path, size_t limit);
