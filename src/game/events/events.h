/* events.h - what makes each event happen. Only event_raise calls these, once it has seen that the
 * entities which the event needs exist. */
#pragma once
#include "game/events/raise.h"
#include "game/logic.h"
#include "game/task.h"
#include "game/tell.h"

typedef bool Happening(Game *game, Event *event);

/* presence.c */
Happening enter_world, leave_world, attempt_enter_portal, attempt_transport, force_transport,
    move_character;

/* speech.c */
Happening announce, chat, vision, attempt_say, attempt_emote, attempt_tell;

/* items.c */
Happening attempt_get_item, attempt_drop_item, attempt_give_item, move_item, destroy_item,
    destroy_character;

/* spawn.c */
Happening spawn_character, spawn_item, respawn;

/* rooms.c and collapse.c */
Happening spawn_room, spawn_region, link_rooms, unlink_rooms, destroy_room, destroy_region;

/* logics.c */
Happening run_command, do_action, message_logic, add_logic, del_logic, modify_attribute;

/* upkeep.c */
Happening cleanup, save_state, save_region, reload_files;

/* The event as its condition or action of this type. */
static inline const Event *as(Event *step, EventType type)
{
    step->type = type;
    return step;
}

/* Whether it is being told of its own destruction. A logic that destroys it again does nothing. */
bool is_doomed(const Game *game, const Entity *entity);

/* Whether a player may be in this room: it is not dormant, nor closed to them. */
bool room_admits(Game *game, const Entity *room, const Entity *who);

/* Takes a player whom their room no longer admits to the start room. */
void evict(Game *game, Entity *who);

/* Sends an action as `Do` does. A Command runs at `level`. */
bool do_at_level(Game *game, Entity *entity, Value action, Level level);
