#include "pace.h"

#include "base/text.h"

enum {
    BYTES_PER_COMMAND = 200,
    BURST_SECONDS = 8,
    MOST_SECONDS_A_TASK = 60, /* so that a fault in a world's script locks nobody out for long */
    NOTICED_MS = 500,
    JOB_LOOK_MS = 25,
};

static const Rate notices = {.interval_us = 30000000, .burst = 1};

static void explain_wait(Session *sender, int64_t milliseconds)
{
    Game *game = sender->game;
    if (game->host.is_browser(
            sender->connection)) /* or it would take the silence for a dead connection */
        game->host.data(sender->connection, "Input.Held", DECIMAL(milliseconds));
    const char *notice = messages_find(game->messages, "input.slowed");
    if (*notice && game_allow(game, "output notice", sender->number, notices))
        game->host.tell(game->host.context, &sender->connection, 1, notice, NULL);
}

void pace_charge(Session *sender, size_t bytes)
{
    Game *game = sender->game;
    int64_t each_second = (int64_t)game->settings->commands_per_second * BYTES_PER_COMMAND;
    if (!each_second || sender->is_closing)
        return;
    Rate rate = {1000000 / each_second, BURST_SECONDS * each_second};
    int64_t most = MOST_SECONDS_A_TASK * each_second, now = game->world->clock;
    Allowance *allowance = game_allowance(game, "output", sender->account->id);
    rate_spend(rate, allowance, (int64_t)bytes < most ? (int64_t)bytes : most, now);
    int64_t wait = rate_wait(rate, *allowance, now);
    if (!wait)
        return;
    if (account_level(sender->account) != LEVEL_PLAYER)
        *allowance = (Allowance){0};
    else if (game->host.hold(sender->connection, wait) && wait >= NOTICED_MS)
        explain_wait(sender, wait);
}

bool pace_admits(Session *session)
{
    Game *game = session->game;
    int64_t wait = session->is_waiting ? JOB_LOOK_MS : game->host.admit(session->connection);
    int64_t due = game->world->clock + wait;
    if (!wait)
        return true;
    if (due < pace_due(game))
        game->paced_until = due;
    ARRAY_PUSH(game->paced) = session->number;
    return false;
}

int64_t pace_due(const Game *game)
{
    return game->paced.count ? game->paced_until : INT64_MAX;
}

void pace_release(Game *game)
{
    EACH (number, game->paced)
        ARRAY_PUSH(game->queued) = *number;
    game->paced.count = 0;
}
