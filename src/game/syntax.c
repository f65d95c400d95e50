/* syntax.c - cuts a command's text into arguments, as its record's syntax says. */
#include "syntax.h"

#include "base/text.h"
#include "game/command.h"

#include <ctype.h>
#include <strings.h>

static const Part articles = {"a|an", sizeof "a|an" - 1};

bool syntax_parse(const char *text, Syntax *syntax)
{
    unsigned group = 0;
    int count = 0, arguments = 0;
    syntax->groups = 0;
    for (const char *end; *(text = text_skip(text)); text = end) {
        end = strchrnul(text, ' ');
        bool opens = *text == '[' && end - text > 1, closes = end[-1] == ']' && (opens || group);
        if (count == MAX_PARTS || (opens && !closes && syntax->groups == MAX_GROUPS))
            return false;
        if (opens && !closes)
            group = 1U << syntax->groups++;
        Part part = {text + opens, end - text - opens - closes, opens && closes, .group = group};
        if (part.length == 1 && *part.text == 'N')
            part.kind = PART_QUANTITY;
        else if (isupper((unsigned char)*part.text))
            part.kind = PART_ARGUMENT;
        else
            part.kind = memchr(part.text, '|', part.length) ? PART_CHOICE : PART_WORD;
        part.argument = part.kind == PART_ARGUMENT || part.kind == PART_CHOICE ? arguments++ : -1;
        syntax->parts[count++] = part;
        group = closes ? 0 : group;
    }
    syntax->parts[count] = (Part){0};
    return true;
}

bool syntax_is_small(const char *syntax)
{
    return !syntax || syntax_parse(syntax, &(Syntax){0});
}

/* Ends the text at `end`, and returns what follows. */
static char *cut(const char *start, char *end)
{
    char *rest = (char *)text_skip(*end ? end + 1 : end);
    while (end > start && end[-1] == ' ')
        end--;
    *end = '\0';
    return rest;
}

static bool starts_with_one_of(const char *text, Part part)
{
    size_t length = strcspn(text, " ");
    for (const char *word = part.text, *end = word + part.length; word < end;) {
        size_t size = strcspn(word, "|] ");
        if (size == length && !strncasecmp(word, text, size))
            return true;
        word += size + 1;
    }
    return false;
}

/* "2.sword" is a thing, but "2.5", "-1" and "1e3" were meant as quantities. */
static bool looks_like_quantity(const char *text)
{
    text += *text == '-' || *text == '+';
    size_t digits = strspn(text, "0123456789");
    return digits && (text[digits] != '.' || isdigit((unsigned char)text[digits + 1]));
}

/* The space at which an argument ends, given the word that should follow it; or NULL. */
static char *end_before(char *text, Part word)
{
    char *found = NULL;
    for (char *space = strchr(text, ' '); space; space = strchr(space + 1, ' '))
        if (starts_with_one_of(space + 1, word))
            found = space;
    return found || !word.is_optional ? found : strrchr(text, ' ');
}

/* Moves *text past the argument, and returns it; or NULL if it has no end. */
static char *take_argument(char **text, Part following)
{
    char *start = *text, *end;
    if (following.kind == PART_END)
        end = strchr(start, '\0');
    else if (following.kind == PART_WORD)
        end = end_before(start, following);
    else if (*start == '"' && (end = strchr(start + 1, '"')))
        start++;
    else
        end = strchrnul(start, ' ');
    if (!end)
        return NULL;
    *text = cut(start, end);
    return start;
}

static Part next_part(const Part **cursor, unsigned left_out)
{
    while ((*cursor)->group & left_out)
        ++*cursor;
    return *(*cursor)++;
}

static SyntaxResult match_parts(const Part *parts, unsigned left_out, char *text, Call *call)
{
    for (Part part = next_part(&parts, left_out), following; part.kind != PART_END;
         part = following) {
        following = next_part(&parts, left_out);
        char *word_end = strchrnul(text, ' '), *taken = NULL;
        if (part.kind == PART_ARGUMENT) {
            if (*text && !(taken = take_argument(&text, following)))
                return SYNTAX_MISFITS;
        } else if (part.kind == PART_QUANTITY && *word_end && starts_with_one_of(text, articles)) {
            call->quantity = 1; /* or "give a coin" would give them all */
            text = cut(text, word_end);
            continue;
        } else if (part.kind == PART_QUANTITY
                       ? looks_like_quantity(text) && (*word_end || following.kind == PART_END)
                       : starts_with_one_of(text, part)) {
            taken = text;
            text = cut(text, word_end);
        }

        if (!taken && !part.is_optional)
            return SYNTAX_MISFITS;
        if (part.kind == PART_QUANTITY && taken &&
            (!text_integer(taken, &call->quantity) || call->quantity < 1 ||
             call->quantity > MAX_QUANTITY)) {
            call->arguments[0] = taken;
            return SYNTAX_BAD_QUANTITY;
        }
        for (char *at = taken; part.kind == PART_CHOICE && at && *at; at++)
            *at = (char)tolower((unsigned char)*at);
        if (part.argument >= 0 && part.argument < MAX_COMMAND_ARGUMENTS)
            call->arguments[part.argument] = taken;
    }
    return *text ? SYNTAX_MISFITS : SYNTAX_FITS;
}

/* It is tried with all its groups, and then with fewer. */
SyntaxResult syntax_match(const char *syntax, char *text, Call *call)
{
    Syntax parsed;
    if (!syntax_parse(syntax, &parsed))
        return SYNTAX_MISFITS;
    if (!parsed.groups)
        return match_parts(parsed.parts, 0, text, call);
    char *whole = memory_string(text);
    SyntaxResult result = SYNTAX_MISFITS;
    for (int count = 0; count <= parsed.groups; count++) {
        for (unsigned left_out = 1U << parsed.groups; result == SYNTAX_MISFITS && left_out--;) {
            if (__builtin_popcount(left_out) != count)
                continue;
            memcpy(text, whole, strlen(whole) + 1);
            memset(call->arguments, 0, sizeof call->arguments);
            call->quantity = 0;
            result = match_parts(parsed.parts, left_out, text, call);
        }
    }
    free(whole);
    return result;
}
