/* The sandbox has a matcher of its own, which must agree with Lua's. */
#include "lab.h"

#include <lualib.h>

/* Describes what each function makes of a text and a pattern. */
static const char describer[] =
    "local function show(ok, ...)\n"
    "  local parts = table.pack(...)\n"
    "  for i = 1, parts.n do parts[i] = tostring(parts[i]) end\n"
    "  return ok and table.concat(parts, ',') or 'error'\n"
    "end\n"
    "local function all(text, pattern, from)\n"
    "  local found = {}\n"
    "  for a, b in text:gmatch(pattern, from) do found[#found + 1] = show(true, a, b) end\n"
    "  return table.concat(found, ';')\n"
    "end\n"
    "return function(text, pattern, n) return table.concat({\n"
    "  show(pcall(string.find, text, pattern, n)),\n"
    "  show(pcall(string.find, text, pattern, n, true)),\n"
    "  show(pcall(string.match, text, pattern)), show(pcall(all, text, pattern, n)),\n"
    "  show(pcall(string.gsub, text, pattern, '<%1%%%0>')),\n"
    "  show(pcall(string.gsub, text, pattern, '%2', n)),\n"
    "  show(pcall(string.gsub, text, pattern, {a = 'A', b = false, [1] = 2})),\n"
    "  show(pcall(string.gsub, text, pattern, function(a, b) return b end))}, ' | ') end";

typedef struct {
    Buffer text, pattern, description;
    int number;
} Case;

static void describe(lua_State *L, const Case *c)
{
    lua_pushstring(L, buffer_text(&c->text));
    lua_pushstring(L, buffer_text(&c->pattern));
    lua_pushinteger(L, c->number);
    lua_call(L, 3, 1);
}

static Reply describe_in_sandbox(lua_State *L, void *context)
{
    Case *c = context;
    script_push_file(L, "modules/describer");
    describe(L, c);
    buffer_add_text(&c->description, lua_tostring(L, -1));
    return REPLY_HANDLED;
}

TEST(random_patterns_match_as_in_lua)
{
    static const char *const pieces[] = {
        "a", "b", "a",    ".",     "%a",   "%D",   "%s",     "%w", "*",    "+",    "-",
        "?", "(", ")",    "(.)",   "(a*)", "()",   "^",      "$",  "[ab]", "[^a]", "[a-c]",
        "[", "]", "[]a]", "[%d-]", "%",    "%b()", "%f[%a]", "%1", "%.",   "%baa", "[^]]",
    };
    Stage *stage = open_lab(FILES("modules/describer.lua", describer));
    lua_State *real = luaL_newstate();
    luaL_openlibs(real);
    assert_int_equal(luaL_dostring(real, describer), LUA_OK);
    Random random = {7};
    for (int round = 0; round < 8000; round++) {
        Case c = {.number = (int)random_below(&random, 9) - 3};
        for (uint64_t n = random_below(&random, 9); n--;)
            buffer_add_byte(&c.text, "aaabb1 ().]-"[random_below(&random, 12)]);
        for (uint64_t n = random_below(&random, 6); n--;)
            buffer_add_text(&c.pattern, pieces[random_below(&random, COUNT(pieces))]);
        task_begin(game_of(stage), NULL);
        script_call(stage_engine(stage)->script, (ScriptCall){"test", describe_in_sandbox, &c});
        task_end(game_of(stage));
        lua_pushvalue(real, 1);
        describe(real, &c);
        if (strcmp(buffer_text(&c.description), lua_tostring(real, -1)) != 0)
            fail_msg("\"%s\" in \"%s\" from %d:\n%s\n%s", buffer_text(&c.pattern),
                     buffer_text(&c.text), c.number, buffer_text(&c.description),
                     lua_tostring(real, -1));
        lua_pop(real, 1);
        buffer_free(&c.text);
        buffer_free(&c.pattern);
        buffer_free(&c.description);
    }
    lua_close(real);
    stage_close(stage);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(random_patterns_match_as_in_lua),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
