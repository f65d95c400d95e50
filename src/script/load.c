/* load.c - running a draft's Lua files, each once, in a state of their own. */
#include "vm.h"

#include "base/text.h"
#include "content/kits.h"
#include "content/schema.h"
#include "script/compile.h"

/* Tables in the registry: what each file returned and why each failed, by path; and the data. */
static const char RESULTS[] = "mudlark.results", FAULTS[] = "mudlark.faults",
                  DATA[] = "mudlark.data";

/* Requiring this gives a list of what each kit's player.lua returns, for the logic "player". */
#define PLAYER_PARTS "kits/*/player"

/* Loading is off the loop, and a file's budget covers those that it requires. */
enum { LOAD_BUDGETS = 10 };

typedef struct {
    Vm *vm;
    Diagnostics *diags;
    Map reported; /* a module's fault is that of each file that requires it, too */
    Map failed;   /* by the hash of the path */
} Loader;

typedef struct {
    const SourceFile *file;
    void (*add)(lua_State *L, const SourceFile *file); /* or NULL */
    Value data;
} Load;

bool file_is_stock(const SourceFile *file)
{
    return text_starts_with(file->path, STOCK);
}

int script_push_entry(lua_State *L, const char *table, const char *key)
{
    luaL_getsubtable(L, LUA_REGISTRYINDEX, table);
    int type = lua_getfield(L, -1, key);
    lua_remove(L, -2);
    return type;
}

void script_set_entry(lua_State *L, const char *table, const char *key)
{
    luaL_getsubtable(L, LUA_REGISTRYINDEX, table);
    lua_pushvalue(L, -2);
    lua_setfield(L, -2, key);
    lua_pop(L, 1);
}

static int run_file(lua_State *L)
{
    const SourceFile *file = lua_touserdata(L, 1);
    lua_settop(L, 0);
    const char *name = lua_pushfstring(L, "@%s", file->path);
    if (compile_file(L, file, name) != LUA_OK) {
        const char *message = lua_tostring(L, -1), *place = strstr(message, ".lua:");
        buffer_printf(&vm_of(L)->fault, place ? "%s%s" : "%s: %s", file->path,
                      place ? place + strlen(".lua") : message);
        return lua_error(L);
    }
    sandbox_push_globals(L);
    lua_setupvalue(L, -2, 1);
    lua_call(L, 0, 1);
    if (lua_isnil(L, -1))
        lua_pushboolean(L, true);
    copies_complete(L, file);
    return 1;
}

bool load_push_unshared(lua_State *L, const SourceFile *file)
{
    if (script_push_entry(L, RESULTS, file->path) != LUA_TNIL)
        return false;
    lua_pop(L, 1);
    lua_pushcfunction(L, run_file);
    lua_pushlightuserdata(L, (void *)file);
    lua_call(L, 1, 1);
    return true;
}

static void push_result(lua_State *L, const SourceFile *file)
{
    Vm *vm = vm_of(L);
    if (script_push_entry(L, RESULTS, file->path) != LUA_TNIL)
        return;
    lua_pop(L, 1);
    int type = script_push_entry(L, FAULTS, file->path);
    if (type == LUA_TBOOLEAN)
        luaL_error(L, "%s and this file require each other", file->path);
    if (type == LUA_TSTRING)
        lua_error(L);
    lua_pushboolean(L, true);
    script_set_entry(L, FAULTS, file->path);

    lua_pushcfunction(L, call_note_fault);
    lua_pushcfunction(L, run_file);
    lua_pushlightuserdata(L, (void *)file);
    if (lua_pcall(L, 1, 1, -3) != LUA_OK) {
        if (vm->fault.length)
            lua_pushlstring(L, vm->fault.data, strcspn(vm->fault.data, "\n"));
        if (!vm->budget.spent)
            buffer_truncate(&vm->fault, 0);
        script_set_entry(L, FAULTS, file->path);
        lua_error(L);
    }
    if (vm->game && file_is_stock(file))
        seal(L);
    script_set_entry(L, RESULTS, file->path);
    lua_replace(L, -4);
    lua_pop(L, 2);
}

static int compare_name(const void *name, const void *file)
{
    return strcmp(name, ((const SourceFile *)file)->name);
}

/* The last that has the name, or else the one at the path. */
static const SourceFile *find_among(const SourceFiles *files, const char *name, const char *path)
{
    if (!files->count)
        return NULL;
    const SourceFile *found =
        bsearch(name, files->items, files->count, sizeof *found, compare_name);
    while (found && found + 1 < files->items + files->count && !strcmp(found[1].name, name))
        found++;
    for (uint32_t i = 0; !found && i < files->count; i++)
        if (!strcmp(files->items[i].path, path))
            found = &files->items[i];
    return found;
}

/* By a name such as "logics/door". */
static const SourceFile *find_file(lua_State *L, const char *name)
{
    const Vm *vm = vm_of(L);
    for (const char *const *pattern = vm->script->patterns; *pattern; pattern++) {
        size_t folder = strcspn(*pattern, "*");
        if (strncmp(*pattern, name, folder) != 0 || !text_ends_with(*pattern, ".lua"))
            continue;
        const char *meant = script_resolve(L, lua_pushlstring(L, name, folder), name + folder);
        const char *path = lua_pushfstring(L, "%s.lua", name);
        const SourceFile *found = find_among(draft_files(vm->draft, *pattern), meant, path);
        lua_pop(L, 2);
        return found;
    }
    return NULL;
}

/* The core kit's helpers pass on their callers' names. */
const char *script_resolve(lua_State *L, const char *folder, const char *name)
{
    const Draft *draft = vm_of(L)->draft;
    if (!name || !kits_is_shadowed(draft, folder, name))
        return name;
    const char *user = "";
    lua_Debug frame;
    for (int level = 1; lua_getstack(L, level, &frame) && lua_getinfo(L, "S", &frame); level++) {
        if (*frame.source != '@')
            continue;
        user = frame.source + 1;
        if (!text_starts_with(user, STOCK "core/") || *frame.what == 'm')
            break;
    }
    return kits_resolve(draft, folder, name, user);
}

void script_push_file(lua_State *L, const char *name)
{
    const SourceFile *file = find_file(L, name);
    if (file)
        push_result(L, file);
    else
        lua_pushnil(L);
}

static int push_player_parts(lua_State *L)
{
    lua_newtable(L);
    lua_Integer count = 0;
    EACH (file, *kits_files(vm_of(L)->draft)) {
        if (strcmp(file->name, KIT_PLAYER_FILE) != 0)
            continue;
        push_result(L, file);
        lua_rawseti(L, -2, ++count);
    }
    return 1;
}

/* As `require` names it. */
static const SourceFile *find_required(lua_State *L, const char *name)
{
    if (text_starts_with(name, STOCK)) {
        const char *inside = lua_pushfstring(L, "%s.lua", name + strlen(STOCK));
        const SourceFile *file = kits_find(vm_of(L)->draft, inside, FROM_STOCK);
        return file ? file : kits_find(vm_of(L)->draft, inside, FROM_WORLDS_KIT);
    }
    const SourceFile *file = find_file(L, name);
    return file ? file : find_file(L, lua_pushfstring(L, "modules/%s", name));
}

int load_require(lua_State *L)
{
    const char *name = script_check_text(L, 1);
    script_charge(L, 50);
    if (!strcmp(name, PLAYER_PARTS))
        return push_player_parts(L);
    const SourceFile *file = find_required(L, name);
    if (!file) {
        Nearest nearest = {.wanted = name};
        EACH (module, *draft_files(vm_of(L)->draft, MODULE_FILES))
            nearest_offer(&nearest, module->name);
        script_charge(L, 100);
        return luaL_error(L, "there is no %s%s.lua to require%s",
                          strchr(name, '/') ? "" : "modules/", name, vm_push_hint(L, nearest.best));
    }
    push_result(L, file);
    return 1;
}

void load_push_data(lua_State *L, const char *name)
{
    script_push_entry(L, DATA, name);
}

void load_set_data(lua_State *L, const char *name, Value data)
{
    script_push_value(L, data);
    script_set_entry(L, DATA, name);
}

static int load_protected(lua_State *L)
{
    const Load *load = lua_touserdata(L, 1);
    lua_settop(L, 0);
    if (load->data.type != VALUE_NIL) {
        load_set_data(L, load->file->name, load->data);
    } else {
        push_result(L, load->file);
        if (load->add)
            load->add(L, load->file);
    }
    vm_check(L);
    return 0;
}

static void report_fault(Loader *loader, const SourceFile *file)
{
    Vm *vm = loader->vm;
    map_put(&loader->failed, text_hash(file->path), loader);
    if (!vm->fault.length)
        buffer_add_text(&vm->fault, vm->budget.spent ? vm->budget.spent : "errors nest too deeply");
    char *message = vm->fault.data;
    message[strcspn(message, "\n")] = '\0';

    Where where = {file->path};
    char *place = strstr(message, ".lua:");
    if (place && strchr(message, ':') > place) {
        if (map_get(&loader->reported, text_hash(message)))
            return;
        map_put(&loader->reported, text_hash(message), loader);
        place += strlen(".lua");
        *place = '\0';
        where.file = message;
        where.line = (int)strtol(place + 1, &message, 10);
        message += strspn(message, ": ");
    }
    diag_error(loader->diags, where, "%s", message);
}

/* Calls the one function on the stack, with a budget of its own. */
static void run_protected(Loader *loader, const SourceFile *file, void *argument)
{
    Vm *vm = loader->vm;
    budget_renew(&vm->budget, LOAD_BUDGETS);
    lua_pushcfunction(vm->L, call_note_fault);
    lua_insert(vm->L, 1);
    lua_pushlightuserdata(vm->L, argument);
    if (lua_pcall(vm->L, 1, 0, 1) != LUA_OK)
        report_fault(loader, file);
    lua_settop(vm->L, 0);
    buffer_truncate(&vm->fault, 0);
    vm_release(vm, 0);
}

static void load_one(Loader *loader, Load load)
{
    if (map_get(&loader->failed, text_hash(load.file->path)))
        return;
    lua_pushcfunction(loader->vm->L, load_protected);
    run_protected(loader, load.file, &load);
}

/* In the order of the kits, and the world's last: so its command is the newer of two with one name,
 * and it extends what kits have extended. */
static void load_each(Loader *loader, const char *pattern, Origin origin,
                      void (*add)(lua_State *L, const SourceFile *file))
{
    const Draft *draft = loader->vm->draft;
    const SourceFiles *files = draft_files(draft, pattern);
    if (origin == FROM_STOCK || origin == FROM_WORLD) {
        EACH (file, *files)
            if (kits_origin(draft, file->path) == origin)
                load_one(loader, (Load){file, add});
        return;
    }
    EACH (kept, *kits_files(draft))
        if (kits_origin(draft, kept->path) == origin)
            EACH (file, *files)
                if (file->path == kept->path)
                    load_one(loader, (Load){file, add});
}

static void load_all(Loader *loader, const char *pattern,
                     void (*add)(lua_State *L, const SourceFile *file))
{
    for (Origin origin = FROM_STOCK; origin <= FROM_WORLD; origin++)
        load_each(loader, pattern, origin, add);
}

static void finish_module(lua_State *L, const SourceFile *file)
{
    (void)file;
    if (lua_istable(L, -1) && lua_getfield(L, -1, "on_scripts_loaded") == LUA_TFUNCTION)
        lua_call(L, 0, 0);
}

/* Before any logic or command is taken from its table, since a later file may extend that. */
static void run_all(Loader *loader)
{
    for (Origin origin = FROM_STOCK; origin <= FROM_WORLD; origin++) {
        load_each(loader, MODULE_FILES, origin, declarations_add_module);
        load_each(loader, LOGIC_FILES, origin, NULL);
        load_each(loader, COMMAND_FILES, origin, NULL);
    }
    load_all(loader, MODULE_FILES, finish_module);
}

static bool has_changed(const Script *script, const SourceFile *file)
{
    if (script->checks_everything || !script->vm)
        return script->checks_everything;
    EACH (old, *draft_files(script->vm->draft, TRIGGER_FILES))
        if (!strcmp(old->path, file->path))
            return old->hash != file->hash;
    return true;
}

/* Warnings, since a fault costs only its trigger. */
static int check_triggers(lua_State *L)
{
    const SourceFile *file = lua_touserdata(L, 1);
    Diagnostics *diags = vm_of(L)->diags;
    script_push_file(L, "modules/trigger_faults");
    if (!lua_isfunction(L, -1)) {
        diag_warning(diags, (Where){file->path}, "not run, because the kit \"dg\" is off");
        return 0;
    }
    lua_pushstring(L, file->name);
    lua_call(L, 1, 1);
    luaL_checktype(L, -1, LUA_TTABLE);
    for (int i = 1; lua_rawgeti(L, -1, i) == LUA_TTABLE; i++, lua_pop(L, 3)) {
        lua_getfield(L, -1, "line");
        lua_getfield(L, -2, "text");
        diag_warning(diags, (Where){file->path, (int)lua_tointeger(L, -2)}, "%s",
                     luaL_checkstring(L, -1));
    }
    return 0;
}

/* So that a definition can be told that it names a trigger which is in no file. Like the
 * faults in triggers, that is not looked for at a start. */
static void list_triggers(Vm *vm)
{
    if (!vm->script->checks_everything && !vm->script->vm)
        return;
    Map triggers = {0};
    EACH (file, *draft_files(vm->draft, TRIGGER_FILES))
        for (const char *at = file->text; *(at = trigger_heading(file->text, at)); at++)
            map_put(&triggers, (uint64_t)strtoll(at + 1, NULL, 10) + 1, (void *)file);
    schema_list_triggers(vm->draft, triggers);
}

static void check_changed_triggers(Loader *loader)
{
    Vm *vm = loader->vm;
    EACH (file, *draft_files(vm->draft, TRIGGER_FILES)) {
        if (!has_changed(vm->script, file))
            continue;
        lua_pushcfunction(vm->L, check_triggers);
        run_protected(loader, file, (void *)file);
    }
}

static void add_extended_commands(lua_State *L, const SourceFile *file)
{
    (void)file;
    extend_add_commands(L);
}

static int seal_shared(lua_State *L)
{
    luaL_getsubtable(L, LUA_REGISTRYINDEX, DATA);
    for (lua_pushnil(L); lua_next(L, -2); lua_pop(L, 1))
        seal(L);
    luaL_getsubtable(L, LUA_REGISTRYINDEX, RESULTS);
    for (lua_pushnil(L); lua_next(L, -2); lua_pop(L, 1))
        if (file_is_stock(&(SourceFile){lua_tostring(L, -2)}))
            seal(L);
    return 0;
}

/* Last of all, so that the top of any file may still extend data and stock. */
static void seal_all(Loader *loader)
{
    Vm *vm = loader->vm;
    budget_renew(&vm->budget, LOAD_BUDGETS);
    vm->budget.max_bytes = MAX_STATE_BYTES;
    lua_pushcfunction(vm->L, seal_shared);
    if (lua_pcall(vm->L, 0, 0, 0) != LUA_OK || vm->budget.spent)
        diag_error(loader->diags, (Where){"data"}, "data and scripts take more than %d MiB",
                   MAX_STATE_BYTES >> 20);
    lua_settop(vm->L, 0);
}

Vm *load_scripts(Script *script, const Draft *draft, Diagnostics *diags)
{
    Loader loader = {vm_new(script, draft), diags};
    loader.vm->diags = diags;
    EACH (file, *draft_files(draft, DATA_FILES)) {
        Value data = content_parse_value(file->path, file->text, diags);
        if (data.type != VALUE_NIL)
            load_one(&loader, (Load){file, .data = script_hold(loader.vm->L, data)});
    }
    run_all(&loader);
    load_all(&loader, LOGIC_FILES, logics_add);
    load_all(&loader, COMMAND_FILES, commands_add);
    loader.vm->has_all_commands = !loader.failed.used;
    EACH (extension, script->extensions)
        if (extension->pattern)
            load_all(&loader, extension->pattern, extension->check);
    list_triggers(loader.vm);
    if (!diags->errors)
        check_changed_triggers(&loader);
    load_one(&loader, (Load){&(SourceFile){"commands", .text = ""}, add_extended_commands});
    if (!draft_was_checked(draft))
        names_check(loader.vm, diags);
    copies_check(loader.vm, diags);
    seal_all(&loader);
    loader.vm->diags = NULL;
    map_free(&loader.reported);
    map_free(&loader.failed);
    return loader.vm;
}
