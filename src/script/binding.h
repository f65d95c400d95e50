/* binding.h - what Lua can call, and the means to write it.
 *
 * One record makes a function callable, and describes it in docs/scripters/script-api.md and to
 * editors. Raising a Lua error skips C's cleanup, so a binding hands what it allocates to
 * script_hold.
 */
#pragma once
#include "game/game.h"

#include <lauxlib.h>

typedef struct {
    const char *name;
    const char *parameters; /* in LuaLS's notation, separated by "; ": "key Key; fallback? any" */
    const char *returns;    /* likewise, or NULL: "boolean allowed; string? reason" */
    const char *about;
    lua_CFunction function;
    bool works_at_load; /* needs no world, so code at the top of a file may call it */
} Binding;

typedef struct {
    const char *name; /* of a global table, or "Entity" for methods */
    const char *heading;
    const Binding *bindings; /* ended by an entry with no name */
} Library;

typedef struct {
    const char *name, *type, *about;
    void (*push)(lua_State *L, Entity *entity, Field field); /* `entity` is NULL if it is gone */
    Field field;
    bool is_assignable;
} Property;

/* Ended by an entry with no name. */
extern const Property script_properties[];

Game *script_game(lua_State *L);

/* In a binding, the context that its library was given with. */
static inline void *script_context(lua_State *L)
{
    return lua_touserdata(L, lua_upvalueindex(2));
}

/* Counts work done in C against the budget, as so many instructions. Raises once it is spent. */
void script_charge(lua_State *L, int64_t steps);

/* These take over a value or a block, and let it go when the binding or call ends. */
Value script_hold(lua_State *L, Value value);
void *script_hold_block(lua_State *L, void *block);

/* An empty buffer, good until the binding calls into Lua or a logic. */
Buffer *script_scratch(lua_State *L);

/* Before reading a script's table raw, as lua_next does: if it is a shared one, and so read-only,
 * puts its contents in its place on the stack. Those must not be changed, or given to a script. */
void script_unseal(lua_State *L, int index);

/* An entity is a light userdata that holds its id. Pushes nil for NULL. */
void script_push_entity(lua_State *L, const Entity *entity);
void script_push_entities(lua_State *L, const EntityList *list);
EntityId script_check_id(lua_State *L, int index);

/* These give NULL for one that is gone, and note the read. */
Entity *script_check_entity(lua_State *L, int index);
Entity *script_find(lua_State *L, EntityId id);

/* Notes a read of every item inside, at any depth, so that a window follows them all. */
void script_note_contents(lua_State *L, const Entity *holder);

/* Of a list, those that exist. Held. */
EntityList script_check_entities(lua_State *L, int index);

void script_push_value(lua_State *L, Value value);
void script_push_table(lua_State *L, const Table *table);
void script_push_event(lua_State *L, const Event *event);

/* These return how many values they push, so that a binding can end with one. */
static inline int script_push_boolean(lua_State *L, bool boolean)
{
    lua_pushboolean(L, boolean);
    return 1;
}

static inline int script_push_buffer(lua_State *L, const Buffer *buffer)
{
    lua_pushlstring(L, buffer_text(buffer), buffer->length);
    return 1;
}

/* False, or nil, and game->refusal. */
static inline int script_push_refusal(lua_State *L, bool as_nil)
{
    script_push_value(L, as_nil ? NIL : value_boolean(false));
    return 1 + script_push_buffer(L, &script_game(L)->refusal);
}

/* Get and set a key of a named table in the registry. Both leave the value on top. */
int script_push_entry(lua_State *L, const char *table, const char *key);
void script_set_entry(lua_State *L, const char *table, const char *key);

/* Held. Raises unless an attribute could hold it. */
Value script_check_value(lua_State *L, int index);

/* The same for one reader, with their names for what its texts mention. It may call logics. */
Value script_check_value_for(lua_State *L, int index, Entity *reader);

/* Raises if it has a NUL in it. */
const char *script_check_text(lua_State *L, int index);

/* In milliseconds. */
int64_t script_check_duration(lua_State *L, int index);
