#include "buffer.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <unistd.h>

enum { READ_SIZE = 16384 };

char *buffer_reserve(Buffer *buffer, size_t extra)
{
    size_t needed = buffer->length + extra + 1;
    if (!buffer->data || needed > buffer->capacity) {
        buffer->capacity = needed + needed / 2 + 32;
        buffer->data = memory_resize(buffer->data, buffer->capacity);
        buffer->data[buffer->length] = '\0';
    }
    return buffer->data + buffer->length;
}

void buffer_vprintf(Buffer *buffer, const char *format, va_list arguments)
{
    va_list again;
    va_copy(again, arguments);
    size_t length = vsnprintf(NULL, 0, format, arguments);
    vsnprintf(buffer_reserve(buffer, length), length + 1, format, again);
    va_end(again);
    buffer->length += length;
}

void buffer_printf(Buffer *buffer, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    buffer_vprintf(buffer, format, arguments);
    va_end(arguments);
}

void buffer_consume(Buffer *buffer, size_t length)
{
    if (!length)
        return;
    memmove(buffer->data, buffer->data + length, buffer->length - length);
    buffer_truncate(buffer, buffer->length - length);
}

char *buffer_take(Buffer *buffer)
{
    char *data = memory_resize(buffer->data, buffer->length + 1);
    data[buffer->length] = '\0';
    *buffer = (Buffer){0};
    return data;
}

void buffer_free(Buffer *buffer)
{
    free(buffer->data);
    *buffer = (Buffer){0};
}

bool buffer_read_file(Buffer *buffer, const char *path, size_t limit)
{
    int file = open(path, O_RDONLY | O_CLOEXEC);
    if (file < 0)
        return false;
    size_t start = buffer->length;
    ssize_t got;
    while ((got = read(file, buffer_reserve(buffer, READ_SIZE), READ_SIZE)) > 0) {
        buffer_truncate(buffer, buffer->length + got);
        if (buffer->length - start > limit)
            break;
    }
    int problem = got > 0 ? EFBIG : errno;
    close(file);
    errno = problem;
    return got == 0;
}
