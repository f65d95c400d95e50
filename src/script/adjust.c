/* adjust.c - conditions whose handlers may change the fields that `adjustable` lists.
 *
 * Each handler gets its own copy of the event. What it changes is put into the event that is being
 * asked, so the next handler sees it, and at the end into the table that the asker gave.
 */
#include "vm.h"

#include <math.h>

#define ADJUSTABLE "adjustable"

static void check_names(lua_State *L, Value names)
{
    bool is_list = names.type == VALUE_TABLE;
    EACH (pair, *as_table(names))
        is_list = is_list && as_text(pair->value) && strcmp(as_text(pair->value), "type") != 0 &&
                  strcmp(as_text(pair->value), ADJUSTABLE) != 0;
    if (!is_list)
        luaL_error(L, "\"" ADJUSTABLE "\" must be a list of the condition's fields");
}

bool adjust_ask(lua_State *L, int index, Entity *entity, Event *condition)
{
    Vm *vm = vm_of(L);
    Value names = table_get(condition->table, ADJUSTABLE);
    if (names.type == VALUE_NIL)
        return logic_ask(vm->game, entity, condition);
    check_names(L, names);
    Adjustment adjustment = {condition}, *outer = vm->adjustment;
    vm->adjustment = &adjustment;
    bool is_allowed = logic_ask(vm->game, entity, condition);
    vm->adjustment = outer;
    if (script_hold(L, adjustment.table).type == VALUE_NIL || !is_allowed)
        return is_allowed;
    EACH (name, *as_table(names)) {
        script_push_value(L, table_find(adjustment.table, name->value));
        lua_setfield(L, index, as_text(name->value));
    }
    return true;
}

/* The field's new value is on top. */
static void check_fit(lua_State *L, const char *name, Value old)
{
    script_push_value(L, old);
    if (!lua_isnil(L, -1) && lua_type(L, -1) != lua_type(L, -2))
        luaL_error(L, "event.%s must stay a %s, not become a %s", name,
                   lua_islightuserdata(L, -1) ? "thing" : luaL_typename(L, -1),
                   lua_islightuserdata(L, -2) ? "thing" : luaL_typename(L, -2));
    lua_pop(L, 1);
    if (lua_type(L, -1) == LUA_TNUMBER && !isfinite(lua_tonumber(L, -1)))
        luaL_error(L, "event.%s must stay a finite number", name);
}

void adjust_collect(lua_State *L, int index, Adjustment *adjustment)
{
    Event *condition = adjustment->condition;
    Value names = script_hold(L, value_retain(table_get(condition->table, ADJUSTABLE)));
    EACH (name, *as_table(names)) {
        Value old = table_find(condition->table, name->value);
        lua_getfield(L, index, as_text(name->value));
        check_fit(L, as_text(name->value), old);
        Value value = script_check_value(L, -1);
        lua_pop(L, 1);
        if (value_equal(value, old))
            continue;
        if (adjustment->table.type == VALUE_NIL)
            adjustment->table = value_retain(condition->table);
        table_put(&adjustment->table, name->value, value_retain(value));
        event_from_table(script_game(L)->world, adjustment->table, condition);
    }
}
