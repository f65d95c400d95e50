#include "nested.h"

static bool means_number(Value table, NestedKey key)
{
    return !key.name || (key.has_number && table_at(table, key.number).type != VALUE_NIL);
}

Value nested_get(Value whole, const NestedKey *keys, size_t count)
{
    for (const NestedKey *key = keys; count--; key++)
        whole =
            means_number(whole, *key) ? table_at(whole, key->number) : table_get(whole, key->name);
    return whole;
}

Value nested_with(Value whole, const NestedKey *keys, size_t count, Value part, int64_t *cost)
{
    if (!count)
        return part;
    Value inner = nested_with(nested_get(whole, keys, 1), keys + 1, count - 1, part, cost);
    whole = value_retain(whole);
    if (inner.type == VALUE_NIL && whole.type != VALUE_TABLE)
        return whole;
    if (means_number(whole, *keys))
        table_put(&whole, value_integer(keys->number), inner);
    else
        table_set(&whole, keys->name, inner);
    if (cost)
        *cost += whole.table->count;
    return whole;
}
