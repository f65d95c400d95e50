#include "memory.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

static void *or_abort(void *block)
{
    if (!block) {
        fputs("mudlark: out of memory\n", stderr);
        abort();
    }
    return block;
}

void *memory_zeroed(size_t size)
{
    return or_abort(calloc(1, size ? size : 1));
}

void *memory_resize(void *block, size_t size)
{
    return or_abort(block ? realloc(block, size ? size : 1) : malloc(size ? size : 1));
}

char *memory_string(const char *text)
{
    return or_abort(strdup(text));
}

char *memory_printf(const char *format, ...)
{
    char *text;
    va_list arguments;
    va_start(arguments, format);
    int length = vasprintf(&text, format, arguments);
    va_end(arguments);
    return or_abort(length < 0 ? NULL : text);
}

void array_reserve(void *array, size_t item_size, uint32_t extra)
{
    AnyArray *any = array;
    if (any->count + extra <= any->capacity)
        return;
    any->capacity += any->capacity / 2 + (extra > 2 ? extra : 2);
    any->items = memory_resize(any->items, any->capacity * item_size);
}

void *array_open(void *array, size_t item_size, uint32_t index)
{
    AnyArray *any = array;
    array_reserve(array, item_size, 1);
    char *gap = any->items + index * item_size;
    if (index < any->count)
        memmove(gap + item_size, gap, (any->count - index) * item_size);
    any->count++;
    return gap;
}

void array_close(void *array, size_t item_size, uint32_t index)
{
    AnyArray *any = array;
    char *gap = any->items + index * item_size;
    memmove(gap, gap + item_size, (--any->count - index) * item_size);
}

void strings_free(Strings *strings)
{
    EACH (string, *strings)
        free(*string);
    ARRAY_FREE(*strings);
}
