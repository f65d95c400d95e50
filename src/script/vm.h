/* vm.h - one Lua state, and what was loaded into it. For this folder alone. */
#pragma once
#include "script/budget.h"
#include "script/script.h"

typedef struct Vm Vm;

/* What one file has cost since it was loaded. */
typedef struct {
    char *name;
    ScriptCost cost;
    uint64_t longest;
} Profile;

typedef struct {
    int function; /* a reference in the registry, or 0 */
    const char *name;
    const SourceFile *file; /* the world's file that has it, or NULL */
    int line;
} Handler;

typedef struct {
    Logic logic;
    Vm *vm;
    Profile *profile;
    const SourceFile *file;
    int base_handlers[HANDLED_TYPES]; /* references, or 0 */
    ARRAY(Handler) own_handlers;
    ARRAY(const char *) types; /* what `logic.handles` points at */
    Map strikes;               /* see logics.c */
} LuaLogic;

typedef struct LuaCommand LuaCommand;

typedef struct {
    const LuaCommand *command;
    int function;
} LuaTest;

struct LuaCommand {
    Command command;
    Vm *vm;
    Profile *profile;
    int run;
    LuaTest tests[MAX_COMMAND_ARGUMENTS];
};

typedef struct {
    Value value;
    void *block;
} Held;

/* A condition that is being asked, and whose handlers may change it. */
typedef struct {
    Event *condition;
    Value table; /* owned; nil until a handler has changed something */
} Adjustment;

typedef struct {
    EntityId timer;
    int64_t every;
} Interval;

typedef ARRAY(Interval) Intervals;

struct Vm {
    lua_State *L;
    Budget budget;
    Script *script;
    Game *game; /* NULL while files are loading */
    const Draft *draft;
    Diagnostics *diags; /* only while files are loading */
    ARRAY(LuaLogic *) logics;
    ARRAY(LuaCommand *) commands;
    ARRAY(LuaCommand *) wrappers; /* of the commands that are extended */
    Map profiles;                 /* by the hash of the name */
    Map misfits;                  /* the hashes of the attributes that have been warned of */
    Buffer warnings;              /* of those, a line each */

    ARRAY(Held) held;
    Buffer scratch;
    Buffer fault; /* the error that is on its way up, with its traceback */
    IdList *reads;
    Adjustment *adjustment; /* the innermost, or NULL */
    Intervals *dry_run;     /* or NULL; see retime.c */
    const Call *call;       /* of the command whose own code is running, or NULL */
    int switches;           /* coroutines that are running inside each other */
    Entity *refused;        /* the actor of the refused world.raise that ended the last call */
    uint64_t task;          /* that the budget is for */
    uint64_t reported_task, blamed_task; /* so that a failure is told and counted once */
    uint64_t nested_time;                /* that the running call has spent in others */
    bool has_all_commands;               /* no file of them failed to load */
    bool is_being_replaced;
};

enum { MAX_SCRIPT_PATTERNS = 16, MAX_ANCESTORS = 16 /* of a table, through __index */ };

struct Script {
    Game *game;
    Vm *vm; /* NULL before the first commit */
    const char *patterns[MAX_SCRIPT_PATTERNS];
    ARRAY(ScriptExtension) extensions;
    Command profile_command, eval_command;
    ScriptCost total_cost;
    bool checks_everything;
};

#define LOGIC_FILES "logics/*.lua"
#define COMMAND_FILES "commands/*.lua"
#define MODULE_FILES "modules/*.lua"
#define HELP_FILES "help/*.txt"
#define TRIGGER_FILES "triggers/*.trg"
#define NEWS_FILE "news.txt"

static inline Vm *vm_of(lua_State *L)
{
    return *(Vm **)lua_getextraspace(L);
}

/* vm.c */
Vm *vm_new(Script *script, const Draft *draft);
void vm_free(Vm *vm);

/* Lets go of all but the first `count` things held. */
void vm_release(Vm *vm, uint32_t count);

/* Raises an error if the budget is spent or the task has failed, which no script may outlive. */
void vm_check(lua_State *L);

/* Raises an error unless the files are loading. */
void vm_check_loading(lua_State *L);

/* Whether the function at this index can read its nth argument, which else need not be made. */
bool vm_takes_argument(lua_State *L, int index, int n);

/* Keeps the string at this index for as long as the state. */
const char *vm_keep_text(lua_State *L, int index);

/* Raises if a key of the table looks like a misspelling of a known one. NULL ends the list. */
void vm_check_keys(lua_State *L, int index, const char *owner, const char *const *known);

/* Pushes and returns `; did you mean "GUESS"?`, or an empty text if `guess` is NULL. */
const char *vm_push_hint(lua_State *L, const char *guess);

/* sandbox.c, control.c, patterns.c: each changes the standard globals. */
void sandbox_open(lua_State *L);
void control_open(lua_State *L);
void patterns_open(lua_State *L);

/* Makes the libraries read-only, once they are whole. */
void sandbox_seal(lua_State *L);

/* Pushes a table of globals for one file. */
void sandbox_push_globals(lua_State *L);

/* records.c */
void record_push(lua_State *L, const char *key);

/* NULL for all but a record that a script has asked for. */
const char *record_key(lua_State *L, EntityId id);

/* Before a change to it, or a reference that will be stored. Does nothing to other entities. */
void record_make(lua_State *L, EntityId id);

/* seal.c: changes the standard globals that could reach past a seal. */
void seal_open(lua_State *L);

/* Makes the value on top read-only if it is a table, and all the tables in it. */
void seal(lua_State *L);

/* Raises if the value is a sealed table. */
void seal_refuse(lua_State *L, int index);
bool seal_is_on(lua_State *L, int index);

/* call.c */
typedef struct {
    Reply reply;
    bool is_at_fault; /* for a failure that this call caused, not merely took part in */
} Outcome;

Outcome call_run(Vm *vm, Profile *profile, const Entity *self, ScriptCall call);

/* A message handler, which leaves "FILE:LINE: message" and a traceback in vm->fault. */
int call_note_fault(lua_State *L);

/* Stops the script with game->refusal, which is meant for `actor`. */
int call_raise_refusal(lua_State *L, const Entity *actor);

/* If a refusal is on top of the stack, puts its reason there instead. */
void call_unwrap_refusal(lua_State *L);

/* load.c */
Vm *load_scripts(Script *script, const Draft *draft, Diagnostics *diags);
int load_require(lua_State *L);

/* Pushes what the file returns, and says whether it was run only for this: no script has that. */
bool load_push_unshared(lua_State *L, const SourceFile *file);

/* Pushes the value of the data file with this name, or nil. */
void load_push_data(lua_State *L, const char *name);

/* Makes this what the data file holds for scripts, and pushes it. */
void load_set_data(lua_State *L, const char *name, Value data);
bool file_is_stock(const SourceFile *file);

/* logics.c, commands.c: each adds to the Vm what the file returned, which is on top. */
void logics_add(lua_State *L, const SourceFile *file);
void commands_add(lua_State *L, const SourceFile *file);
void commands_push_call(lua_State *L, const Call *call);
bool logic_is_lua(const Logic *logic);
bool commands_include(const Vm *vm, const char *name);

bool commands_exist(const Vm *vm, const char *name); /* in C, too */

/* Pops the function that takes the lines of all commands of this name. */
void commands_add_wrapper(lua_State *L, const char *name);

/* api/files.c: the first line from `from` on that starts with "#" and a digit, or the end. */
const char *trigger_heading(const char *text, const char *from);

/* extend.c */
extern const Binding world_extension_bindings[];
void extend_add_commands(lua_State *L);

/* adjust.c: asks the condition that was read from the table at `index`, and updates that table. */
bool adjust_ask(lua_State *L, int index, Entity *entity, Event *condition);

/* Takes what a handler has changed in its copy of the event, at `index`. */
void adjust_collect(lua_State *L, int index, Adjustment *adjustment);

/* retime.c */
void retime_note(Vm *vm, Schedule schedule);
void retime_edited(Vm *vm, Diagnostics *diags);

/* eval.c */
Command eval_command(Script *script);

/* targets.c: reads the `acts_on` of the record on top. */
void targets_read(lua_State *L, LuaCommand *command);

/* names.c: reports logics and commands that no file supplies, and misspelt handlers. */
void names_check(const Vm *vm, Diagnostics *diags);

/* copies.c: if the file replaces a stock module, gives its table, on top, what only stock's has. */
void copies_complete(lua_State *L, const SourceFile *file);

/* Reports copies of stock's files that are known not to work any more. */
void copies_check(const Vm *vm, Diagnostics *diags);

/* declarations.c: these take the `declares` and `refers` of what the file returned, on top. */
void declarations_add(lua_State *L, const SourceFile *file, const char *logic);
void declarations_add_module(lua_State *L, const SourceFile *file);

/* Declares a data file by the table at `index`, and returns what it then holds. Held. */
Value declarations_add_data(lua_State *L, const char *name, int index);

/* profile.c */
Profile *profile_named(Vm *vm, const char *name);
Profile *profile_of_file(Vm *vm, const SourceFile *file);
Command profile_command(Script *script);

/* api/properties.c: an entity's __newindex and __tostring. */
int property_assign(lua_State *L);
int property_tostring(lua_State *L);
