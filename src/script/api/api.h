/* api.h - the bindings that every world gets. */
#pragma once
#include "script/vm.h"
#include "world/nested.h"

extern const Binding entity_attribute_bindings[], entity_finding_bindings[],
    entity_logic_bindings[], entity_room_bindings[], entity_telling_bindings[],
    entity_timer_bindings[];

extern const Binding world_attribute_bindings[], world_dice_bindings[], world_event_bindings[],
    world_file_bindings[], world_finding_bindings[], world_telling_bindings[],
    world_text_bindings[], world_timer_bindings[];

/* The entity that is the first argument, or NULL if it is gone. Raises if play may not change it.
 */
Entity *api_check_changeable(lua_State *L);

/* An attribute, and the keys that lead into it. */
typedef struct {
    const char *name;
    const NestedKey *keys;
    uint32_t count;
} AttributePath;

AttributePath api_check_path(lua_State *L, int index);

/* world.top */
int api_top_players(lua_State *L);

/* Reads a held table. Raises unless it has a type, and only fields that the type takes. */
Event api_read_event(lua_State *L, Value table);

/* Whether an entity that the event names is gone, which refuses it. Raises if it is no event, or
 * would make too many of something. */
bool api_event_is_stale(lua_State *L, const Event *event);

extern const Binding entity_showing_bindings[], world_hook_bindings[];

/* Makes the hooks and offers of the scripts just loaded the game's. */
void api_publish_hooks(Script *script);

/* The scratch buffer, for text whose making may call a logic. Nothing may raise until the second
 * of these has given it back. */
static inline Buffer api_take_scratch(lua_State *L)
{
    Buffer *scratch = script_scratch(L), taken = *scratch;
    *scratch = (Buffer){0};
    return taken;
}

static inline int api_push_taken(lua_State *L, Buffer taken)
{
    Buffer *scratch = script_scratch(L);
    buffer_free(scratch);
    *scratch = taken;
    return script_push_buffer(L, scratch);
}

void api_push_account_id(lua_State *L, const Entity *account);
void api_push_exit(lua_State *L, const Entity *from, Exit exit);

/* A whole number where it can be, so that it prints well. */
static inline int api_push_seconds(lua_State *L, int64_t milliseconds)
{
    if (milliseconds % 1000)
        lua_pushnumber(L, (double)milliseconds / 1000);
    else
        lua_pushinteger(L, milliseconds / 1000);
    return 1;
}

/* Tells the log and the builders if the value contradicts its declaration, once for each name
 * between loads. `entity` is NULL for the world. */
void api_warn_of_misfit(lua_State *L, const Entity *entity, const char *name, Value value);
