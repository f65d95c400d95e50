/* compile.h - turning a Lua file into a function. */
#pragma once
#include "content/content.h"

#include <lua.h>

/* Pushes the file's function, or else a message, as lua_load does. */
int compile_file(lua_State *L, const SourceFile *file, const char *chunk_name);
