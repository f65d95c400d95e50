/* help.c - finding out what can be typed. */
#include "commands.h"

#include "base/text.h"
#include "game/pager.h"

static int compare_names(const void *a, const void *b)
{
    return strcmp((*(const Command *const *)a)->name, (*(const Command *const *)b)->name);
}

static Reply run_commands(Game *game, const Call *call)
{
    CommandList usable = {0};
    command_complete(game, "", call->who, call->level, &usable);
    qsort(usable.items, usable.count, sizeof *usable.items, compare_names);
    Buffer text = {0};
    for (Level level = 0; level < LEVEL_COUNT; level++) {
        Buffer list = {0};
        EACH (command, usable)
            if ((*command)->level == level)
                tell_join(game, &list, (*command)->name);
        if (list.length) {
            buffer_add_text(&text, text.length ? "\n" : "");
            messages_format(game->messages, &text, level ? "commands.of_level" : "commands.plain",
                            ARGUMENTS({"level", level_name(level)}, {"list", list.data}));
        }
        buffer_free(&list);
    }
    pager_show(game, call->who, buffer_text(&text));
    buffer_free(&text);
    ARRAY_FREE(usable);
    return REPLY_HANDLED;
}

static void explain(Game *game, const Call *call, const Command *command)
{
    Buffer usage = {0};
    command_usage(&usage, command);
    tell(game, call->who, "explain.usage", ARGUMENTS({"usage", usage.data}));
    buffer_free(&usage);
    const char *help = command_help(game, command);
    if (help)
        tell(game, call->who, "explain.text", ARGUMENTS({"text", help}));
    if (command->aliases)
        tell(game, call->who, "explain.aliases", ARGUMENTS({"list", command->aliases}));
    if (command->example)
        tell(game, call->who, "explain.example", ARGUMENTS({"example", command->example}));
}

/* Returns whether there was any to explain. */
static bool explain_named(Game *game, const Call *call, const char *name)
{
    const CommandList *commands = command_find(game, name);
    bool found = false;
    for (uint32_t i = commands->count; i--;) {
        const Command *command = commands->items[i];
        if (command_is_available(game, command, call->who, call->level, &(Entity *){NULL}) &&
            !(found && command->unlisted)) {
            explain(game, call, command);
            found = true;
        }
    }
    return found;
}

static Reply run_help(Game *game, const Call *call)
{
    if (!*call->text) {
        tell(game, call->who, "explain.overview", NULL);
        return run_commands(game, call);
    }
    Buffer word = {0};
    CommandList candidates = {0};
    text_fold(&word, call->text, strlen(call->text));
    bool found = explain_named(game, call, word.data);
    if (!found)
        command_complete(game, word.data, call->who, call->level, &candidates);
    const Command *meant = command_claimant(&candidates, word.data);
    if (meant)
        found = explain_named(game, call, meant->name);
    buffer_free(&word);
    ARRAY_FREE(candidates);
    return found ? REPLY_HANDLED
                 : command_refuse(game, "explain.unknown", ARGUMENTS({"topic", call->text}));
}

const Command help_commands[] = {
    {"commands", .syntax = "", .run = run_commands},
    {"help", "?", "[TOPIC]", .example = "help give", .run = run_help, .short_forms = "h"},
    {0},
};
