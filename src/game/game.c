#include "game.h"

#include "base/log.h"
#include "game/account.h"
#include "game/commands/commands.h"
#include "game/tell.h"

Game *game_new(World *world, Content *content, Host host, uint64_t seed)
{
    Game *game = NEW(Game);
    *game = (Game){world, content, host, .random = {seed}};
    const Command *const groups[] = {looking_commands, item_commands,    speech_commands,
                                     help_commands,    builder_commands, upkeep_commands};
    for (size_t i = 0; i < COUNT(groups); i++)
        command_register_all(game, groups[i]);
    return game;
}

void game_free(Game *game)
{
    EACH (slot, game->sessions)
        if (slot->key)
            session_free(slot->value);
    EACH (extension, game->extensions)
        if (extension->free)
            extension->free(extension->context);
    EACH (slot, game->allowances)
        free(slot->value);
    command_forget_all(game);
    map_free(&game->sessions);
    map_free(&game->allowances);
    map_free(&game->logics);
    outbox_free(&game->outbox);
    buffer_free(&game->refusal);
    buffer_free(&game->line);
    buffer_free(&game->first_fault);
    ARRAY_FREE(game->doomed);
    ARRAY_FREE(game->extensions);
    ARRAY_FREE(game->online);
    ARRAY_FREE(game->queued);
    ARRAY_FREE(game->paced);
    ARRAY_FREE(game->reloads);
    ARRAY_FREE(game->audience);
    free(game);
}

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

void game_end_turn(Game *game)
{
    session_revise_prompts(game);
    EACH (extension, game->extensions)
        if (extension->turn_ends && game->world->changes.count)
            extension->turn_ends(extension->context);
}

void game_stop(Game *game)
{
    const char *farewell = messages_find(game->messages, "world.stopping");
    EACH (slot, game->sessions)
        if (slot->key)
            tell_session_text(slot->value, farewell);

    /* Nobody stays to watch the others go, which in a crowded room would be a flood. */
    EntityList players = {0};
    EACH (session, game->online)
        ARRAY_PUSH(players) = (*session)->character;
    EACH (slot, game->sessions)
        if (slot->key)
            session_hang_up(slot->value, farewell);
    EACH (player, players)
        session_leave_world(game, *player);
    ARRAY_FREE(players);
}

bool game_refuse(Game *game, const char *key, const Argument *arguments)
{
    buffer_truncate(&game->refusal, 0);
    messages_format(game->messages, &game->refusal, key, arguments);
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
