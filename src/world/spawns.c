#include "spawns.h"

bool spawns_are_same(Value a, Value b)
{
    return value_equal(table_at(a, SPAWN_TEMPLATE), table_at(b, SPAWN_TEMPLATE)) &&
           value_equal(table_at(a, SPAWN_ID), table_at(b, SPAWN_ID));
}

bool spawns_include(Value list, Value spawn)
{
    EACH (listed, *as_table(list))
        if (spawns_are_same(listed->value, spawn))
            return true;
    return false;
}
