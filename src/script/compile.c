#include "compile.h"

#include <lauxlib.h>

static int compare_path(const void *path, const void *file)
{
    return strcmp(path, ((const BuiltinFile *)file)->path);
}

int compile_file(lua_State *L, const SourceFile *file, const char *chunk_name)
{
    const BuiltinFile *code =
        bsearch(file->path, stock_bytecode, stock_bytecode_count, sizeof *code, compare_path);
    return code ? luaL_loadbufferx(L, code->data, code->size, chunk_name, "b")
                : luaL_loadbufferx(L, file->text, file->length, chunk_name, "t");
}
