/* profile.c - what each script has cost, and the command that shows it. */
#include "costs.h"
#include "vm.h"

#include "base/styled.h"
#include "base/text.h"
#include "game/tell.h"

#include <inttypes.h>

enum { PROFILE_ROWS = 20 };

Profile *profile_named(Vm *vm, const char *name)
{
    Profile *profile = map_get(&vm->profiles, text_hash(name));
    if (!profile) {
        map_put(&vm->profiles, text_hash(name), profile = NEW(Profile));
        profile->name = memory_string(name);
    }
    return profile;
}

Profile *profile_of_file(Vm *vm, const SourceFile *file)
{
    Buffer *name = script_scratch(vm->L);
    buffer_add(name, file->path, strlen(file->path) - strlen(".lua"));
    return profile_named(vm, name->data);
}

static int costliest_first(const void *left, const void *right)
{
    const NamedCost *a = left, *b = right;
    return (a->cost.nanoseconds < b->cost.nanoseconds) -
           (a->cost.nanoseconds > b->cost.nanoseconds);
}

static void show(Game *game, const Entity *who, const NamedCost *rows, size_t count)
{
    Buffer table = {0};
    styled_open(&table, STYLE_NOWRAP);
    messages_format(game->messages, &table, "profile.heading", NULL);
    for (const NamedCost *row = rows; row < rows + count; row++)
        buffer_printf(&table, "\n%10.1f %10.2f %10" PRIu64 " %7" PRIu64 "  %s",
                      (double)row->cost.nanoseconds / 1e6, (double)row->longest / 1e6,
                      row->cost.calls, row->cost.errors, row->name);
    styled_close(&table);
    tell_text(game, who, table.data);
    buffer_free(&table);
}

ScriptCosts script_costliest(const Script *script)
{
    ScriptCosts used = {0};
    EACH (slot, script->vm->profiles) {
        const Profile *profile = slot->value;
        if (slot->key && profile->cost.calls)
            ARRAY_PUSH(used) = (NamedCost){profile->name, profile->cost, profile->longest};
    }
    if (used.count)
        qsort(used.items, used.count, sizeof *used.items, costliest_first);
    used.count = used.count < PROFILE_ROWS ? used.count : PROFILE_ROWS;
    return used;
}

static Reply run_profile(Game *game, const Call *call)
{
    const Script *script = call->command->data;
    bool resets = *call->text;
    EACH (slot, script->vm->profiles) {
        Profile *profile = slot->value;
        if (slot->key && resets)
            *profile = (Profile){profile->name};
    }
    ScriptCosts used = script_costliest(script);
    if (used.count) {
        show(game, call->who, used.items, used.count);
    } else {
        tell(game, call->who, resets ? "profile.reset" : "profile.empty", NULL);
    }
    ARRAY_FREE(used);
    return REPLY_HANDLED;
}

Command profile_command(Script *script)
{
    return (Command){.name = "profile",
                     .syntax = "[reset]",
                     .example = "profile",
                     .level = LEVEL_BUILDER,
                     .run = run_profile,
                     .data = script};
}

ScriptCost script_total_cost(const Script *script)
{
    return script->total_cost;
}
