/* declarations.c - hands what files declare to the draft's schema. */
#include "vm.h"

#include "content/schema.h"

/* Of the table on top, and then of those that it extends through __index. */
static void add_field(lua_State *L, const char *name, Declarer declarer,
                      void (*add)(const Draft *, Declarer, Value, Diagnostics *))
{
    Vm *vm = vm_of(L);
    int top = lua_gettop(L);
    lua_pushvalue(L, -1);
    for (int i = 0; i < MAX_ANCESTORS && lua_istable(L, -1); i++) {
        lua_pushstring(L, name);
        int type = lua_rawget(L, -2);
        if (type == LUA_TTABLE)
            add(vm->draft, declarer, script_check_value(L, -1), vm->diags);
        else if (type != LUA_TNIL && type != LUA_TFUNCTION)
            luaL_error(L, "\"%s\" must be a table", name);
        lua_pop(L, 1);
        if (luaL_getmetafield(L, -1, "__index") == LUA_TNIL)
            break;
        lua_remove(L, -2);
    }
    lua_settop(L, top);
}

void declarations_add(lua_State *L, const SourceFile *file, const char *logic)
{
    Declarer declarer = {file->path, logic, file_is_stock(file)};
    add_field(L, "declares", declarer, schema_declare);
    add_field(L, "refers", declarer, schema_refer);
}

void declarations_add_module(lua_State *L, const SourceFile *file)
{
    declarations_add(L, file, NULL);
}

Value declarations_add_data(lua_State *L, const char *name, int index)
{
    Vm *vm = vm_of(L);
    lua_Debug caller = {.source = "?"};
    if (!vm->diags || !lua_getstack(L, 1, &caller) || !lua_getinfo(L, "S", &caller))
        luaL_error(L, "a data file is declared at the top of a file, as that loads");
    lua_pushstring(L, caller.source + 1);
    SourceFile file = {vm_keep_text(L, -1)};
    lua_pop(L, 1);
    Declarer declarer = {file.path, NULL, file_is_stock(&file)};
    return script_hold(
        L, schema_declare_data(vm->draft, declarer, name, script_check_value(L, index), vm->diags));
}
