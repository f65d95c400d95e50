/* patterns.c - string.find, match, gmatch and gsub, matched on the budget. Lua's own matcher cannot
 * be interrupted, and forty bytes of pattern can keep it busy for years. */
#include "vm.h"

#include <ctype.h>

enum { MAX_CAPTURES = 32, MAX_DEPTH = 200, WORK_PER_CHARGE = 256, WORK_PER_STEP = 2 };

typedef struct {
    const char *start;
    const char *end; /* NULL while it is open */
    bool is_position;
} Capture;

typedef struct {
    lua_State *L;
    const char *text, *text_end, *pattern_end;
    int depth, work, capture_count;
    Capture captures[MAX_CAPTURES];
} Matcher;

/* Where a match that starts at `at` ends, or NULL. Raises an error for a malformed pattern. */
static const char *match(Matcher *matcher, const char *at, const char *pattern);

static void count_work(Matcher *matcher, ptrdiff_t work)
{
    if ((matcher->work += (int)work) >= WORK_PER_CHARGE) {
        script_charge(matcher->L, matcher->work / WORK_PER_STEP);
        matcher->work = 0;
    }
}

/* Whether %x takes this byte. */
static bool class_has(unsigned char letter, unsigned char byte)
{
    static int (*const tests['z' + 1])(int) = {
        ['a'] = isalpha, ['c'] = iscntrl, ['d'] = isdigit, ['g'] = isgraph, ['l'] = islower,
        ['p'] = ispunct, ['s'] = isspace, ['u'] = isupper, ['w'] = isalnum, ['x'] = isxdigit,
    };
    int lower = tolower(letter);
    if (lower > 'z' || !tests[lower])
        return letter == byte;
    return (tests[lower](byte) != 0) == (letter == lower);
}

/* An item is what takes one byte: a literal, a dot, a class or a set. */
typedef struct {
    const char *start, *end;
} Item;

static Item read_item(Matcher *matcher, const char *start)
{
    const char *end = start + 1, *limit = matcher->pattern_end;
    if (*start == '%') {
        if (end++ == limit)
            luaL_error(matcher->L, "malformed pattern (it ends in %%)");
    } else if (*start == '[') {
        end += *end == '^';
        /* The first member may be a bracket. */
        for (const char *first = end; end < limit && (end == first || *end != ']');)
            end += *end == '%' ? 2 : 1;
        if (end++ >= limit)
            luaL_error(matcher->L, "malformed pattern (a set has no ])");
    }
    count_work(matcher, end - start);
    return (Item){start, end};
}

static bool set_has(Item set, unsigned char byte)
{
    bool is_negated = set.start[1] == '^', found = false;
    const unsigned char *member = (const unsigned char *)set.start + 1 + is_negated,
                        *last = (const unsigned char *)set.end - 1;
    while (member < last && !found) {
        if (member[0] == '%') {
            found = class_has(member[1], byte);
            member += 2;
        } else if (member[1] == '-' && member + 2 < last) {
            found = member[0] <= byte && byte <= member[2];
            member += 3;
        } else {
            found = *member++ == byte;
        }
    }
    return found != is_negated;
}

static bool item_takes(Matcher *matcher, Item item, const char *at)
{
    count_work(matcher, item.end - item.start);
    if (at == matcher->text_end)
        return false;
    if (*item.start == '%')
        return class_has(item.start[1], *at);
    return *item.start == '[' ? set_has(item, *at) : *item.start == '.' || *item.start == *at;
}

/* For an item that is followed by one of ? * + - */
static const char *match_repeat(Matcher *matcher, const char *at, Item item)
{
    char mark = *item.end;
    const char *rest = item.end + 1, *end;
    if (mark == '-') {
        while (!(end = match(matcher, at, rest)) && item_takes(matcher, item, at))
            at++;
        return end;
    }
    ptrdiff_t count = 0, least = mark == '+';
    while ((mark != '?' || !count) && item_takes(matcher, item, at + count))
        count++;
    for (end = NULL; !end && count >= least; count--)
        end = match(matcher, at + count, rest);
    return end;
}

static const char *open_capture(Matcher *matcher, const char *at, const char *rest)
{
    if (matcher->capture_count == MAX_CAPTURES)
        luaL_error(matcher->L, "the pattern has too many captures");
    bool is_position = *rest == ')';
    matcher->captures[matcher->capture_count++] =
        (Capture){at, is_position ? at : NULL, is_position};
    const char *end = match(matcher, at, rest + is_position);
    matcher->capture_count -= !end;
    return end;
}

static const char *close_capture(Matcher *matcher, const char *at, const char *rest)
{
    for (int i = matcher->capture_count; i--;) {
        Capture *capture = &matcher->captures[i];
        if (capture->end)
            continue;
        capture->end = at;
        const char *end = match(matcher, at, rest);
        if (!end)
            capture->end = NULL;
        return end;
    }
    luaL_error(matcher->L, "malformed pattern (a ) closes nothing)");
    return NULL;
}

static const char *skip_balanced(Matcher *matcher, const char *at, const char *pair)
{
    if (pair + 2 > matcher->pattern_end)
        luaL_error(matcher->L, "malformed pattern (%%b needs two characters)");
    if (at == matcher->text_end || *at != pair[0])
        return NULL;
    for (int open = 1; ++at < matcher->text_end; count_work(matcher, 1)) {
        open += *at == pair[1] ? -1 : *at == pair[0];
        if (!open)
            return at + 1;
    }
    return NULL;
}

static const char *skip_repeated_capture(Matcher *matcher, const char *at, int number)
{
    if (number < 1 || number > matcher->capture_count || !matcher->captures[number - 1].end) {
        luaL_error(matcher->L, "malformed pattern (there is no capture %%%d yet)", number);
        return NULL;
    }
    Capture capture = matcher->captures[number - 1];
    ptrdiff_t length = capture.end - capture.start;
    count_work(matcher, 1 + length / 16);
    bool is_same = !capture.is_position && matcher->text_end - at >= length &&
                   !memcmp(at, capture.start, length);
    return is_same ? at + length : NULL;
}

/* Both strings end in a NUL, so it is safe to look one byte ahead. */
static const char *match_sequence(Matcher *matcher, const char *at, const char *pattern)
{
    while (at && pattern < matcher->pattern_end) {
        char escaped = pattern[0] == '%' ? pattern[1] : '\0';
        if (*pattern == '(')
            return open_capture(matcher, at, pattern + 1);
        if (*pattern == ')')
            return close_capture(matcher, at, pattern + 1);
        if (*pattern == '$' && pattern + 1 == matcher->pattern_end)
            return at == matcher->text_end ? at : NULL;

        if (escaped == 'b') {
            at = skip_balanced(matcher, at, pattern + 2);
            pattern += 4;
        } else if (escaped == 'f') {
            if (pattern[2] != '[')
                luaL_error(matcher->L, "malformed pattern (%%f needs a set)");
            Item set = read_item(matcher, pattern + 2);
            if (set_has(set, at == matcher->text ? '\0' : at[-1]) || !set_has(set, *at))
                return NULL;
            pattern = set.end;
        } else if (escaped >= '0' && escaped <= '9') {
            at = skip_repeated_capture(matcher, at, escaped - '0');
            pattern += 2;
        } else {
            Item item = read_item(matcher, pattern);
            char mark = *item.end;
            if (mark == '?' || mark == '*' || mark == '+' || mark == '-')
                return match_repeat(matcher, at, item);
            at = item_takes(matcher, item, at) ? at + 1 : NULL;
            pattern = item.end;
        }
    }
    return at;
}

static const char *match(Matcher *matcher, const char *at, const char *pattern)
{
    if (++matcher->depth > MAX_DEPTH)
        luaL_error(matcher->L, "the pattern is too complex");
    count_work(matcher, 1);
    const char *end = match_sequence(matcher, at, pattern);
    matcher->depth--;
    return end;
}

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
        matcher->depth = matcher->capture_count = 0;
        const char *end = match(matcher, start, search->pattern);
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
