/* table.c - the tables of value.h: sorted arrays, which are small and compare simply. */
#include "value.h"

#include <assert.h>
#include <malloc.h>

enum { FEW_PAIRS = 8 };

const Table *as_table(Value value)
{
    static const Table empty = {0};
    return value.type == VALUE_TABLE ? value.table : &empty;
}

static size_t size_for(size_t pairs)
{
    return sizeof(Table) + pairs * sizeof(Pair);
}

/* The allocator knows this. Storing it too would cost each table 16 bytes, once rounded up. */
static bool is_full(Table *table)
{
    return malloc_usable_size(table) < size_for(table->count + 1);
}

Value table_with_room(uint32_t capacity)
{
    Table *table = memory_resize(NULL, size_for(capacity));
    *table = (Table){.holders = 1};
    return (Value){.type = VALUE_TABLE, .table = table};
}

Value table_new(void)
{
    return table_with_room(0);
}

/* How `key` sorts against a name or, where that is NULL, an index. */
static inline int compare(Value key, const char *name, int64_t index)
{
    if (key.type == VALUE_TEXT && name) {
        int order = (unsigned char)key.text->data[0] - (unsigned char)name[0];
        return order ? order : strcmp(key.text->data, name);
    }
    if (key.type == VALUE_TEXT)
        return 1;
    return name ? -1 : (key.integer > index) - (key.integer < index);
}

static int compare_pairs(const void *a, const void *b)
{
    Value key = ((const Pair *)b)->key;
    return compare(((const Pair *)a)->key, as_text(key), as_integer(key));
}

/* Most tables are an event's few fields, for which qsort's own overhead would be most of the cost.
 */
static void sort_pairs(Pair *pairs, uint32_t count)
{
    if (count > FEW_PAIRS) {
        qsort(pairs, count, sizeof(Pair), compare_pairs);
        return;
    }
    for (uint32_t i = 1, at; i < count; i++) {
        Pair pair = pairs[i];
        for (at = i; at && compare_pairs(&pairs[at - 1], &pair) > 0; at--)
            pairs[at] = pairs[at - 1];
        pairs[at] = pair;
    }
}

Value table_from_pairs(const Pair *pairs, size_t count)
{
    Value made = table_with_room(count);
    for (size_t i = 0; i < count; i++) {
        if (pairs[i].value.type == VALUE_NIL)
            value_release(pairs[i].key);
        else
            made.table->items[made.table->count++] = pairs[i];
    }
    sort_pairs(made.table->items, made.table->count);
    return made;
}

/* Sets `at` to where the key is or would go. */
static inline bool search(const Table *table, const char *name, int64_t index, uint32_t *at)
{
    uint32_t low = 0, high = table->count;
    while (low < high) {
        *at = (low + high) / 2;
        int order = compare(table->items[*at].key, name, index);
        if (!order)
            return true;
        if (order < 0)
            low = *at + 1;
        else
            high = *at;
    }
    *at = low;
    return false;
}

static inline Value lookup(Value table, const char *name, int64_t index)
{
    uint32_t at;
    return table.type == VALUE_TABLE && search(table.table, name, index, &at)
               ? table.table->items[at].value
               : NIL;
}

Value table_get(Value table, const char *name)
{
    const Table *pairs = as_table(table);
    if (pairs->count > FEW_PAIRS && pairs->items[pairs->count - FEW_PAIRS].key.type == VALUE_TEXT)
        return lookup(table, name, 0);
    /* Names sort last, and there are few. */
    for (uint32_t i = pairs->count; i--;) {
        int order = compare(pairs->items[i].key, name, 0);
        if (order <= 0)
            return order ? NIL : pairs->items[i].value;
    }
    return NIL;
}

Value table_at(Value table, int64_t index)
{
    return lookup(table, NULL, index);
}

Value table_find(Value table, Value key)
{
    return key.type == VALUE_TEXT ? table_get(table, key.text->data) : table_at(table, key.integer);
}

/* Makes `*value` a table that nobody else holds. */
static Table *unshare(Value *value)
{
    if (value->type == VALUE_TABLE && value->table->holders == 1)
        return value->table;
    const Table *shared = as_table(*value);
    Value copy = table_with_room(shared->count + 2);
    EACH (pair, *shared)
        copy.table->items[copy.table->count++] =
            (Pair){value_retain(pair->key), value_retain(pair->value)};
    value_release(*value);
    *value = copy;
    return copy.table;
}

void table_put(Value *table, Value key, Value value)
{
    assert(key.type == VALUE_TEXT || key.type == VALUE_INTEGER);
    Table *own = unshare(table);
    uint32_t at = own->count;
    bool is_last = !at || compare(own->items[at - 1].key, as_text(key), as_integer(key)) < 0;
    if (!is_last && search(own, as_text(key), as_integer(key), &at)) {
        Pair *pair = &own->items[at];
        value_release(pair->value);
        pair->value = value;
        if (value.type == VALUE_NIL) {
            value_release(pair->key);
            memmove(pair, pair + 1, (--own->count - at) * sizeof *pair);
        }
    } else if (value.type != VALUE_NIL) {
        if (is_full(own))
            table->table = own = memory_resize(own, size_for(own->count + own->count / 2 + 1));
        if (!is_last)
            memmove(&own->items[at + 1], &own->items[at], (own->count - at) * sizeof(Pair));
        own->count++;
        own->items[at] = (Pair){value_retain(key), value};
    }
}

void table_set(Value *table, const char *name, Value value)
{
    Value key = value_text(name);
    table_put(table, key, value);
    value_release(key);
}

void table_push(Value *list, Value value)
{
    table_put(list, value_integer(as_table(*list)->count + 1), value);
}

void table_trim(Value *table)
{
    Table *own = table->type == VALUE_TABLE ? table->table : NULL;
    if (!own || own->holders > 1 || is_full(own))
        return;
    /* A copy frees a whole block, which the next table to grow can use. */
    size_t size = size_for(own->count);
    table->table = memcpy(memory_resize(NULL, size), own, size);
    free(own);
}

bool table_lists(Value list, const char *text)
{
    EACH (pair, *as_table(list))
        if (pair->value.type == VALUE_TEXT && !strcmp(pair->value.text->data, text))
            return true;
    return false;
}

Value table_without(Value list, const char *text)
{
    Value others = NIL;
    EACH (pair, *as_table(list))
        if (strcmp(as_text(pair->value), text))
            table_push(&others, value_retain(pair->value));
    return others;
}
