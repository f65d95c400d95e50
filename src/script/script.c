#include "vm.h"

#include "api/api.h"
#include "base/text.h"

#include <assert.h>

enum { YOUNG_PERCENT = 10 }; /* by which Lua's memory grows between two collections of the young */

static const Library libraries[] = {
    {"Entity", "Attributes", entity_attribute_bindings},
    {"Entity", "Logics and commands", entity_logic_bindings},
    {"Entity", "Timers", entity_timer_bindings},
    {"Entity", "Telling", entity_telling_bindings},
    {"Entity", "What a player sees", entity_showing_bindings},
    {"Entity", "Finding", entity_finding_bindings},
    {"Entity", "Rooms", entity_room_bindings},
    {"world", "Events", world_event_bindings},
    {"world", "Timers and time", world_timer_bindings},
    {"world", "Finding", world_finding_bindings},
    {"world", "Lasting state", world_attribute_bindings},
    {"world", "Settings and files", world_file_bindings},
    {"world", "Changing stock", world_extension_bindings},
    {"world", "Dice", world_dice_bindings},
    {"world", "Telling", world_telling_bindings},
    {"world", "Text", world_text_bindings},
    {"world", "Hooks and prompts", world_hook_bindings},
};

static void *prepare(void *context, Draft *draft, Diagnostics *diags)
{
    return load_scripts(context, draft, diags);
}

static void discard(void *context, void *prepared)
{
    (void)context;
    vm_free(prepared);
}

static void commit(void *context, void *prepared)
{
    Script *script = context;
    Vm *vm = prepared;
    Game *game = vm->game = script->game;
    if (script->vm) {
        EACH (logic, script->vm->logics)
            logic_unregister(game, &(*logic)->logic);
        EACH (command, script->vm->commands)
            command_unregister(game, &(*command)->command);
        map_free(&game->command_wrappers);
        vm_free(script->vm);
    }
    script->vm = vm;
    /* What was loaded stays and what play makes dies young, so collect that while it is cached. */
    lua_gc(vm->L, LUA_GCGEN, YOUNG_PERCENT, 0);
    spares_free(&vm->budget.spares); /* the garbage of loading */
    EACH (logic, vm->logics)
        logic_register(game, &(*logic)->logic);
    EACH (command, vm->commands)
        command_register(game, &(*command)->command);
    EACH (wrapper, vm->wrappers)
        map_put(&game->command_wrappers, text_hash((*wrapper)->command.name), &(*wrapper)->command);
}

typedef struct {
    const char *module;
    Diagnostics *diags;
} Arrival;

static Reply run_on_world_load(lua_State *L, void *context)
{
    const Arrival *arrival = context;
    script_push_file(L, arrival->module);
    if (!lua_istable(L, -1) || lua_getfield(L, -1, "on_world_load") != LUA_TFUNCTION)
        return REPLY_NONE;
    lua_call(L, 0, 2);
    Where where = {lua_isstring(L, -1) ? lua_tostring(L, -1) : arrival->module};
    for (int i = 1; lua_istable(L, -2) && lua_rawgeti(L, -2, i) == LUA_TSTRING; i++, lua_pop(L, 1))
        diag_warning(arrival->diags, where, "%s", lua_tostring(L, -1));
    return REPLY_HANDLED;
}

static void on_loaded(void *context, Diagnostics *diags)
{
    Script *script = context;
    api_publish_hooks(script);
    EACH (file, *draft_files(script->vm->draft, MODULE_FILES)) {
        char *module = memory_printf("modules/%s", file->name);
        task_begin(script->game, NULL);
        script_call(script, (ScriptCall){module, run_on_world_load, &(Arrival){module, diags}});
        task_end(script->game);
        free(module);
    }
    retime_edited(script->vm, diags);
}

Script *script_new(Game *game)
{
    Script *script = NEW(Script);
    *script = (Script){
        .game = game,
        .patterns = {LOGIC_FILES, COMMAND_FILES, MODULE_FILES, DATA_FILES, HELP_FILES, NEWS_FILE,
                     TRIGGER_FILES},
        .profile_command = profile_command(script),
        .eval_command = eval_command(script),
    };
    for (size_t i = 0; i < COUNT(libraries); i++)
        script_extend(script, (ScriptExtension){.library = &libraries[i]});
    content_register(game->content, (FileKind){script->patterns, script, prepare, commit, discard});
    command_register(game, &script->profile_command);
    command_register(game, &script->eval_command);
    game_extend(game, (Extension){script, .loaded = on_loaded});
    return script;
}

void script_check_everything(Script *script)
{
    script->checks_everything = true;
}

void script_extend(Script *script, ScriptExtension extension)
{
    size_t count = 0;
    while (script->patterns[count])
        count++;
    assert(count + 1 < MAX_SCRIPT_PATTERNS);
    script->patterns[count] = extension.pattern;
    ARRAY_PUSH(script->extensions) = extension;
}

const Library *script_library(const Script *script, size_t number)
{
    EACH (extension, script->extensions)
        if (extension->library && !number--)
            return extension->library;
    return NULL;
}

void script_free(Script *script)
{
    vm_free(script->vm);
    ARRAY_FREE(script->extensions);
    free(script);
}

const char *script_warnings(const Script *script)
{
    return script->vm ? buffer_text(&script->vm->warnings) : "";
}
