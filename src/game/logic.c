/* logic.c - calls logics, and skips cheaply the many entities that have none for an event.
 *
 * Three caches hold masks of event types: an entity's, a holder's for its items, and the game's for
 * the players online. Each is good while its stamp is world->cache_stamp. A mask may have bits too
 * many, but never one too few. The world keeps the first two true as fields change. It does not
 * know of the third, which logic_note_online widens when a player comes or their logics change.
 */
#include "logic.h"

#include "base/text.h"
#include "game/task.h"
#include "game/tell.h"

void logic_register(Game *game, const Logic *logic)
{
    map_put(&game->logics, text_hash(logic->name), (void *)logic);
    game->world->cache_stamp++;
}

void logic_unregister(Game *game, const Logic *logic)
{
    if (logic_find(game, logic->name) == logic)
        map_remove(&game->logics, text_hash(logic->name));
    game->world->cache_stamp++;
}

const Logic *logic_find(const Game *game, const char *name)
{
    return name ? map_get(&game->logics, text_hash(name)) : NULL;
}

/* Counts from 1, and one past the list is the logic of every player. NULL where there is none. */
static const Logic *nth_logic(const Game *game, const Entity *entity, Value names, uint32_t n)
{
    if (n <= as_table(names)->count)
        return logic_find(game, as_text(table_at(names, n)));
    return entity_is_player(entity) && !table_lists(names, PLAYER_LOGIC)
               ? logic_find(game, PLAYER_LOGIC)
               : NULL;
}

static uint64_t compute_mask(Game *game, Entity *entity)
{
    Value names = entity_field(entity, FIELD_LOGICS);
    entity->handled = (TypeCache){.stamp = game->world->cache_stamp};
    for (uint32_t n = 1; n <= as_table(names)->count + 1; n++) {
        const Logic *logic = nth_logic(game, entity, names, n);
        entity->handled.types |= logic ? logic->handles : 0;
    }
    return entity->handled.types;
}

uint64_t logic_mask(Game *game, Entity *entity)
{
    return entity->handled.stamp == game->world->cache_stamp ? entity->handled.types
                                                             : compute_mask(game, entity);
}

static Reply call(Game *game, const Logic *logic, Entity *self, const Event *event)
{
    Task *task = &game->task;
    Entity *outer = task->self;
    Mark mark = task_mark(game);
    task->self = self;
    task->depth++;
    Reply reply = task_may_continue(game) ? logic->handle(game, logic, self, event) : REPLY_FAILED;
    task->depth--;
    task->self = outer;
    if (reply == REPLY_FAILED || task->has_failed) {
        task_rewind(game, mark);
        game_refuse(game, "failure", NULL);
        return REPLY_FAILED;
    }
    return reply;
}

static void apologise(Game *game)
{
    if (!game->task.has_apologised)
        tell(game, game->task.actor, "mishap", NULL);
    game->task.has_apologised = true;
}

static bool is_listening(Game *game, Entity *entity, uint64_t bit)
{
    return entity && logic_mask(game, entity) & bit && !game->logics_are_muted &&
           entity_exists(entity) && !entity_is_dormant(entity);
}

#define STOP_AT(reply) (1u << (reply))

/* Calls each of the entity's logics, or the one named, until a reply is among `stops`. */
static Reply call_each(Game *game, Entity *entity, const char *name, const Event *event,
                       unsigned stops)
{
    uint64_t bit = event_bit(event->type, event->name);
    Value names = entity_field(entity, FIELD_LOGICS);
    for (uint32_t n = 1; n <= as_table(names)->count + 1 && entity_exists(entity); n++) {
        const Logic *logic = nth_logic(game, entity, names, n);
        if (!logic || !(logic->handles & bit) || (name && strcmp(name, logic->name)))
            continue;
        if (n > 1 && n <= as_table(names)->count &&
            !table_lists(entity_field(entity, FIELD_LOGICS), logic->name))
            continue; /* an earlier logic took this one off */
        game->task.heeds_refusal = stops & STOP_AT(REPLY_REFUSED);
        Reply reply = call(game, logic, entity, event);
        if (stops & STOP_AT(reply))
            return reply;
        if (reply == REPLY_FAILED)
            apologise(game);
    }
    return REPLY_NONE;
}

/* Apart from call_each, so that an entity with no such logic costs only a test of its mask. */
static inline Reply dispatch(Game *game, Entity *entity, const char *name, const Event *event,
                             unsigned stops)
{
    return is_listening(game, entity, event_bit(event->type, event->name))
               ? call_each(game, entity, name, event, stops)
               : REPLY_NONE;
}

bool logic_ask(Game *game, Entity *entity, const Event *condition)
{
    /* Here, so that it covers any script's verb that asks whether its actor may speak. */
    bool is_speech = condition->type == CAN_CHAT || condition->type == CAN_SAY ||
                     condition->type == CAN_EMOTE || condition->type == CAN_TELL;
    if (is_speech && entity && entity == condition->who && entity->session &&
        session_is_restricted(entity->session, ACTIVITY_SPEAK))
        return false;
    return dispatch(game, entity, NULL, condition,
                    STOP_AT(REPLY_REFUSED) | STOP_AT(REPLY_FAILED)) == REPLY_NONE;
}

void logic_tell(Game *game, Entity *entity, const Event *action)
{
    dispatch(game, entity, NULL, action, 0);
}

void logic_tell_one(Game *game, Entity *entity, const char *name, const Event *action)
{
    dispatch(game, entity, name, action, 0);
}

bool logic_offer(Game *game, Entity *entity, const Event *action)
{
    Reply reply =
        dispatch(game, entity, NULL, action, STOP_AT(REPLY_HANDLED) | STOP_AT(REPLY_REFUSED));
    if (reply == REPLY_REFUSED)
        tell_refusal(game, action->who);
    return reply != REPLY_NONE;
}

bool logic_offer_around(Game *game, const Event *action)
{
    return logic_offer(game, action->who, action) ||
           logic_offer(game, action->who->place, action) ||
           logic_offer(game, entity_region(game->world, action->who), action);
}

bool logic_address(Game *game, Entity *entity, const char *name, const Event *action)
{
    Reply reply =
        dispatch(game, entity, name, action, STOP_AT(REPLY_REFUSED) | STOP_AT(REPLY_FAILED));
    if (reply == REPLY_FAILED)
        task_fail(game, NULL);
    return reply == REPLY_NONE;
}

/* The list may change under a logic, so those to be told are picked first. */
static void tell_each(Game *game, const EntityList *list, const Entity *holder, const Event *action)
{
    uint64_t bit = event_bit(action->type, action->name);
    EntityList listeners = {0};
    EACH (entity, *list)
        if (logic_mask(game, *entity) & bit)
            ARRAY_PUSH(listeners) = *entity;
    EACH (entity, listeners)
        if (!holder || (*entity)->place == holder)
            logic_tell(game, *entity, action);
    ARRAY_FREE(listeners);
}

void logic_tell_characters(Game *game, const Entity *room, const Event *action)
{
    tell_each(game, entity_characters(room), room, action);
}

void logic_tell_items(Game *game, Entity *holder, const Event *action)
{
    const EntityList *items = entity_items(holder);
    if (!items->count)
        return;
    TypeCache *cache = entity_items_cache(holder);
    if (cache->stamp != game->world->cache_stamp) {
        *cache = (TypeCache){.stamp = game->world->cache_stamp};
        EACH (item, *items)
            cache->types |= logic_mask(game, *item);
    }
    if (cache->types & event_bit(action->type, action->name))
        tell_each(game, items, holder, action);
}

uint64_t logic_online_mask(Game *game)
{
    if (game->online_stamp != game->world->cache_stamp) {
        game->online_stamp = game->world->cache_stamp;
        game->online_types = 0;
        EACH (session, game->online)
            game->online_types |= logic_mask(game, (*session)->character);
    }
    return game->online_types;
}

void logic_note_online(Game *game, Entity *entity)
{
    if (entity->session)
        game->online_types = logic_online_mask(game) | logic_mask(game, entity);
}

void logic_set_names(Game *game, Entity *entity, Value names)
{
    logic_note_online(game, entity); /* the old ones too, which a rollback would bring back */
    entity_set_field(game->world, entity, FIELD_LOGICS, names);
    logic_note_online(game, entity);
}

void logic_tell_players(Game *game, const Event *action)
{
    if (!(logic_online_mask(game) & event_bit(action->type, action->name)))
        return;
    EntityList players = {0};
    EACH (session, game->online)
        if ((*session)->character->place && (action->type != CHAT || (*session)->hears_chat))
            ARRAY_PUSH(players) = (*session)->character;
    tell_each(game, &players, NULL, action);
    ARRAY_FREE(players);
}

/* The names of its logics that handle Start, or nil. */
static Value starters(Game *game, Entity *entity)
{
    uint64_t bit = event_bit(ON_START, NULL);
    Value names = entity_field(entity, FIELD_LOGICS), found = NIL;
    for (uint32_t n = 1; logic_mask(game, entity) & bit && n <= as_table(names)->count + 1; n++) {
        const Logic *logic = nth_logic(game, entity, names, n);
        if (logic && logic->handles & bit)
            table_push(&found, value_text(logic->name));
    }
    return found;
}

bool logic_needs_start(Game *game, Entity *entity)
{
    Value wanted = starters(game, entity);
    bool differs = !value_equal(wanted, entity_field(entity, FIELD_STARTED));
    value_release(wanted);
    return differs && entity_exists(entity) && !entity_is_dormant(entity);
}

static void unmark_started(Game *game, Entity *entity, const char *name)
{
    Value others = table_without(entity_field(entity, FIELD_STARTED), name);
    entity_set_field(game->world, entity, FIELD_STARTED, others);
}

void logic_start(Game *game, Entity *entity)
{
    if (game->logics_are_muted || !logic_needs_start(game, entity))
        return;
    Value had = entity_field(entity, FIELD_STARTED), wanted = starters(game, entity);
    entity_set_field(game->world, entity, FIELD_STARTED, value_retain(wanted));
    Event start = {ON_START, .entity = entity};
    EACH (pair, *as_table(wanted)) {
        start.logic = as_text(pair->value);
        if (!table_lists(had, start.logic) &&
            dispatch(game, entity, start.logic, &start, STOP_AT(REPLY_FAILED)) == REPLY_FAILED) {
            unmark_started(game, entity, start.logic); /* so that the next reload tries again */
            apologise(game);
        }
    }
    value_release(wanted);
}
