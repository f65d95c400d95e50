/* copies.c - a world's scripts that replace stock's, and often began as copies of an older one. */
#include "vm.h"

#include "base/builtin.h"
#include "base/text.h"
#include "content/kits.h"

#define OUTDATED STOCK "core/outdated.txt"

/* The stock file that this one takes the place of, or NULL. */
static const SourceFile *find_replaced(lua_State *L, const SourceFile *file, const char *folder)
{
    const Draft *draft = vm_of(L)->draft;
    if (!text_starts_with(file->path, folder) || kits_is_shadowed(draft, folder, file->name))
        return NULL;
    return kits_find(draft, file->path, FROM_STOCK);
}

/* Pushes a list of the names that a stock module sets in its table, and the table on top lacks.
 * They are read from the text, since running both files would do their other work twice. */
static int push_lacking(lua_State *L, const char *line)
{
    int module = lua_gettop(L), count = 0;
    lua_newtable(L);
    const char *last = strstr(line, "\nreturn ");
    char returned[64], table[64], name[64];
    if (!last || sscanf(last, " return %63s", returned) != 1)
        return 0;
    while ((line = strchr(line, '\n'))) {
        line += text_starts_with(line, "\nfunction ") ? strlen("\nfunction ") : 1;
        if (!text_starts_with(line, returned) ||
            sscanf(line, "%63[^.:]%*[.:]%63[a-z_]", table, name) != 2 || strcmp(table, returned))
            continue;
        if (lua_getfield(L, module, name) == LUA_TNIL) {
            lua_pushstring(L, name);
            lua_rawseti(L, module + 1, ++count);
        }
        lua_pop(L, 1);
    }
    return count;
}

/* So that what is taken from stock calls the world's functions, and not those that they replace. */
static void redirect(lua_State *L, int stock, int module)
{
    for (lua_pushnil(L); lua_next(L, module); lua_pop(L, 1)) {
        if (!lua_isfunction(L, -1))
            continue;
        lua_pushvalue(L, -2);
        lua_pushvalue(L, -2);
        lua_rawset(L, stock);
    }
}

void copies_complete(lua_State *L, const SourceFile *file)
{
    const SourceFile *original = find_replaced(L, file, "modules/");
    int module = lua_gettop(L), lacking = module + 1, stock = module + 2;
    int count = original && lua_istable(L, module) ? push_lacking(L, original->text) : 0;
    if (count) {
        if (load_push_unshared(L, original))
            redirect(L, stock, module);
        Buffer *names = script_scratch(L);
        for (int i = 1; i <= count; i++) {
            lua_rawgeti(L, lacking, i);
            const char *name = lua_tostring(L, -1);
            buffer_printf(names, "%s\"%s\"", i > 1 ? ", " : "", name);
            lua_getfield(L, stock, name);
            lua_rawset(L, module);
        }
        diag_warning(vm_of(L)->diags, (Where){file->path},
                     "it replaces a stock module but has no %s, so it gets stock's. If it is an "
                     "old copy, move your changes to world.extend, or copy it again with "
                     "\"mudlark stock %s\"",
                     buffer_text(names), file->path);
    }
    lua_settop(L, module);
}

static void check_phrase(const SourceFile *file, const char *phrase, const char *advice,
                         Diagnostics *diags)
{
    const char *found = strstr(file->text, phrase);
    if (!found)
        return;
    Where where = {file->path, text_line_number(file->text, found)};
    diag_warning(diags, where,
                 "this is an old copy of a stock file, and no longer works with the others: %s. "
                 "Or copy it again with \"mudlark stock %s\"",
                 advice, file->path);
}

void copies_check(const Vm *vm, Diagnostics *diags)
{
    static const char *const patterns[] = {COMMAND_FILES, LOGIC_FILES, MODULE_FILES};
    char *list = memory_string(builtin_find(OUTDATED)->data), *rest = list;
    for (char *line; (line = strsep(&rest, "\n"));) {
        const char *path = strsep(&line, "|"), *phrase = strsep(&line, "|");
        for (size_t i = 0; line && i < COUNT(patterns); i++)
            EACH (file, *draft_files(vm->draft, patterns[i]))
                if (!strcmp(file->path, path))
                    check_phrase(file, phrase, line, diags);
    }
    free(list);
}
