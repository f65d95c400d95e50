#include "matcher.h"

#include "script/binding.h"

#include <ctype.h>

enum { MAX_DEPTH = 200, WORK_PER_CHARGE = 256, WORK_PER_STEP = 2 };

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

const char *matcher_try(Matcher *matcher, const char *at, const char *pattern)
{
    matcher->depth = matcher->capture_count = 0;
    return match(matcher, at, pattern);
}
