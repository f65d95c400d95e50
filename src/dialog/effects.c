/* effects.c - what a choice does to the world. All of it goes through events, so logics see it. */
#include "conversation.h"

#include "game/tell.h"

/* Takes over `value`. */
static bool modify(Game *game, Entity *entity, const char *attribute, Value value)
{
    bool is_done = value_equal(value, entity_get(entity, attribute)) ||
                   event_raise(game, &(Event){MODIFY_ATTRIBUTE, .entity = entity,
                                              .attribute = attribute, .value = value});
    value_release(value);
    return is_done;
}

/* `value` is lent. */
static bool assign(Game *game, const Talkers *talkers, const DialogPath *path, Value value)
{
    Value attribute;
    if (!dialog_path_replace(path, talkers, value, &attribute)) {
        task_fail(game, "the dialog of %s cannot set a key in \"%s\", where it finds no table",
                  talkers->npc_key, path->keys);
        return false;
    }
    if (!value_fits(attribute)) {
        value_release(attribute);
        task_fail(game, "the dialog of %s makes \"%s\" too large or too deep", talkers->npc_key,
                  path->keys);
        return false;
    }
    return modify(game, dialog_path_owner(path, talkers), path->keys, attribute);
}

static bool add(Game *game, const Talkers *talkers, const DialogPath *path, Value amount)
{
    Value old = dialog_path_get(path, talkers), sum;
    bool is_good = old.type == VALUE_NIL || is_numeric(old);
    if (old.type == VALUE_NUMBER || amount.type == VALUE_NUMBER) {
        sum = value_number(as_double(old) + as_double(amount));
    } else {
        int64_t whole;
        is_good &= !__builtin_add_overflow(as_integer(old), amount.integer, &whole);
        sum = value_integer(whole);
    }
    if (!is_good)
        task_fail(game,
                  "the dialog of %s cannot add to \"%s\": no number is there, or it overflows",
                  talkers->npc_key, path->keys);
    return is_good && assign(game, talkers, path, sum);
}

static bool refuse_too_few(Game *game, const Term *price)
{
    const Entity *template = world_find_key(game->world, KIND_ITEM_TEMPLATE, as_text(price->name));
    Buffer items = {0};
    tell_quantity(game, &items, template, price->value.integer);
    game_refuse(game, "dialog.too_few", ARGUMENTS({"items", buffer_text(&items)}));
    buffer_free(&items);
    return false;
}

/* What the NPC is given is used up, or it would pile up and drop at the NPC's death. */
static bool hand_over(Game *game, const Talkers *talkers, Entity *item, int64_t quantity)
{
    Event giving = {ATTEMPT_GIVE_ITEM, .giver = talkers->who, .receiver = talkers->npc,
                    .item = item, .quantity = quantity};
    if (!event_raise(game, &giving))
        return false;
    if (entity_exists(giving.item) && entity_is_within(giving.item, talkers->who))
        return game_refuse(game, "dialog.not_handed", NULL);
    if (!entity_exists(giving.item) || giving.item->place != talkers->npc)
        return true;
    if (entity_items(giving.item)->count)
        return game_refuse(game, "dialog.not_empty", ARGUMENTS({"item", .subject = giving.item}));
    int64_t kept = entity_quantity(giving.item);
    return event_raise(game, &(Event){DESTROY_ITEM, .item = giving.item,
                                      .quantity = kept < quantity ? kept : quantity});
}

/* One item that is refused, such as a cloak being worn, leaves the others of its kind to try. */
static bool pay(Game *game, const Talkers *talkers, const Term *price)
{
    int64_t owed = price->value.integer;
    if (term_count_items(talkers->who, as_text(price->name)) < owed)
        return refuse_too_few(game, price);
    EntityId template = id_from_key(KIND_ITEM_TEMPLATE, as_text(price->name));
    EntityList items = {0};
    EACH (item, *entity_items(talkers->who))
        if ((*item)->template && (*item)->template->id == template)
            ARRAY_PUSH(items) = *item;
    game_refuse(game, "dialog.not_handed", NULL);
    EACH (item, items) {
        if (!owed || game->task.has_failed || (*item)->place != talkers->who)
            continue;
        int64_t quantity = entity_quantity(*item) < owed ? entity_quantity(*item) : owed;
        Mark mark = task_mark(game);
        if (hand_over(game, talkers, *item, quantity))
            owed -= quantity;
        else
            task_rewind(game, mark);
    }
    ARRAY_FREE(items);
    return !owed;
}

static bool receive(Game *game, const Talkers *talkers, const Term *reward)
{
    Entity *template = world_find_key(game->world, KIND_ITEM_TEMPLATE, as_text(reward->name));
    int64_t due = reward->value.integer;
    int64_t each = is_true(entity_field(template, FIELD_STACKABLE)) ? due : 1;
    for (; due; due -= each) {
        Event making = {SPAWN_ITEM, .who = talkers->npc, .template = template, .quantity = each};
        if (!event_raise(game, &making) ||
            !event_raise(game,
                         &(Event){ATTEMPT_GIVE_ITEM, .giver = talkers->npc,
                                  .receiver = talkers->who, .item = making.item, .quantity = each}))
            return false;
    }
    return true;
}

/* Sends the action, which it takes over, to each of the receivers that is still there. */
static bool send(Game *game, const Talkers *talkers, Value action, Entity *const *receivers,
                 size_t count)
{
    table_set(&action, "who", entity_value(talkers->who));
    table_set(&action, "character", entity_value(talkers->npc));
    bool is_done = true;
    for (size_t i = 0; i < count && is_done; i++)
        if (entity_exists(receivers[i]))
            is_done =
                event_raise(game, &(Event){DO_ACTION, .entity = receivers[i], .action = action});
    value_release(action);
    return is_done;
}

static Value action_of(Value type, const char *field, Value value)
{
    Value action = NIL;
    table_set(&action, "type", value_retain(type));
    table_set(&action, field, value_retain(value));
    return action;
}

static void notify(Dialogs *dialogs, const Conversation *conversation, const char *phrase)
{
    const DialogDisplay *display = &dialogs->display;
    Entity *who = conversation->talkers.who;
    char *text = conversation_fill(dialogs, conversation, phrase);
    if (!display->notify || !who->session || !display->notify(display->context, who->session, text))
        tell(dialogs->game, who, "dialog.notice", ARGUMENTS({"text", text}));
    free(text);
}

static bool apply(Dialogs *dialogs, const Conversation *conversation, const Term *effect,
                  Entity *room)
{
    Game *game = dialogs->game;
    const Talkers *talkers = &conversation->talkers;
    switch (effect->operation) {
    case OP_PAY:
        return pay(game, talkers, effect);
    case OP_RECEIVE:
        return receive(game, talkers, effect);
    case OP_ADD:
        return add(game, talkers, &effect->path, effect->value);
    case OP_QUEST:
        return send(game, talkers, action_of(effect->value, "quest", effect->name), &talkers->who,
                    1);
    case OP_NOTIFY:
        notify(dialogs, conversation, as_text(effect->value));
        return true;
    case OP_TRIGGER:
    case OP_SIGNAL:
        return send(game, talkers, action_of(effect->name, "data", effect->value),
                    (Entity *[]){talkers->npc, room, entity_region(game->world, room)},
                    effect->operation == OP_SIGNAL ? 3 : 1);
    default:
        return assign(game, talkers, &effect->path, effect->value);
    }
}

static bool mark_chosen(Game *game, const Talkers *talkers, const DialogPath *path)
{
    return !path->size || assign(game, talkers, path, value_boolean(true));
}

bool effects_apply(Dialogs *dialogs, const Conversation *conversation, const Choice *choice)
{
    const Talkers *talkers = &conversation->talkers;
    Entity *room = talkers->npc->place;
    if (!mark_chosen(dialogs->game, talkers, &choice->chosen) ||
        !mark_chosen(dialogs->game, talkers, &choice->rewarded))
        return false;
    if (choice->every && !assign(dialogs->game, talkers, &choice->picked_at,
                                 value_integer(dialogs->game->world->clock)))
        return false;
    EACH (effect, choice->effects)
        if (!apply(dialogs, conversation, effect, room))
            return false;
    return task_may_continue(dialogs->game);
}

bool effects_count_visit(Game *game, const Talkers *talkers, const View *view)
{
    return !view->visits.size || add(game, talkers, &view->visits, value_integer(1));
}

static bool move_key(Game *game, const Talkers *talkers, const char *attribute, const char *old_key)
{
    Value table = entity_get(talkers->who, attribute), progress = table_get(table, old_key);
    if (progress.type == VALUE_NIL || table_get(table, talkers->npc_key).type != VALUE_NIL)
        return true;
    value_retain(table);
    table_set(&table, talkers->npc_key, value_retain(progress));
    table_set(&table, old_key, NIL);
    return modify(game, talkers->who, attribute, table);
}

/* Progress is kept under the template's key, beside a reference, which follows a renaming. */
bool effects_meet(Game *game, const Talkers *talkers)
{
    Value known = entity_get(talkers->who, DIALOGS_ATTRIBUTE);
    Value template = entity_value(talkers->npc->template);
    if (value_equal(table_get(table_get(known, talkers->npc_key), "template"), template))
        return true;
    EACH (pair, *as_table(known))
        if (as_text(pair->key) && value_equal(table_get(pair->value, "template"), template))
            return move_key(game, talkers, STANDING_ATTRIBUTE, as_text(pair->key)) &&
                   move_key(game, talkers, DIALOGS_ATTRIBUTE, as_text(pair->key));
    DialogPath path = dialog_path_from_pattern(DIALOGS_ATTRIBUTE ".@.template", NULL);
    bool is_done = assign(game, talkers, &path, template);
    dialog_path_free(&path);
    return is_done;
}

void effects_count_kill(Game *game, Entity *who, const char *template)
{
    Value old = entity_get(who, COUNTERS_ATTRIBUTE), new = value_retain(old);
    EACH (pair, *as_table(old)) {
        const char *target = as_text(table_get(pair->value, "target"));
        int64_t count = as_integer(table_get(pair->value, "count"));
        bool is_target = (target && !strcmp(target, template)) ||
                         as_entity(table_get(pair->value, "template")) ==
                             id_from_key(KIND_CHARACTER_TEMPLATE, template);
        if (is_target && count < as_integer(table_get(pair->value, "number"))) {
            Value counter = value_retain(pair->value);
            table_set(&counter, "count", value_integer(count + 1));
            table_put(&new, pair->key, counter);
        }
    }
    modify(game, who, COUNTERS_ATTRIBUTE, new);
}
