/* files.c - what scripts may read of the world's files. */
#include "api.h"

#include "base/styled.h"
#include "base/text.h"

#include <ctype.h>

static int setting(lua_State *L)
{
    const char *name = script_check_text(L, 1);
    script_push_value(L, script_hold(L, settings_get(draft_settings(vm_of(L)->draft), name)));
    return 1;
}

static int data(lua_State *L)
{
    const char *name = script_resolve(L, "data/", script_check_text(L, 1));
    if (lua_istable(L, 2))
        load_set_data(L, name, declarations_add_data(L, name, 2));
    else
        load_push_data(L, name);
    return 1;
}

static int text(lua_State *L)
{
    const char *name = script_check_text(L, 1);
    bool is_help = text_starts_with(name, "help/");
    const SourceFiles *files = draft_files(vm_of(L)->draft, is_help ? HELP_FILES : NEWS_FILE);
    EACH (file, *files) {
        if (strcmp(file->name, is_help ? name + strlen("help/") : name) != 0)
            continue;
        script_charge(L, (int64_t)file->length / 2);
        Buffer clean = {0}, *styled = script_scratch(L);
        text_clean(&clean, file->text, file->length);
        while (clean.length && strchr(" \n", clean.data[clean.length - 1]))
            buffer_truncate(&clean, clean.length - 1);
        styled_from_markup(styled, buffer_text(&clean));
        buffer_free(&clean);
        return script_push_buffer(L, styled);
    }
    lua_pushnil(L);
    return 1;
}

static int topics(lua_State *L)
{
    const SourceFiles *files = draft_files(vm_of(L)->draft, HELP_FILES);
    lua_createtable(L, (int)files->count, 0);
    EACH (file, *files) {
        lua_pushstring(L, file->name);
        lua_rawseti(L, -2, file - files->items + 1);
    }
    return 1;
}

const char *trigger_heading(const char *text, const char *from)
{
    const char *at = strchrnul(from, '#');
    while (*at && !((at == text || at[-1] == '\n') && isdigit((unsigned char)at[1])))
        at = strchrnul(at + 1, '#');
    return at;
}

static bool push_trigger_from(lua_State *L, const SourceFile *file, lua_Integer number)
{
    script_charge(L, (int64_t)file->length / 256);
    const char *text = file->text, *start = trigger_heading(text, text);
    while (*start && strtoll(start + 1, NULL, 10) != number)
        start = trigger_heading(text, start + 1);
    if (!*start)
        return false;
    Buffer *clean = script_scratch(L);
    text_clean(clean, start, trigger_heading(text, start + 1) - start);
    script_push_buffer(L, clean);
    lua_pushstring(L, file->name);
    lua_pushinteger(L, text_line_number(text, start));
    return true;
}

static int find_trigger(lua_State *L)
{
    lua_Integer number = luaL_checkinteger(L, 1);
    const SourceFiles *files = draft_files(vm_of(L)->draft, TRIGGER_FILES);
    const char *usual = DECIMAL(number / 100);
    EACH (file, *files)
        if (!strcmp(file->name, usual) && push_trigger_from(L, file, number))
            return 3;
    EACH (file, *files)
        if (push_trigger_from(L, file, number))
            return 3;
    return 0;
}

static int trigger_file(lua_State *L)
{
    const char *name = script_check_text(L, 1);
    EACH (file, *draft_files(vm_of(L)->draft, TRIGGER_FILES)) {
        if (strcmp(file->name, name) != 0)
            continue;
        script_charge(L, (int64_t)file->length / 16);
        Buffer *clean = script_scratch(L);
        text_clean(clean, file->text, file->length);
        return script_push_buffer(L, clean);
    }
    lua_pushnil(L);
    return 1;
}

const Binding world_file_bindings[] = {
    {"setting", "name string", "any", "Returns a setting, such as \"name\" or \"start\", or nil.",
     setting, true},
    {"data", "name string; declaration? table", "any",
     "Returns the contents of data/NAME.yaml with its markup applied, or nil. Every caller gets "
     "the same table, which is read-only once the files have loaded. A "
     "[declaration](declarations.md#data-files) checks the data, and fills in defaults.",
     data, true},
    {"text", "name string", "string?",
     "Returns the text of \"news\" or \"help/NAME\" from its .txt file, with its markup applied, "
     "or nil.",
     text, true},
    {"topics", "", "string[]", "The names of the files in help/, in order, without their suffix.",
     topics, true},
    {"find_trigger", "number integer", "string?, string?, integer?",
     "Returns the text of the trigger that starts with the line #NUMBER, the name of its file in "
     "triggers/, and its line there. The file named for its hundreds is searched first.",
     find_trigger, true},
    {"trigger_file", "name string", "string?",
     "Returns the text of triggers/NAME.trg, with its markup as it is written, or nil.",
     trigger_file, true},
    {0},
};
