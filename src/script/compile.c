/* compile.c - compiling is most of a small world's load, so stock's bytecode is kept in memory for
 * the next reload or story. It never comes from a file, nor from a world's own scripts. */
#include "compile.h"

#include "base/text.h"
#include "script/vm.h"

#include <pthread.h>

/* Buffers by the hash of the path, which never change once they are there. Drafts are read on any
 * thread. */
static Map bytecode;
static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;

/* Marks a file that was compiled once. A process that loads only once pays nothing. */
static Buffer seen;

static int append(lua_State *L, const void *bytes, size_t size, void *buffer)
{
    (void)L;
    buffer_add(buffer, bytes, size);
    return 0;
}

/* Of the function on top of the stack. */
static void keep(lua_State *L, uint64_t key)
{
    pthread_mutex_lock(&lock);
    Buffer *code = map_get(&bytecode, key);
    if (!code) {
        map_put(&bytecode, key, &seen);
    } else if (code == &seen) {
        map_put(&bytecode, key, code = NEW(Buffer));
        lua_dump(L, append, code, false);
    }
    pthread_mutex_unlock(&lock);
}

int compile_file(lua_State *L, const SourceFile *file, const char *chunk_name)
{
    uint64_t key = text_hash(file->path);
    pthread_mutex_lock(&lock);
    const Buffer *code = map_get(&bytecode, key);
    pthread_mutex_unlock(&lock);
    if (code && code->length)
        return luaL_loadbufferx(L, code->data, code->length, chunk_name, "b");
    int status = luaL_loadbufferx(L, file->text, file->length, chunk_name, "t");
    if (status == LUA_OK && file_is_stock(file))
        keep(L, key);
    return status;
}
