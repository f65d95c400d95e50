/* names.c - names that lead nowhere: of logics, of commands, of handlers and of data. */
#include "vm.h"

#include "base/text.h"
#include "content/kits.h"

#include <ctype.h>
#include <strings.h>

static void check_logic(const Vm *vm, const Mention *mention, Diagnostics *diags)
{
    const SourceFiles *files = draft_files(vm->draft, LOGIC_FILES);
    EACH (file, *files)
        if (!strcmp(file->name, mention->name))
            return;
    /* The game's table changes only at a commit, which never overlaps a read. */
    const Logic *registered = logic_find(vm->script->game, mention->name);
    if (registered && !logic_is_lua(registered))
        return;
    Nearest nearest = {.wanted = mention->name};
    EACH (file, *files)
        nearest_offer(&nearest, file->name);
    diag_error(diags, mention->where, "unknown logic \"%s\": there is no logics/%s.lua",
               mention->name, mention->name);
    diag_suggest(diags, nearest.best);
}

static void check_command(const Vm *vm, const Mention *mention, Diagnostics *diags)
{
    if (!vm->has_all_commands || commands_include(vm, mention->name))
        return;
    Nearest nearest = {.wanted = mention->name};
    EACH (command, vm->commands)
        nearest_offer(&nearest, (*command)->command.name);
    diag_error(diags, mention->where, "unknown command \"%s\": no file in commands/ defines it",
               mention->name);
    diag_suggest(diags, nearest.best);
}

/* Nothing declares a type of one's own, but whoever sends one writes its name in quotes. */
static void add_quoted_names(Strings *names, const char *text)
{
    while ((text = strpbrk(text, "\"'"))) {
        char quote = *text++;
        int length = 0;
        while (isalnum((unsigned char)text[length]) || text[length] == '_')
            length++;
        /* One that is all in capitals is an argument of a command's syntax. */
        if (isupper((unsigned char)*text) && text[length] == quote &&
            (int)strspn(text, "ABCDEFGHIJKLMNOPQRSTUVWXYZ") < length)
            ARRAY_PUSH(*names) = memory_printf("%.*s", length, text);
    }
}

static void gather_types(const Vm *vm, Strings *types)
{
    for (EventType type = 0; type < HANDLED_TYPES; type++)
        ARRAY_PUSH(*types) = memory_string(event_type_name(type));
    ARRAY_PUSH(*types) = memory_string(GMCP_ACTION);
    EACH (logic, vm->logics)
        if (file_is_stock((*logic)->file))
            EACH (handler, (*logic)->own_handlers)
                if (isupper((unsigned char)*handler->name) && !handler->file)
                    ARRAY_PUSH(*types) = memory_string(handler->name);
    for (const char *const *pattern = vm->script->patterns; *pattern; pattern++)
        if (text_ends_with(*pattern, ".lua"))
            EACH (file, *draft_files(vm->draft, *pattern))
                add_quoted_names(types, file->text);
}

/* A name in lower case may well be a helper, or an action that a dialog sends. */
static bool looks_meant(const SourceFile *file, const char *name, const char *guess)
{
    const char *first = strstr(file->text, name);
    bool is_used = first && strstr(first + 1, name);
    return islower((unsigned char)*name) &&
           (is_used || (event_type_named(guess) == OWN_TYPE && !text_starts_with(guess, "Can")));
}

static void check_handler(const SourceFile *file, const Handler *handler, const Strings *types,
                          Diagnostics *diags)
{
    Where where = {file->path, handler->line};
    if (event_type_named(handler->name) != OWN_TYPE) {
        diag_warning(diags, where, "\"%s\" is an event: logics get its conditions and actions",
                     handler->name);
        return;
    }
    const char *name = handler->name;
    Nearest nearest = {.wanted = name + (strncasecmp(name, "on", 2) ? 0 : 2 + (name[2] == '_'))};
    const char *other_case = NULL;
    EACH (type, *types) {
        if (!strcmp(*type, name))
            return;
        if (!strcasecmp(*type, nearest.wanted))
            other_case = *type;
        nearest_offer(&nearest, *type);
    }
    const char *guess = other_case ? other_case : nearest.best;
    if (guess && !looks_meant(file, name, guess)) {
        diag_warning(diags, where, "nothing sends \"%s\"", name);
        diag_suggest(diags, guess);
    }
}

void names_check(const Vm *vm, Diagnostics *diags)
{
    EACH (mention, *draft_mentions(vm->draft)) {
        if (mention->field == FIELD_LOGICS)
            check_logic(vm, mention, diags);
        else if (mention->field == FIELD_COMMANDS)
            check_command(vm, mention, diags);
    }
    EACH (name, *as_table(draft_settings(vm->draft)->commands_off))
        if (vm->has_all_commands && as_text(name->value) &&
            !commands_exist(vm, as_text(name->value)))
            diag_warning(diags, (Where){"world.yaml"},
                         "\"commands_off\" lists \"%s\", which is not the full name of a command",
                         as_text(name->value));
    kits_check_shadowed_data(vm->draft, diags);
    Strings types = {0};
    EACH (logic, vm->logics) {
        EACH (handler, (*logic)->own_handlers) {
            if (!handler->file)
                continue;
            if (!types.count)
                gather_types(vm, &types);
            check_handler(handler->file, handler, &types, diags);
        }
    }
    strings_free(&types);
}
