#include "game.h"

#include "game/absent.h"
#include "game/commands/commands.h"
#include "game/handover.h"
#include "game/hooks.h"
#include "game/prompt.h"
#include "game/trace.h"
#include "world/definitions.h"

#include <assert.h>

Game *game_new(World *world, Content *content, Host host, uint64_t seed)
{
    Game *game = NEW(Game);
    *game = (Game){world, content, host, .random = {seed}};
    const Command *const groups[] = {looking_commands, item_commands,    speech_commands,
                                     help_commands,    builder_commands, upkeep_commands,
                                     display_commands};
    for (size_t i = 0; i < COUNT(groups); i++)
        command_register_all(game, groups[i]);
    handover_start(game);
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
    command_forget_all(game);
    trace_free_all(game);
    map_free(&game->sessions);
    map_free_values(&game->allowances);
    logic_forget_all(game);
    outbox_free(&game->outbox);
    buffer_free(&game->refusal);
    hooks_free(&game->hooks);
    value_release(game->sight.aliases);
    buffer_free(&game->sight.talker);
    buffer_free(&game->line);
    buffer_free(&game->first_fault);
    EACH (fault, game->recent_faults)
        free(fault->text);
    ARRAY_FREE(game->recent_faults);
    ARRAY_FREE(game->doomed);
    ARRAY_FREE(game->extensions);
    ARRAY_FREE(game->online);
    ARRAY_FREE(game->queued);
    ARRAY_FREE(game->paced);
    ARRAY_FREE(game->reloads);
    ARRAY_FREE(game->audience);
    free(game);
}

void game_end_turn(Game *game)
{
    assert(!game->task.is_running);
    prompt_revise_all(game);
    if (game->has_unsettled || game->is_starting_packed)
        game_note_settled(game);
    EACH (extension, game->extensions)
        if (extension->turn_ends)
            extension->turn_ends(extension->context);
    absent_pack(game);
    definitions_tidy(game->world);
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
