/* items.c - getting, dropping and giving. */
#include "commands.h"

/* "all" moves this many in one task and the rest in later ones, so that a heap stalls nobody. */
enum { BATCH_SIZE = 100 };

/* Raises the event for each item of `holder` that the words pick. */
static Reply for_each_portion(Game *game, const Call *call, const Entity *holder, const char *none,
                              Event event)
{
    PortionList portions = {0};
    const Entity *room = call->who->place;
    bool can_resume = call->who->session && call->who == game->task.actor;
    Batch batch = {call->quantity, call->resume_after, can_resume ? BATCH_SIZE : SIZE_MAX};
    bool found = match_batch(game, call->who, holder, call->arguments[0], batch, none, &portions);
    EACH (portion, portions) {
        event.item = portion->item;
        event.quantity = portion->quantity;
        if (found && entity_exists(event.item) && call->who->place == room)
            event_attempt(game, &event);
    }
    if (!call->quantity && portions.count == BATCH_SIZE && call->who->place == room)
        command_resume(game, call, portions.items[BATCH_SIZE - 1].item->id);
    ARRAY_FREE(portions);
    return found || call->resume_after ? REPLY_HANDLED : REPLY_REFUSED;
}

static Reply run_get(Game *game, const Call *call)
{
    return for_each_portion(game, call, call->who->place, "item.not_here",
                            (Event){ATTEMPT_GET_ITEM, .who = call->who});
}

static Reply run_drop(Game *game, const Call *call)
{
    return for_each_portion(game, call, call->who, "item.not_carried",
                            (Event){ATTEMPT_DROP_ITEM, .who = call->who});
}

static Reply run_give(Game *game, const Call *call)
{
    Entity *receiver = match_near(game, call->who, call->arguments[1], NEAR_CHARACTERS);
    if (!receiver)
        return command_refuse(game, "nobody_here", NULL);
    return for_each_portion(game, call, call->who, "item.not_carried",
                            (Event){ATTEMPT_GIVE_ITEM, .giver = call->who, .receiver = receiver});
}

const Command item_commands[] = {
    {"get", "take", "[N] ITEM", .example = "get 3 coins", .run = run_get},
    {"drop", .syntax = "[N] ITEM", .example = "drop 2.sword", .run = run_drop},
    {"give", .syntax = "[N] ITEM [to] NAME", .usage = "give [N] ITEM to NAME",
     .example = "give 2 coins to Bob", .run = run_give},
    {0},
};
