/* logic.c - calling an entity's logics.
 *
 * Every public call here is `dispatch` with a different set of replies that stop it: a condition
 * stops at a refusal, an offer when it is handled, and an action at nothing. A logic may change the
 * roster that is being walked, or destroy its own entity, so both are looked at again before each
 * call. A logic that fails is undone alone, back to the Mark that `call` took.
 */
#include "logic.h"

#include "game/sight.h"
#include "game/task.h"
#include "game/tell.h"
#include "game/trace.h"

bool game_refuse(Game *game, const char *key, const Argument *arguments)
{
    buffer_truncate(&game->refusal, 0);
    sight_format(game, &game->refusal, key, arguments);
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

static bool is_on(const Roster *roster, const Enrolled *enrolled)
{
    EACH (member, roster->members)
        if (*member == enrolled)
            return true;
    return false;
}

#define STOP_AT(reply) (1u << (reply))

/* Calls each of the entity's logics, or the one named, until a reply is among `stops`. */
static Reply call_each(Game *game, Entity *entity, const char *name, const Event *event,
                       unsigned stops)
{
    if (game->logics_are_muted || entity_is_dormant(entity))
        return REPLY_NONE;
    uint32_t type = type_number(game, event->type, event->name);
    const Roster *roster = roster_of(game, entity);
    EACH (member, roster->members) {
        const Logic *logic = (*member)->logic;
        if (!types_have(&(*member)->types, type) || (name && strcmp(name, logic->name)))
            continue;
        if (!entity_exists(entity) || !is_on(roster_of(game, entity), *member))
            continue; /* an earlier logic destroyed it, or took this one off */
        game->task.heeds_refusal = stops & STOP_AT(REPLY_REFUSED);
        Reply reply = call(game, logic, entity, event);
        if (game->traces.count)
            trace_reply(game, entity, logic, event, reply);
        if (stops & STOP_AT(reply))
            return reply;
        if (reply == REPLY_FAILED)
            apologise(game);
    }
    return REPLY_NONE;
}

/* Apart from call_each, so that an entity with no such logic costs only the test of one bit. */
static inline Reply dispatch(Game *game, Entity *entity, const char *name, const Event *event,
                             unsigned stops)
{
    if (game->traces.count)
        trace_arrival(game, entity, event);
    return entity && logic_handles(game, entity, event->type, event->name)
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
    uint32_t type = type_number(game, action->type, action->name);
    EntityList listeners = {0};
    EACH (entity, *list)
        if (types_have(&roster_of(game, *entity)->types, type) ||
            (game->traces.count && trace_follows(game, *entity)))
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
    if (game->traces.count || logic_items_handle(game, holder, action->type, action->name))
        tell_each(game, entity_items(holder), holder, action);
}

void logic_tell_players(Game *game, const Event *action)
{
    if (!game->traces.count && !logic_online_handles(game, action->type, action->name))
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
    Value found = NIL;
    EACH (member, roster_of(game, entity)->members)
        if (types_have(&(*member)->types, ON_START))
            table_push(&found, value_text((*member)->logic->name));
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
    if (!logic_needs_start(game, entity))
        return;
    if (game->logics_are_muted) {
        game->has_unsettled = true;
        return;
    }
    Value had = entity_field(entity, FIELD_STARTED), wanted = starters(game, entity);
    entity_set_field(game->world, entity, FIELD_STARTED, value_retain(wanted));
    Event start = {ON_START, .entity = entity};
    EACH (pair, *as_table(wanted)) {
        start.logic = as_text(pair->value);
        if (!table_lists(had, start.logic) &&
            dispatch(game, entity, start.logic, &start, STOP_AT(REPLY_FAILED)) == REPLY_FAILED) {
            unmark_started(game, entity, start.logic); /* so that the next reload tries again */
            game->has_unsettled = true;
            apologise(game);
        }
    }
    value_release(wanted);
}
