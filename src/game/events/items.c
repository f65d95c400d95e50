/* items.c - events that move or destroy things. A logic may change anything while it is
 * asked or told, so each looks again just before it acts. */
#include "events.h"

#include "game/item.h"
#include "game/sight.h"
#include "game/spawn.h"

/* The event with its quantity, and with the room and region of `witness`, filled in. */
static Event prepare(Game *game, const Event *event, const Entity *witness)
{
    Event step = *event;
    step.quantity = event->quantity ? event->quantity : entity_quantity(event->item);
    step.room = entity_room(witness);
    step.region = entity_region(game->world, step.room);
    return step;
}

/* Whether the item can go from `from` to `to`, with both of them in `room`. */
static bool is_at_hand(Game *game, const Event *step, const char *otherwise)
{
    if (!step->room || step->item->place != step->from || entity_room(step->from) != step->room ||
        entity_room(step->to) != step->room)
        return game_refuse(game, otherwise, NULL);
    return item_fits(game, step->item, step->quantity, step->to);
}

/* Asks the condition of getting or dropping. */
static bool may_handle(Game *game, const Event *step, const char *not_at_hand)
{
    return is_at_hand(game, step, not_at_hand) && logic_ask(game, step->item, step) &&
           logic_ask(game, step->room, step) && logic_ask(game, step->region, step) &&
           logic_ask(game, step->who, step) && is_at_hand(game, step, "interrupted");
}

static void restore_attributes(Game *game, Entity *item, Value from, Value keys)
{
    EACH (pair, *as_table(keys))
        if (as_text(pair->key))
            world_write(game->world, item, pair->key, value_retain(table_find(from, pair->key)));
}

/* What is split off a stack gets Start, for its timers. It keeps the stack's attributes, or a
 * player could make a used thing new by dropping some. */
static void start_moved(Game *game, Entity *moved, Entity *stack)
{
    if (!logic_needs_start(game, moved))
        return;
    bool was_started = entity_exists(stack) && !logic_needs_start(game, stack);
    Value before = value_retain(moved->own);
    logic_start(game, moved);
    Value after = value_retain(moved->own);
    if (was_started && entity_exists(moved)) {
        restore_attributes(game, moved, before, before);
        restore_attributes(game, moved, before, after);
    }
    value_release(before);
    value_release(after);
}

/* Moves the item, and tells the players who see that. */
static void hand_over(Game *game, Event *event, Event *step, const char *own, const char *others)
{
    Entity *stack = step->item;
    event->item = step->item = item_move(game, stack, step->quantity, step->to);
    /* In the dark, one still knows what one has just let go of. */
    Buffer item = {0};
    if (step->who->session)
        sight_add_held(game, &item, step->who, (Referent){step->item, step->quantity});
    Argument arguments[] = {{"item", buffer_text(&item), step->item, step->quantity},
                            {"who", .subject = step->who},
                            {"receiver", .subject = step->receiver},
                            {0}};
    tell(game, step->who, own, arguments);
    arguments[0].text = NULL;
    tell(game, step->receiver, "give.receiver", arguments);
    tell_audience(game, (Audience){.room = step->room, .except = {step->who, step->receiver}},
                  others, arguments);
    buffer_free(&item);
    start_moved(game, step->item, stack);
}

bool attempt_get_item(Game *game, Event *event)
{
    Event step = prepare(game, event, event->who);
    step.from = step.room;
    step.to = step.who;
    step.receiver = NULL;
    if (!may_handle(game, as(&step, CAN_GET_ITEM), "item.not_here"))
        return false;

    hand_over(game, event, &step, "get.you", "get.others");
    logic_tell(game, step.room, as(&step, ON_GET_ITEM));
    logic_tell_characters(game, step.room, &step);
    logic_tell_items(game, step.room, &step);
    logic_tell(game, step.item, &step);
    return true;
}

static void drop(Game *game, Event *event, Event *step)
{
    step->receiver = NULL;
    hand_over(game, event, step, "drop.you", "drop.others");
    logic_tell(game, step->room, as(step, ON_DROP_ITEM));
    logic_tell_characters(game, step->room, step);
    logic_tell_items(game, step->room, step);
    step->name = "DropInRegion";
    logic_tell(game, step->region, as(step, OWN_TYPE));
}

bool attempt_drop_item(Game *game, Event *event)
{
    Event step = prepare(game, event, event->who);
    step.from = step.who;
    step.to = step.room;
    if (!may_handle(game, as(&step, CAN_DROP_ITEM), "item.not_carried"))
        return false;
    drop(game, event, &step);
    return true;
}

bool attempt_give_item(Game *game, Event *event)
{
    Event step = prepare(game, event, event->giver);
    step.who = step.from = step.character = step.giver;
    step.to = step.receiver;
    if (step.giver == step.receiver)
        return game_refuse(game, "give.self", NULL);
    if (step.receiver->place != step.room)
        return game_refuse(game, "nobody_here", NULL);
    if (!is_at_hand(game, &step, "item.not_carried") ||
        !logic_ask(game, step.item, as(&step, CAN_GIVE_ITEM)) ||
        !logic_ask(game, step.giver, &step))
        return false;
    step.character = step.receiver;
    if (!logic_ask(game, step.item, as(&step, CAN_RECEIVE_ITEM)) ||
        !logic_ask(game, step.receiver, &step) || !is_at_hand(game, &step, "interrupted"))
        return false;

    hand_over(game, event, &step, "give.you", "give.others");
    logic_tell_characters(game, step.room, as(&step, ON_GIVE_ITEM));
    logic_tell_items(game, step.room, &step);
    logic_tell(game, step.item, &step);
    return true;
}

bool move_item(Game *game, Event *event)
{
    Event step = prepare(game, event, event->to);
    step.from = step.item->place;
    if (!item_fits(game, step.item, step.quantity, step.to))
        return false;
    if (step.from == step.to)
        return true;
    Entity *stack = step.item;
    event->item = step.item = item_move(game, stack, step.quantity, step.to);
    start_moved(game, step.item, stack);
    logic_tell(game, step.item, &step);
    logic_tell(game, step.from, &step);
    logic_tell(game, step.to, &step);
    return true;
}

bool is_doomed(const Game *game, const Entity *entity)
{
    EACH (doomed, game->doomed)
        if (*doomed == entity)
            return true;
    return false;
}

bool destroy_item(Game *game, Event *event)
{
    Event step = prepare(game, event, event->item);
    Entity *item = step.item, *holder = step.from = item->place;
    if (step.quantity > entity_quantity(item))
        return game_refuse(game, "quantity.too_few", NULL);
    if (!is_doomed(game, item)) {
        ARRAY_PUSH(game->doomed) = item;
        logic_tell(game, item, &step);
        logic_tell(game, holder, &step);
        if (holder == step.room)
            logic_tell(game, step.region, &step);
        game->doomed.count--;
    }
    if (!entity_exists(item) || item->place != holder || step.quantity > entity_quantity(item))
        return game_refuse(game, "interrupted", NULL);
    item_consume(game, item, step.quantity);
    return true;
}

static void drop_everything(Game *game, Entity *character)
{
    EntityList carried = {0};
    EACH (item, *entity_items(character))
        ARRAY_PUSH(carried) = *item;
    EACH (item, carried) {
        if ((*item)->place != character)
            continue;
        Event event = {.who = character, .item = *item, .from = character, .to = character->place};
        Event step = prepare(game, &event, character);
        drop(game, &event, &step);
    }
    ARRAY_FREE(carried);

    /* What logics handed it meanwhile falls with no more ado. */
    for (const EntityList *left; (left = entity_items(character))->count;)
        item_move(game, left->items[0], entity_quantity(left->items[0]), character->place);
}

bool destroy_character(Game *game, Event *event)
{
    Event step = *event;
    Entity *character = event->character;
    if (entity_is_player(character))
        return game_refuse(game, "destroy.player", NULL);
    step.room = character->place;
    step.region = entity_region(game->world, character);
    if (is_doomed(game, character))
        return true; /* it is about to be, whatever logics do */

    ARRAY_PUSH(game->doomed) = character;
    logic_tell(game, character, &step);
    logic_tell(game, step.room, &step);
    logic_tell(game, step.region, &step);
    drop_everything(game, character);
    game->doomed.count--;

    spawn_destroy(game, character);
    return true;
}
