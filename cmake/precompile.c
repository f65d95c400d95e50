/* precompile.c - a step of the build: `precompile OUTPUT FILE...` writes stock_bytecode as C. */
#include <lauxlib.h>
#include <stdio.h>

static int put_bytes(lua_State *L, const void *bytes, size_t size, void *out)
{
    (void)L;
    for (size_t i = 0; i < size; i++)
        fprintf(out, "\\%o", ((const unsigned char *)bytes)[i]);
    return 0;
}

int main(int count, char **arguments)
{
    FILE *out = fopen(arguments[1], "w");
    if (!out)
        return 1;
    lua_State *L = luaL_newstate();
    fputs("#include \"script/compile.h\"\n", out);
    int status = LUA_OK;
    for (int i = 2; i < count && status == LUA_OK; i++) {
        if ((status = luaL_loadfilex(L, arguments[i], "t")) != LUA_OK)
            fprintf(stderr, "%s\n", lua_tostring(L, -1));
        fprintf(out, "static const char code%d[] = \"", i);
        lua_dump(L, put_bytes, out, 0);
        fputs("\";\n", out);
        lua_settop(L, 0);
    }
    fputs("const BuiltinFile stock_bytecode[] = {\n", out);
    for (int i = 2; i < count; i++)
        fprintf(out, "    {\"%s\", code%d, sizeof code%d - 1},\n", arguments[i], i, i);
    fprintf(out, "};\nconst size_t stock_bytecode_count = %d;\n", count - 2);
    lua_close(L);
    return fclose(out) || status != LUA_OK;
}
