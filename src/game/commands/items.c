/* items.c - getting, dropping and giving. */
#include "commands.h"

#include "base/text.h"
#include "game/naming.h"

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
    Picking batch = {
        call->quantity, recall(call, "after"), BATCH_SIZE, {call->command->targets, call}};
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

static bool holds_any(Game *game, const Target *target, Entity *who, Entity *item, const Call *call)
{
    (void)game, (void)target, (void)who, (void)call;
    return entity_items(item)->count;
}

static Reply run_get(Game *game, const Call *call)
{
    Reply reply = for_each_portion(game, call, call->who->place, "item.not_here",
                                   (Event){ATTEMPT_GET_ITEM, .who = call->who});
    /* Not on the floor, so "get coins sack" may be for a kit's "get coins from sack". */
    const char *text = call->text;
    if (reply != REPLY_REFUSED || call->resumed.parts || strcasestr(text, " from ") ||
        match_near(game, call->who, call->arguments[0], NEAR_ITEMS))
        return reply;
    const char *split = match_last_name(game, call->who, text, NEAR_CARRIED | NEAR_ITEMS);
    const Entity *holder = split
                               ? match_choose(game, call->who, split + 1, NEAR_CARRIED | NEAR_ITEMS,
                                              NULL, (Wish){&(Target){.applies = holds_any}})
                                     .thing
                               : NULL;
    /* "get iron lantern", with only a brass one here, is no question about what is inside that. */
    if (!holder || !entity_items(holder)->count)
        return command_refuse(game, "item.not_here", NULL);
    return command_forward(game, call,
                           memory_printf("get %.*s from%s", (int)(split - text), text, split));
}

static Reply run_drop(Game *game, const Call *call)
{
    return for_each_portion(game, call, call->who, "item.not_carried",
                            (Event){ATTEMPT_DROP_ITEM, .who = call->who});
}

/* "give Bob 2 coins" as "give 2 coins to Bob"; NULL if the text begins with nobody's name. */
static char *reorder_gift(Game *game, const Call *call)
{
    enum { MAX_NAME_WORDS = 8 };
    char *line = NULL;
    const char *end = strchr(call->text, ' ');
    for (int words = 0; end && words < MAX_NAME_WORDS; words++, end = strchr(end + 1, ' ')) {
        char *name = memory_printf("%.*s", (int)(end - call->text), call->text);
        const Entity *receiver = match_near(game, call->who, name, NEAR_CHARACTERS);
        free(name);
        if (!receiver)
            continue;
        free(line);
        line = memory_printf("give %s to %s", text_skip(end),
                             naming_reference((char[REFERENCE_SIZE]){0}, receiver));
    }
    return line;
}

static Reply run_give(Game *game, const Call *call)
{
    Entity *receiver = call->resumed.parts ? world_find(game->world, recall(call, "receiver"))
                                           : command_choose(game, call, 1, NULL, NULL);
    char *line = receiver || strcasestr(call->text, " to ") ? NULL : reorder_gift(game, call);
    if (line)
        return command_forward(game, call, line);
    if (!receiver)
        return command_refuse(game, "nobody_here", NULL);
    /* So that a rule can tell this from what a dialog, a trade or a script hands over. */
    Event gift = {ATTEMPT_GIVE_ITEM, .giver = call->who, .receiver = receiver};
    table_set(&gift.table, "data", value_text("give"));
    Reply reply = for_each_portion(game, call, call->who, "item.not_carried", gift);
    value_release(gift.table);
    return reply;
}

static bool may_get(Game *game, const Target *target, Entity *who, Entity *item, const Call *call)
{
    (void)target, (void)call;
    return logic_ask(game, item,
                     &(Event){CAN_GET_ITEM, .who = who, .item = item, .room = who->place,
                              .region = entity_region(game->world, who), .from = who->place,
                              .to = who, .quantity = entity_quantity(item)});
}

/* It stands for giving too, since the receiver may not be known yet. */
static bool may_drop(Game *game, const Target *target, Entity *who, Entity *item, const Call *call)
{
    (void)target, (void)call;
    return logic_ask(game, item,
                     &(Event){CAN_DROP_ITEM, .who = who, .item = item, .room = who->place,
                              .region = entity_region(game->world, who), .from = who,
                              .to = who->place, .quantity = entity_quantity(item)});
}

static bool is_other(Game *game, const Target *target, Entity *who, Entity *other, const Call *call)
{
    (void)game, (void)target, (void)call;
    return other != who;
}

const Command item_commands[] = {
    {"get", "take", "[N] ITEM", .example = "get 3 coins", .run = run_get, .short_forms = "g ta",
     .targets = {{NEAR_ITEMS, may_get}}},
    {"drop", .syntax = "[N] ITEM", .example = "drop 2.sword", .run = run_drop, .short_forms = "dro",
     .targets = {{NEAR_CARRIED, may_drop}}},
    {"give", .syntax = "[N] ITEM [to] NAME", .usage = "give [N] ITEM to NAME",
     .example = "give 2 coins to Bob", .run = run_give, .short_forms = "gi",
     .targets = {{NEAR_CARRIED, may_drop, .is_costly = true}, {NEAR_CHARACTERS, is_other}}},
    {0},
};
