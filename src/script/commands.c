/* commands.c - the files in commands/. */
#include "vm.h"

#include "base/text.h"
#include "content/kits.h"

static const char *const record_fields[] = {"name",     "aliases", "syntax",  "usage", "help",
                                            "example",  "level",   "granted", "run",   "in_full",
                                            "unlisted", "yields",  "acts_on", "short", NULL};

void commands_push_call(lua_State *L, const Call *call)
{
    lua_createtable(L, MAX_COMMAND_ARGUMENTS, 4);
    for (int i = 0; i < MAX_COMMAND_ARGUMENTS; i++) {
        lua_pushstring(L, call->arguments[i]);
        lua_rawseti(L, -2, i + 1);
    }
    lua_pushstring(L, call->command->name);
    lua_setfield(L, -2, "name");
    lua_pushstring(L, level_name(call->level));
    lua_setfield(L, -2, "level");
    script_push_entity(L, call->granter);
    lua_setfield(L, -2, "granter");
    if (call->resumed.parts) {
        script_push_value(L, call->resumed.progress);
        lua_setfield(L, -2, "progress");
    }
    if (call->quantity) {
        lua_pushinteger(L, call->quantity);
        lua_setfield(L, -2, "quantity");
    }
}

static Reply invoke(lua_State *L, void *context)
{
    const Call *call = context;
    const LuaCommand *command = call->command->data;
    lua_rawgeti(L, LUA_REGISTRYINDEX, command->run);
    script_push_entity(L, call->who);
    lua_pushstring(L, call->text);
    bool takes_call = vm_takes_argument(L, -3, 3);
    if (takes_call)
        commands_push_call(L, call);
    lua_call(L, 2 + takes_call, 2);
    if (lua_type(L, -2) == LUA_TSTRING && !strcmp(lua_tostring(L, -2), "pass"))
        return REPLY_NONE;
    return script_reply(L) == REPLY_REFUSED ? REPLY_REFUSED : REPLY_HANDLED;
}

static Reply run(Game *game, const Call *call)
{
    (void)game;
    const LuaCommand *command = call->command->data;
    ScriptCall entry = {NULL, invoke, (void *)call};
    const Call *outer = command->vm->call;
    command->vm->call = call;
    Reply reply = call_run(command->vm, command->profile, call->who, entry).reply;
    command->vm->call = outer;
    return reply;
}

/* These read the record that is on top. */

static bool push_field(lua_State *L, const char *name, int type)
{
    int found = lua_getfield(L, -1, name);
    if (found != type && found != LUA_TNIL)
        luaL_error(L, "a command's \"%s\" must be a %s, not a %s", name, lua_typename(L, type),
                   lua_typename(L, found));
    return found == type;
}

static const char *text_field(lua_State *L, const char *name)
{
    const char *text = push_field(L, name, LUA_TSTRING) ? vm_keep_text(L, -1) : NULL;
    lua_pop(L, 1);
    return text;
}

static bool flag_field(lua_State *L, const char *name)
{
    bool flag = push_field(L, name, LUA_TBOOLEAN) && lua_toboolean(L, -1);
    lua_pop(L, 1);
    return flag;
}

static const char *check_word(lua_State *L, const char *word)
{
    Buffer *folded = script_scratch(L);
    text_fold(folded, word, strlen(word));
    if (!*word || strpbrk(word, " \t\n/") || strcmp(buffer_text(folded), word) != 0)
        luaL_error(L, "\"%s\" cannot name a command: use one word, in lower case", word);
    return word;
}

static const char *read_words(lua_State *L, const char *field)
{
    const char *aliases = NULL;
    if (push_field(L, field, LUA_TTABLE)) {
        lua_pushliteral(L, "");
        for (int i = 1; lua_rawgeti(L, -2, i) != LUA_TNIL; i++) {
            if (lua_type(L, -1) != LUA_TSTRING)
                luaL_error(L, "a command's \"%s\" must be a list of words", field);
            lua_pushfstring(L, i > 1 ? " %s" : "%s", check_word(L, lua_tostring(L, -1)));
            lua_remove(L, -2);
            lua_concat(L, 2);
        }
        aliases = lua_rawlen(L, -2) ? vm_keep_text(L, -2) : NULL;
        lua_pop(L, 2);
    }
    lua_pop(L, 1);
    return aliases;
}

static const char *read_syntax(lua_State *L, const SourceFile *file)
{
    const char *syntax = text_field(L, "syntax");
    int arguments = 0, open = 0;
    for (const char *rest = syntax ? text_skip(syntax) : ""; *rest;) {
        Buffer *word = script_scratch(L);
        rest = text_word(rest, word);
        char first = word->data[word->data[0] == '['];
        arguments += strcmp(word->data, "[N]") != 0 &&
                     ((first >= 'A' && first <= 'Z') || strchr(word->data, '|'));
        const char *bracket = strpbrk(word->data + 1, "[]");
        if (first == '<' || (bracket && (*bracket == '[' || bracket[1])))
            diag_warning(vm_of(L)->diags, (Where){file->path},
                         "in the syntax \"%s\", \"%s\" is not understood: an "
                         "argument is a word in capitals, and brackets go around whole words",
                         syntax, word->data);
        for (const char *at = word->data; *at && (open == 0 || open == 1); at++)
            open += (*at == '[') - (*at == ']');
    }
    if (!syntax_is_small(syntax))
        luaL_error(L, "the syntax \"%s\" has too many words or optional parts", syntax);
    if (open)
        luaL_error(L, "in the syntax \"%s\", brackets must come in pairs and may not nest", syntax);
    if (arguments > MAX_COMMAND_ARGUMENTS)
        luaL_error(L, "the syntax \"%s\" has more than %d arguments", syntax,
                   MAX_COMMAND_ARGUMENTS);
    return syntax;
}

static void add_command(lua_State *L, const SourceFile *file)
{
    if (!lua_istable(L, -1))
        luaL_error(L, "a command's file must end by returning a table, or a list of them");
    /* A misspelt `level` would hand the command to everyone. */
    vm_check_keys(L, lua_gettop(L), "a command", record_fields);
    const char *name = text_field(L, "name"), *level = text_field(L, "level");
    Command record = {
        .name = check_word(L, name ? name : basename(file->name)), .from_file = true, .run = run};
    record.is_worlds = kits_origin(vm_of(L)->draft, file->path) == FROM_WORLD;
    record.aliases = read_words(L, "aliases");
    record.short_forms = read_words(L, "short");
    record.syntax = read_syntax(L, file);
    record.usage = text_field(L, "usage");
    record.help = text_field(L, "help");
    record.example = text_field(L, "example");
    record.in_full = flag_field(L, "in_full");
    record.granted = flag_field(L, "granted");
    record.yields = flag_field(L, "yields");
    record.unlisted = flag_field(L, "unlisted");
    if (level && !level_named(level, &record.level))
        luaL_error(L, "there is no level \"%s\": use player, builder, moderator or admin", level);
    if (!push_field(L, "run", LUA_TFUNCTION))
        luaL_error(L, "the command \"%s\" needs a function called \"run\"", record.name);
    int function = luaL_ref(L, LUA_REGISTRYINDEX);

    Vm *vm = vm_of(L);
    LuaCommand *command = record.data = ARRAY_PUSH(vm->commands) = NEW(LuaCommand);
    *command = (LuaCommand){record, vm, profile_of_file(vm, file), function};
    targets_read(L, command);
}

void commands_add(lua_State *L, const SourceFile *file)
{
    lua_Unsigned count = lua_istable(L, -1) ? lua_rawlen(L, -1) : 0;
    for (lua_Unsigned i = 1; i <= count; i++) {
        lua_rawgeti(L, -1, (lua_Integer)i);
        add_command(L, file);
        lua_pop(L, 1);
    }
    if (count)
        return;
    /* An empty list is how a world turns a stock file off. */
    lua_pushnil(L);
    if (!lua_istable(L, -2) || lua_next(L, -2) || luaL_getmetafield(L, -1, "__index")) {
        lua_settop(L, 1);
        add_command(L, file);
    }
}

bool commands_include(const Vm *vm, const char *name)
{
    EACH (command, vm->commands)
        if (!strcmp((*command)->command.name, name))
            return true;
    return false;
}

/* The game's table changes only at a commit, which never overlaps a read. */
bool commands_exist(const Vm *vm, const char *name)
{
    EACH (command, vm->script->game->commands)
        if (!(*command)->from_file && !strcmp((*command)->name, name))
            return true;
    return commands_include(vm, name);
}

void commands_add_wrapper(lua_State *L, const char *name)
{
    Vm *vm = vm_of(L);
    int function = luaL_ref(L, LUA_REGISTRYINDEX);
    Profile *profile = profile_named(vm, lua_pushfstring(L, "commands/%s", name));
    const char *kept = vm_keep_text(L, -1) + strlen("commands/");
    lua_pop(L, 1);
    LuaCommand *wrapper = ARRAY_PUSH(vm->wrappers) = NEW(LuaCommand);
    *wrapper = (LuaCommand){{kept, .run = run, .data = wrapper}, vm, profile, function};
}
