#include "list_patch.h"

enum { TAKEN_OUT };

Value list_patch_make(Value base, Value list)
{
    Value patch = NIL;
    const Table *wanted = as_table(list);
    uint32_t next = 0;
    EACH (name, *as_table(base))
        if (next < wanted->count && value_equal(name->value, wanted->items[next].value))
            next++;
        else
            table_put(&patch, name->value, value_integer(TAKEN_OUT));
    for (int64_t place = 1; next < wanted->count; next++) {
        Value name = wanted->items[next].value;
        if (as_integer(table_find(patch, name)) == TAKEN_OUT) /* a repeat gets no second place */
            table_put(&patch, name, value_integer(place++));
    }
    return patch;
}

Value list_patch_apply(Value base, Value patch)
{
    Value list = NIL;
    EACH (name, *as_table(base))
        if (table_find(patch, name->value).type == VALUE_NIL)
            table_push(&list, value_retain(name->value));
    for (uint32_t place = 1; place <= as_table(patch)->count; place++)
        EACH (entry, *as_table(patch))
            if (as_integer(entry->value) == place)
                table_push(&list, value_retain(entry->key));
    return list;
}

bool list_patch_lists(Value base, Value patch, const char *name)
{
    Value place = table_get(patch, name);
    return place.type == VALUE_NIL ? table_lists(base, name) : as_integer(place) != TAKEN_OUT;
}
