/* presence.c - coming into the world, moving about it and leaving it. */
#include "events.h"

#include "game/dynamic.h"
#include "game/session.h"
#include "game/view.h"
#include "world/path.h"

bool room_admits(Game *game, const Entity *room, const Entity *who)
{
    if (!entity_exists(room) || entity_is_dormant(room))
        return false;
    return !is_true(entity_field(entity_region(game->world, room), FIELD_CLOSED)) ||
           !entity_is_player(who) ||
           level_allows(account_level(account_of(game->world, who)), LEVEL_BUILDER);
}

static Entity *start_room(Game *game)
{
    return world_find(game->world, game->settings->start);
}

void evict(Game *game, Entity *who)
{
    if (!who->place || who->place == start_room(game) || room_admits(game, who->place, who))
        return;
    tell(game, who, "move.evicted", NULL);
    event_raise(game, &(Event){FORCE_TRANSPORT, .who = who, .room = start_room(game)});
}

static void tell_bystanders(Game *game, Entity *who, const char *key, const char *direction)
{
    tell_audience(game, (Audience){.room = who->place, .except = {who}, .mover = who}, key,
                  ARGUMENTS({"who", .subject = who}, {"direction", direction ? direction : ""}));
}

/* The steps of arriving. They stop if a logic moves the traveller on. */
static void arrive(Game *game, Event *step, bool changes_region)
{
    Entity *who = step->who, *room = step->room = step->to;
    step->region = entity_region(game->world, room);
    Mark before = task_mark(game);
    view_arrival(game, who);
    task_waive(game, before); /* a leader does not pay for what the followers see */
    if (changes_region && who->place == room) {
        logic_tell(game, step->region, as(step, ON_ENTER_REGION));
        logic_tell(game, who, step);
    }
    if (who->place == room)
        logic_tell(game, room, as(step, ON_ENTER_ROOM));
    if (who->place == room)
        logic_tell_characters(game, room, step);
    if (who->place == room)
        logic_tell_items(game, room, step);
}

/* Nobody looks for players who are offline when a room is destroyed. They find out here. */
static Entity *room_to_return_to(Game *game, const Entity *who)
{
    static const Field choices[] = {FIELD_RESTING, FIELD_WAY_OUT};
    for (size_t i = 0; i < COUNT(choices); i++) {
        Entity *room = world_find(game->world, as_entity(entity_field(who, choices[i])));
        if (room_admits(game, room, who) && !inside_encloses(game->world, who, room))
            return room;
    }
    return start_room(game);
}

bool enter_world(Game *game, Event *event)
{
    Event step = *event;
    Entity *who = event->who;
    if (!who->session || who->place)
        return game_refuse(game, "world.not_waiting", NULL);
    step.to = room_to_return_to(game, who);
    entity_set_field(game->world, who, FIELD_WAY_OUT, NIL);
    entity_set_field(game->world, who, FIELD_RESTING, NIL);
    entity_set_field(game->world, who, FIELD_PLACE, entity_value(step.to));

    tell(game, who, "world.welcome",
         ARGUMENTS({"who", entity_name(who)}, {"world", game->settings->name}));
    tell_bystanders(game, who, "world.enters", NULL);
    logic_start(game, who);
    logic_tell_players(game, event);
    if (who->place == step.to)
        arrive(game, &step, true);
    logic_tell(game, who, as(&step, ON_WELCOME));
    logic_tell(game, who, as(&step, ON_NEWS));
    return true;
}

static void hang_up(Game *game, Session *session, const char *bytes, size_t size)
{
    (void)game, (void)bytes, (void)size;
    /* The task may have brought them back in. */
    if (session->character && !session->character->place)
        session_hang_up(session, session->farewell ? session->farewell : "");
}

bool leave_world(Game *game, Event *event)
{
    Event step = *event;
    Entity *who = event->who, *room = step.room = step.from = who->place;
    if (!room || !entity_is_player(who))
        return game_refuse(game, "world.not_playing", NULL);
    step.region = entity_region(game->world, room);

    logic_tell_items(game, room, as(&step, ON_LEAVE_ROOM));
    logic_tell_characters(game, room, &step);
    logic_tell(game, room, &step);
    logic_tell(game, step.region, as(&step, ON_LEAVE_REGION));
    logic_tell(game, who, &step);
    logic_tell_players(game, event);
    logic_tell(game, who, as(&step, ON_BYE));
    if (!who->place)
        return true; /* a logic has done the rest */

    tell_bystanders(game, who, "world.leaves", NULL);
    entity_set_field(game->world, who, FIELD_RESTING, entity_value(who->place));
    if (entity_is_dynamic(who->place))
        entity_set_field(game->world, who, FIELD_WAY_OUT,
                         entity_value(dynamic_way_out(game, who->place)));
    entity_set_field(game->world, who, FIELD_PLACE, NIL);
    if (who->session)
        task_defer(game, hang_up, who->session, NULL, 0);
    return true;
}

static bool may_travel(Game *game, Event *step, Entity *old_region, Entity *new_region)
{
    Entity *who = step->who;
    if (old_region != new_region && !room_admits(game, step->to, who))
        return game_refuse(game, "move.closed", NULL);
    step->region = old_region;
    if (old_region != new_region) {
        if (!logic_ask(game, old_region, as(step, CAN_LEAVE_REGION)) || !logic_ask(game, who, step))
            return false;
        step->region = new_region;
        if (!logic_ask(game, new_region, as(step, CAN_ENTER_REGION)) || !logic_ask(game, who, step))
            return false;
    }
    step->room = step->from;
    step->region = old_region;
    if (!logic_ask(game, step->from, as(step, CAN_LEAVE_ROOM)) || !logic_ask(game, who, step))
        return false;
    step->room = step->to;
    step->region = new_region;
    if (!logic_ask(game, step->to, as(step, CAN_ENTER_ROOM)) || !logic_ask(game, who, step))
        return false;
    return !step->portal || (logic_ask(game, who, as(step, CAN_ENTER_PORTAL)) &&
                             logic_ask(game, step->portal, step));
}

/* The steps of leaving. Returns whether the traveller is still there to be moved. */
static bool depart(Game *game, Event *step, bool changes_region)
{
    Entity *who = step->who, *room = step->room = step->from;
    if (changes_region && who->place == room) {
        logic_tell(game, step->region, as(step, ON_LEAVE_REGION));
        logic_tell(game, who, step);
    }
    if (who->place == room)
        logic_tell_characters(game, room, as(step, ON_LEAVE_ROOM));
    if (who->place == room)
        logic_tell_items(game, room, step);
    if (who->place == room)
        logic_tell(game, room, step);
    if (step->portal && who->place == room) {
        logic_tell(game, step->portal, as(step, ON_ENTER_PORTAL));
        logic_tell(game, who, step);
    }
    return who->place == room;
}

/* Whether the move can be made at all, whatever the rules say. */
static bool can_reach(Game *game, const Entity *who, const Entity *to)
{
    if (!who->place || entity_is_dormant(who) || entity_is_dormant(to))
        return game_refuse(game, "gone", NULL);
    return !inside_encloses(game->world, who, to) || game_refuse(game, "rooms.inside_itself", NULL);
}

/* If one of the traveller's room and `other` is the inside of a thing that stands in the other,
 * tells the bystanders with the key for their side of it. */
static bool tell_of_inside(Game *game, Entity *who, const Entity *other, const char *outer_key,
                           const char *inner_key)
{
    Entity *ahead = inside_owner(game->world, other), *around = inside_owner(game->world, who);
    bool is_outer = ahead && entity_room(ahead) == who->place;
    if (!is_outer && !(around && entity_room(around) == other))
        return false;
    tell_audience(
        game, (Audience){.room = who->place, .except = {who}, .mover = who},
        is_outer ? outer_key : inner_key,
        ARGUMENTS({"who", .subject = who}, {"name", .subject = is_outer ? ahead : around}));
    return true;
}

/* The mappers of MUD clients read the text, and know a refused step by its first words. */
static bool refuse_step(Game *game, const Entity *who)
{
    if (!who->session || !session_has_links(who->session))
        return false;
    char *reason = memory_string(buffer_text(&game->refusal));
    game_refuse(game, "move.no_exit", NULL);
    if (*reason && strcmp(reason, buffer_text(&game->refusal)) != 0)
        buffer_printf(&game->refusal, " %s", reason);
    free(reason);
    return false;
}

static bool travel(Game *game, Event step, Entity *to, bool is_forced)
{
    Entity *who = step.who;
    if (!can_reach(game, who, to))
        return false;
    step.from = who->place;
    step.to = to;
    Entity *old_region = entity_region(game->world, who);
    Entity *new_region = entity_region(game->world, to);
    if (!is_forced && !may_travel(game, &step, old_region, new_region))
        return step.portal && refuse_step(game, who);
    step.region = old_region;
    if (!depart(game, &step, old_region != new_region))
        return game_refuse(game, "interrupted", NULL);
    if (!entity_exists(to) || (!entity_is_defined(to) && !can_reach(game, who, to)))
        return game_refuse(game, "interrupted", NULL);

    if (step.portal || !tell_of_inside(game, who, to, "move.goes_into", "move.goes_out"))
        tell_bystanders(game, who, step.portal ? "move.leaves" : "move.vanishes", step.direction);
    entity_set_field(game->world, who, FIELD_PLACE, entity_value(to));
    if (step.portal || !tell_of_inside(game, who, step.from, "move.comes_out", "move.arrives"))
        tell_bystanders(game, who, "move.arrives", NULL);
    arrive(game, &step, old_region != new_region);
    return true;
}

bool attempt_enter_portal(Game *game, Event *event)
{
    const char *direction = event->direction ? direction_in_full(event->direction) : NULL;
    EACH (exit, *room_exits(game->world, event->who->place)) {
        if ((event->portal && exit->portal != event->portal) ||
            (direction && strcasecmp(exit->direction, direction)))
            continue;
        Event step = *event;
        step.portal = exit->portal;
        step.direction = exit->direction;
        return travel(game, step, exit->to, false);
    }
    return game_refuse(game, "move.no_exit", NULL);
}

bool attempt_transport(Game *game, Event *event)
{
    return travel(game, (Event){.who = event->who, .table = event->table}, event->room, false);
}

bool force_transport(Game *game, Event *event)
{
    return travel(game, (Event){.who = event->who, .table = event->table}, event->room, true);
}

bool move_character(Game *game, Event *event)
{
    if (!can_reach(game, event->who, event->room))
        return false;
    entity_set_field(game->world, event->who, FIELD_PLACE, entity_value(event->room));
    return true;
}
