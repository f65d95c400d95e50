#include "deadline.h"

/* A deadline is a list of these, in seconds. Format 1 stored the first alone, as an integer. */
enum { ON_REAL_CLOCK = 1, ON_WORLD_CLOCK = 2 };

Value deadline_after(const Game *game, int64_t seconds)
{
    Value deadline = NIL;
    table_push(&deadline, value_integer(game->real_time + seconds));
    /* Rounded up and one more, so that the real clock decides for as long as it is right. */
    table_push(&deadline, value_integer(game->world->clock / 1000 + seconds + 2));
    return deadline;
}

int64_t deadline_real_time(Value deadline)
{
    return as_integer(deadline.type == VALUE_TABLE ? table_at(deadline, ON_REAL_CLOCK) : deadline);
}

int64_t deadline_time(const Game *game, Value deadline)
{
    int64_t real = deadline_real_time(deadline);
    if (deadline.type != VALUE_TABLE)
        return real;
    int64_t left = as_integer(table_at(deadline, ON_WORLD_CLOCK)) - game->world->clock / 1000;
    return real < game->real_time + left ? real : game->real_time + left;
}

bool deadline_has_passed(const Game *game, Value deadline)
{
    return deadline_time(game, deadline) <= game->real_time;
}
