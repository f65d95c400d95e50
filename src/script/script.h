/* script.h - logics and commands in Lua, and what other layers need to add Lua of their own.
 *
 * Each draft of the world's files gets a fresh Lua state, so nothing kept in one outlasts a reload.
 */
#pragma once
#include "game/game.h"
#include "script/binding.h"

typedef struct Script Script;

/* Registers the files with the game's content. Free it after the game and the content. */
Script *script_new(Game *game);
void script_free(Script *script);

/* Has a load check every file of triggers, and not only those that a reload finds changed. */
void script_check_everything(Script *script);

/* What another layer adds. Any part may be NULL. */
typedef struct {
    void *context;          /* for its bindings; see script_context */
    const Library *library; /* joins a global table, or makes one */
    const char *pattern;    /* more Lua files: a folder, a star and ".lua" */
    /* May run off the loop. Has what such a file returned on top of the stack, and raises a Lua
     * error if that will not do. Later, script_push_file pushes the same value. */
    void (*check)(lua_State *L, const SourceFile *file);
} ScriptExtension;

/* Before any file is read. */
void script_extend(Script *script, ScriptExtension extension);

/* Each library in turn, counting from 0, and then NULL. */
const Library *script_library(const Script *script, size_t number);

/* Pushes what a file returned, by a name such as "windows/shop"; nil if there is no such file. */
void script_push_file(lua_State *L, const char *name);

/* What the calling script means by a name in a folder such as "logics/": a kit means its own file,
 * even if the world has one of that name. It lasts as long as `name` and the loaded files do. */
const char *script_resolve(lua_State *L, const char *folder, const char *name);

typedef struct {
    const char *name; /* for faults and the profile, such as "windows/shop" */
    /* Runs protected, in the sandbox. It may call Lua, and raise errors. */
    Reply (*body)(lua_State *L, void *context);
    void *context;
    /* If given, gets the id of every entity looked at, perhaps more than once. A list of what an
     * entity holds counts as that entity: watch FIELD_PLACE's old and new values too. A list of the
     * whole world or of who is online counts as id 0. */
    IdList *reads;
} ScriptCall;

/* Within a task, whose budget it shares. After an error, which is reported, or a refused
 * world.raise, all that the call did has been undone. */
Reply script_call(Script *script, ScriptCall call);

/* What the last two values on the stack mean, as the results of a handler. */
Reply script_reply(lua_State *L);

typedef struct {
    uint64_t calls, errors, nanoseconds;
} ScriptCost;

/* Of all scripts, since the server started. */
ScriptCost script_total_cost(const Script *script);

/* Of the values that scripts have set since the last load, a line for each. */
const char *script_warnings(const Script *script);
