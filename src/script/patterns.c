/* patterns.c - string.find, match, gmatch and gsub, on the matcher that keeps to the budget. */
#include "matcher.h"
#include "vm.h"

typedef struct {
    Matcher matcher;
    const char *pattern;
    bool is_anchored;
    size_t next;             /* the offset to try next, which is past the text once done */
    const char *start, *end; /* of the last match */
} Search;

/* The text and the pattern are the first two arguments. */
static void begin(lua_State *L, Search *search, lua_Integer position, bool may_anchor)
{
    size_t length, pattern_length;
    const char *text = luaL_checklstring(L, 1, &length);
    const char *pattern = luaL_checklstring(L, 2, &pattern_length);
    if (position < 0)
        position += (lua_Integer)length + 1;
    search->matcher.L = L;
    search->matcher.text = text;
    search->matcher.text_end = text + length;
    search->matcher.pattern_end = pattern + pattern_length;
    search->matcher.work = search->matcher.capture_count = 0;
    search->is_anchored = may_anchor && *pattern == '^';
    search->pattern = pattern + search->is_anchored;
    search->next = position > 0 ? position - 1 : 0;
    search->start = search->end = NULL;
}

/* An empty match straight after another does not count. */
static bool find_next(Search *search)
{
    Matcher *matcher = &search->matcher;
    size_t length = matcher->text_end - matcher->text;
    while (search->next <= length) {
        const char *start = matcher->text + search->next;
        const char *end = matcher_try(matcher, start, search->pattern);
        bool is_found = end && end != search->end;
        search->next = is_found ? (size_t)(end - matcher->text) : search->next + 1;
        if (search->is_anchored)
            search->next = length + 1;
        if (is_found) {
            search->start = start;
            search->end = end;
            return true;
        }
    }
    return false;
}

/* Number 0 is the whole match, which also stands in for the first of no captures. */
static void push_capture(lua_State *L, const Search *search, int number)
{
    const Matcher *matcher = &search->matcher;
    Capture capture = {search->start, search->end};
    if (number && number <= matcher->capture_count)
        capture = matcher->captures[number - 1];
    else if (number > 1)
        luaL_error(L, "the replacement uses %%%d, but the pattern has no such capture", number);
    if (!capture.end)
        luaL_error(L, "malformed pattern (a capture is not closed)");
    if (capture.is_position)
        lua_pushinteger(L, capture.start - matcher->text + 1);
    else
        lua_pushlstring(L, capture.start, capture.end - capture.start);
}

static int push_captures(lua_State *L, const Search *search, int least)
{
    int count = search->matcher.capture_count ? search->matcher.capture_count : least;
    luaL_checkstack(L, count, NULL);
    for (int number = 1; number <= count; number++)
        push_capture(L, search, number);
    return count;
}

static int push_nothing(lua_State *L)
{
    lua_pushnil(L);
    return 1;
}

static bool find_plain(lua_State *L, Search *search)
{
    const Matcher *matcher = &search->matcher;
    size_t length = matcher->text_end - matcher->text;
    size_t wanted = matcher->pattern_end - search->pattern;
    if (search->next > length)
        return false;
    const char *from = matcher->text + search->next;
    search->start = memmem(from, length - search->next, search->pattern, wanted);
    search->end = search->start ? search->start + wanted : matcher->text_end;
    script_charge(L, (search->end - from) / 16);
    return search->start;
}

static int string_find(lua_State *L)
{
    size_t length;
    const char *pattern = luaL_checklstring(L, 2, &length);
    bool is_plain = lua_toboolean(L, 4) || strcspn(pattern, "^$*+?.([%-") == length;
    Search search;
    begin(L, &search, luaL_optinteger(L, 3, 1), !is_plain);
    if (!(is_plain ? find_plain(L, &search) : find_next(&search)))
        return push_nothing(L);
    lua_pushinteger(L, search.start - search.matcher.text + 1);
    lua_pushinteger(L, search.end - search.matcher.text);
    return 2 + push_captures(L, &search, 0);
}

static int string_match(lua_State *L)
{
    Search search;
    begin(L, &search, luaL_optinteger(L, 3, 1), true);
    return find_next(&search) ? push_captures(L, &search, 1) : push_nothing(L);
}

static int next_match(lua_State *L)
{
    Search *search = lua_touserdata(L, lua_upvalueindex(3));
    search->matcher.L = L;
    return find_next(search) ? push_captures(L, search, 1) : 0;
}

static int string_gmatch(lua_State *L)
{
    lua_Integer position = luaL_optinteger(L, 3, 1);
    lua_settop(L, 2);
    begin(L, lua_newuserdatauv(L, sizeof(Search), 0), position, false);
    lua_pushcclosure(L, next_match, 3);
    return 1;
}

static void add_filled(lua_State *L, luaL_Buffer *out, const Search *search)
{
    size_t length;
    const char *text = lua_tolstring(L, 3, &length);
    script_charge(L, (int64_t)length / 2);
    for (size_t i = 0; i < length; i++) {
        if (text[i] != '%' || text[++i] == '%') {
            luaL_addchar(out, text[i]);
        } else if (text[i] >= '0' && text[i] <= '9') {
            push_capture(L, search, text[i] - '0');
            luaL_addvalue(out);
        } else {
            luaL_error(L, "in a replacement, %% must be followed by a digit or another %%");
        }
    }
}

static void add_looked_up(lua_State *L, luaL_Buffer *out, const Search *search)
{
    script_charge(L, 4);
    if (lua_istable(L, 3)) {
        push_capture(L, search, 1);
        lua_gettable(L, 3);
    } else {
        lua_pushvalue(L, 3);
        lua_call(L, push_captures(L, search, 1), 1);
    }
    if (!lua_toboolean(L, -1)) {
        lua_pop(L, 1);
        push_capture(L, search, 0);
    } else if (!lua_isstring(L, -1)) {
        luaL_error(L, "a %s cannot be a replacement", luaL_typename(L, -1));
    }
    luaL_addvalue(out);
}

static int string_gsub(lua_State *L)
{
    Search search;
    begin(L, &search, 1, true);
    luaL_argexpected(L, lua_isstring(L, 3) || lua_istable(L, 3) || lua_isfunction(L, 3), 3,
                     "string, table or function");
    lua_Integer most = luaL_optinteger(L, 4, LUA_MAXINTEGER), count = 0;
    const char *copied = search.matcher.text;
    luaL_Buffer out;
    luaL_buffinit(L, &out);
    for (; count < most && find_next(&search); count++) {
        luaL_addlstring(&out, copied, search.start - copied);
        (lua_isstring(L, 3) ? add_filled : add_looked_up)(L, &out, &search);
        copied = search.end;
    }
    luaL_addlstring(&out, copied, search.matcher.text_end - copied);
    luaL_pushresult(&out);
    lua_pushinteger(L, count);
    return 2;
}

void patterns_open(lua_State *L)
{
    static const luaL_Reg functions[] = {{"find", string_find},
                                         {"match", string_match},
                                         {"gmatch", string_gmatch},
                                         {"gsub", string_gsub},
                                         {0}};
    lua_getglobal(L, "string");
    luaL_setfuncs(L, functions, 0);
    lua_pop(L, 1);
}
