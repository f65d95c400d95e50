/* items.c - getting, dropping and giving. */
#include "commands.h"

/* "all" moves this many in one task and the rest in later ones, so that a heap stalls nobody. */
enum { BATCH_SIZE = 100 };

static Value progress_after(const Event *event, const Entity *room)
{
    Value progress = NIL;
    table_set(&progress, "after", entity_value(event->item));
    table_set(&progress, "room", entity_value(room));
    table_set(&progress, "receiver", entity_value(event->receiver));
    return progress;
}

static EntityId recall(const Call *call, const char *name)
{
    return as_entity(table_get(call->resumed.progress, name));
}

/* Raises the event for each item of `holder` that the words pick. */
static Reply for_each_portion(Game *game, const Call *call, const Entity *holder, const char *none,
                              Event event)
{
    /* "get all" meant what lay where it was typed. */
    const Entity *room = call->who->place;
    if (call->resumed.parts && recall(call, "room") != room->id)
        return command_refuse(game, "interrupted", NULL);
    Batch batch = {call->quantity, recall(call, "after"), BATCH_SIZE};
    for (bool has_more = true; has_more;) {
        PortionList portions = {0};
        bool found =
            match_batch(game, call->who, holder, call->arguments[0], batch, none, &portions);
        EACH (portion, portions) {
            event.item = portion->item;
            event.quantity = portion->quantity;
            Event attempt = event;
            if (found && entity_exists(event.item) && call->who->place == room)
                event_attempt(game, &attempt);
        }
        has_more = !call->quantity && portions.count == BATCH_SIZE && call->who->place == room &&
                   task_may_continue(game) &&
                   !command_resume(game, call, progress_after(&event, room));
        ARRAY_FREE(portions);
        if (!found)
            return batch.after ? REPLY_HANDLED : REPLY_REFUSED;
        batch.after = event.item->id;
    }
    return REPLY_HANDLED;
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
    Entity *receiver = call->resumed.parts
                           ? world_find(game->world, recall(call, "receiver"))
                           : match_near(game, call->who, call->arguments[1], NEAR_CHARACTERS);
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
