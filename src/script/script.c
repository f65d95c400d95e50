#include "vm.h"

#include "api/api.h"

#include <assert.h>

static const Library libraries[] = {
    {"Entity", "Attributes", entity_attribute_bindings},
    {"Entity", "Logics and commands", entity_logic_bindings},
    {"Entity", "Timers", entity_timer_bindings},
    {"Entity", "Telling", entity_telling_bindings},
    {"Entity", "Finding", entity_finding_bindings},
    {"world", "Events", world_event_bindings},
    {"world", "Timers and time", world_timer_bindings},
    {"world", "Finding", world_finding_bindings},
    {"world", "Lasting state", world_attribute_bindings},
    {"world", "Settings and files", world_file_bindings},
    {"world", "Dice", world_dice_bindings},
    {"world", "Telling", world_telling_bindings},
    {"world", "Text", world_text_bindings},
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
        vm_free(script->vm);
    }
    script->vm = vm;
    EACH (logic, vm->logics)
        logic_register(game, &(*logic)->logic);
    EACH (command, vm->commands)
        command_register(game, &(*command)->command);
}

Script *script_new(Game *game)
{
    Script *script = NEW(Script);
    *script = (Script){
        .game = game,
        .patterns = {LOGIC_FILES, COMMAND_FILES, MODULE_FILES, DATA_FILES, HELP_FILES, NEWS_FILE},
        .profile_command = profile_command(script),
    };
    for (size_t i = 0; i < COUNT(libraries); i++)
        script_extend(script, (ScriptExtension){.library = &libraries[i]});
    content_register(game->content, (FileKind){script->patterns, script, prepare, commit, discard});
    command_register(game, &script->profile_command);
    game_extend(game, (Extension){script, .data = gmcp_receive});
    return script;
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
