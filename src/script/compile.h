/* compile.h - turning a file into a function. For this folder alone.
 *
 * Compiling would be most of a small world's load, so the build compiles stock. Bytecode never
 * comes from a file, nor from a world's own scripts.
 */
#pragma once
#include "base/builtin.h"
#include "content/content.h"

#include <lua.h>

/* In order of path. Made by cmake/precompile.c. */
extern const BuiltinFile stock_bytecode[];
extern const size_t stock_bytecode_count;

/* As luaL_loadbufferx. */
int compile_file(lua_State *L, const SourceFile *file, const char *chunk_name);
