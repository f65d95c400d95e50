#include "state.h"

#include "base/log.h"
#include "game/faults.h"
#include "game/sight.h"

#include <assert.h>

void game_extend(Game *game, Extension extension)
{
    ARRAY_PUSH(game->extensions) = extension;
}

void *game_extension(const Game *game, const char *name)
{
    EACH (extension, game->extensions)
        if (extension->name && !strcmp(extension->name, name))
            return extension->context;
    abort();
}

void game_on_input(Game *game, InputStage stage, InputHandler handler)
{
    assert(!game->input_handlers[stage].take);
    game->input_handlers[stage] = handler;
}

void show_to_extensions(Game *game, Entity *entity, const Event *action)
{
    EACH (extension, game->extensions)
        if (extension->action && entity_exists(entity))
            extension->action(extension->context, entity, action);
}

bool game_refuse(Game *game, const char *key, const Argument *arguments)
{
    buffer_truncate(&game->refusal, 0);
    sight_format(game, &game->refusal, key, arguments);
    return false;
}

bool game_refuse_text(Game *game, const char *styled)
{
    if (styled != game->refusal.data) {
        buffer_truncate(&game->refusal, 0);
        buffer_add_text(&game->refusal, styled);
    }
    return false;
}

void game_tell_builders(Game *game, const char *styled)
{
    EACH (session, game->online)
        if (level_allows(account_level((*session)->account), LEVEL_BUILDER))
            game->host.tell(game->host.context, &(*session)->connection, 1, styled, NULL);
}

void game_report(Game *game, const char *format, ...)
{
    /* A fault in a busy logic must not drown the log, nor the builders. */
    if (!game_allow(game, "report", 0, (Rate){.interval_us = 200000, .burst = 100}))
        return;
    Buffer fault = {0}, notice = {0};
    va_list arguments;
    va_start(arguments, format);
    buffer_vprintf(&fault, format, arguments);
    va_end(arguments);
    log_write(LOG_ERROR, "%s", fault.data);
    faults_note(game, fault.data);
    if (!game->first_fault.length)
        buffer_add_text(&game->first_fault, fault.data);
    messages_format(game->messages, &notice, "report", ARGUMENTS({"fault", fault.data}));
    game_tell_builders(game, buffer_text(&notice));
    buffer_free(&fault);
    buffer_free(&notice);
}

Allowance *game_allowance(Game *game, const char *what, uint64_t party)
{
    uint64_t key = id_from_owner(KIND_SCRATCH, party, what);
    Allowance *allowance = map_get(&game->allowances, key);
    if (!allowance)
        map_put(&game->allowances, key, allowance = NEW(Allowance));
    return allowance;
}

bool game_allow(Game *game, const char *what, uint64_t party, Rate rate)
{
    return !rate.interval_us ||
           rate_take(rate, game_allowance(game, what, party), game->world->clock);
}
