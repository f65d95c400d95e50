#include "raise.h"

#include "game/events/events.h"

#include <assert.h>

static Happening *const happenings[OWN_TYPE] = {
    [ENTER_WORLD] = enter_world,
    [LEAVE_WORLD] = leave_world,
    [ANNOUNCE] = announce,
    [CHAT] = chat,
    [VISION] = vision,
    [SPAWN_CHARACTER] = spawn_character,
    [SPAWN_ITEM] = spawn_item,
    [MOVE_ITEM] = move_item,
    [DESTROY_CHARACTER] = destroy_character,
    [DESTROY_ITEM] = destroy_item,
    [ADD_LOGIC] = add_logic,
    [DEL_LOGIC] = del_logic,
    [MODIFY_ATTRIBUTE] = modify_attribute,
    [ATTEMPT_SAY] = attempt_say,
    [ATTEMPT_EMOTE] = attempt_emote,
    [ATTEMPT_TELL] = attempt_tell,
    [ATTEMPT_GET_ITEM] = attempt_get_item,
    [ATTEMPT_DROP_ITEM] = attempt_drop_item,
    [ATTEMPT_GIVE_ITEM] = attempt_give_item,
    [ATTEMPT_ENTER_PORTAL] = attempt_enter_portal,
    [ATTEMPT_TRANSPORT] = attempt_transport,
    [FORCE_TRANSPORT] = force_transport,
    [MOVE_CHARACTER] = move_character,
    [RUN_COMMAND] = run_command,
    [DO_ACTION] = do_action,
    [MESSAGE_LOGIC] = message_logic,
    [RESPAWN] = respawn,
    [SPAWN_ROOM] = spawn_room,
    [SPAWN_REGION] = spawn_region,
    [LINK] = link_rooms,
    [UNLINK] = unlink_rooms,
    [DESTROY_ROOM] = destroy_room,
    [DESTROY_REGION] = destroy_region,
    [CLEANUP] = cleanup,
    [SAVE_DATABASES] = save_state,
    [SAVE_PLAYERS] = save_state,
    [SAVE_REGION] = save_region,
    [RELOAD] = reload_files,
    [RELOAD_ITEMS] = reload_files,
    [RELOAD_CHARACTERS] = reload_files,
    [RELOAD_REGION] = reload_files,
    [RELOAD_COMMANDS] = reload_files,
    [RELOAD_LOGICS] = reload_files,
};

static bool is_possible(Game *game, const Event *event)
{
    if (!event_is_complete(event))
        return game_refuse(game, "gone", NULL);
    if (event->quantity < 0 || event->quantity > MAX_QUANTITY ||
        (!event->quantity && table_get(event->table, "quantity").type != VALUE_NIL))
        return game_refuse(game, "quantity.impossible", NULL);
    return true;
}

bool event_raise(Game *game, Event *event)
{
    Task *task = &game->task;
    assert(event->type >= FIRST_EVENT && event->type < OWN_TYPE);
    task->events++;
    task->depth++;
    bool happened =
        task_may_continue(game) && is_possible(game, event) && happenings[event->type](game, event);
    task->depth--;
    return task->has_failed ? game_refuse(game, "failure", NULL) : happened;
}

Entity *event_actor(const Event *event)
{
    return event->who ? event->who : event->giver;
}

bool event_attempt(Game *game, Event *event)
{
    if (event_raise(game, event))
        return true;
    tell_refusal(game, event_actor(event));
    return false;
}
