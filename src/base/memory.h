/* memory.h - allocation, and growable arrays of any type.
 *
 * Running out of memory ends the process: the journal already holds all that was confirmed.
 */
#pragma once
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <stdlib.h>

__attribute__((returns_nonnull, malloc)) void *memory_zeroed(size_t size);
__attribute__((returns_nonnull)) void *memory_resize(void *block, size_t size);
__attribute__((returns_nonnull, malloc)) char *memory_string(const char *text);
__attribute__((returns_nonnull, malloc, format(printf, 1, 2))) char *
memory_printf(const char *format, ...);

#define NEW(type) ((type *)memory_zeroed(sizeof(type)))
#define COUNT(fixed_array) (sizeof(fixed_array) / sizeof *(fixed_array))

/* {0} is an empty array. The macros evaluate `array` more than once. */
#define ARRAY(type)                                                                                \
    struct {                                                                                       \
        type *items;                                                                               \
        uint32_t count, capacity;                                                                  \
    }

/* `item` points at each element in turn. The array must not change meanwhile. */
#define EACH(item, array)                                                                          \
    for (__typeof__ (&*(array).items)(item) = (array).items;                                       \
         (item) && (item) < (array).items + (array).count; (item)++)

/* Opens a gap at `index`, and is that element: ARRAY_INSERT(list, 0) = value; */
#define ARRAY_INSERT(array, index)                                                                 \
    (*(__typeof__((array).items))array_open(&(array), sizeof *(array).items, (index)))
#define ARRAY_PUSH(array)                                                                          \
    (*(__typeof__((array).items))array_append(&(array), sizeof *(array).items))
#define ARRAY_RESERVE(array, extra) array_reserve(&(array), sizeof *(array).items, (extra))
#define ARRAY_REMOVE(array, index) array_close(&(array), sizeof *(array).items, (index))
#define ARRAY_FREE(array)                                                                          \
    (free((array).items), (array).items = NULL, (array).count = (array).capacity = 0)

/* Owns its strings. */
typedef ARRAY(char *) Strings;
void strings_free(Strings *strings);

__attribute__((returns_nonnull)) void *array_open(void *array, size_t item_size, uint32_t index);
void array_reserve(void *array, size_t item_size, uint32_t extra);
void array_close(void *array, size_t item_size, uint32_t index);

typedef struct __attribute__((may_alias)) {
    char *items;
    uint32_t count, capacity;
} AnyArray;

static inline void *array_append(void *array, size_t item_size)
{
    AnyArray *any = array;
    return any->items && any->count < any->capacity ? any->items + any->count++ * item_size
                                                    : array_open(array, item_size, any->count);
}
