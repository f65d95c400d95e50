#include "state.h"

#include "base/log.h"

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

Session *session_find(const Game *game, uint64_t number)
{
    Session *session = number ? map_get(&game->sessions, number) : NULL;
    return session && !session->is_closing ? session : NULL;
}

void game_on_input(Game *game, InputPriority priority, InputHandler handler)
{
    assert(!game->input_handlers[priority].take);
    game->input_handlers[priority] = handler;
}

void show_to_extensions(Game *game, Entity *entity, const Event *action)
{
    EACH (extension, game->extensions)
        if (extension->action && entity_exists(entity))
            extension->action(extension->context, entity, action);
}

void game_tell_builders(Game *game, const char *styled)
{
    EACH (session, game->online)
        if (level_allows(account_level((*session)->account), LEVEL_BUILDER))
            game->host.tell(game->host.context, &(*session)->connection, 1, styled, NULL);
}

static void remember_fault(Game *game, const char *text)
{
    enum { KEPT_FAULTS = 50, KEPT_BYTES = 2000 };
    RecentFault latest = {memory_printf("%.*s", KEPT_BYTES, text), game->real_time, 1};
    RecentFault *faults = game->recent_faults.items;
    RecentFault *dropped = game->recent_faults.count == KEPT_FAULTS ? faults : NULL;
    EACH (fault, game->recent_faults) {
        if (!strcmp(fault->text, latest.text)) {
            latest.count += fault->count;
            dropped = fault;
        }
    }
    if (dropped) {
        free(dropped->text);
        ARRAY_REMOVE(game->recent_faults, dropped - faults);
    }
    ARRAY_PUSH(game->recent_faults) = latest;
    if (!game->first_fault.length)
        buffer_add_text(&game->first_fault, text);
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
    remember_fault(game, fault.data);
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
