/* syntax.c - cuts a command's text into arguments, as its record's syntax says. */
#include "base/text.h"
#include "game/command.h"

#include <ctype.h>
#include <strings.h>

typedef struct {
    const char *text;
    size_t length;
    bool is_optional;
    enum { PART_END, PART_QUANTITY, PART_ARGUMENT, PART_WORD, PART_CHOICE } kind;
} Part;

static const Part articles = {"a|an", sizeof "a|an" - 1};

static Part next_part(const char **syntax)
{
    const char *start = text_skip(*syntax), *end = strchrnul(start, ' ');
    Part part = {start, end - start};
    *syntax = end;
    if (!part.length)
        return part;
    if (part.length > 2 && *start == '[' && end[-1] == ']')
        part = (Part){start + 1, part.length - 2, true};
    if (part.length == 1 && *part.text == 'N')
        part.kind = PART_QUANTITY;
    else if (isupper((unsigned char)*part.text))
        part.kind = PART_ARGUMENT;
    else
        part.kind = memchr(part.text, '|', part.length) ? PART_CHOICE : PART_WORD;
    return part;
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

SyntaxResult syntax_match(const char *syntax, char *text, Call *call)
{
    size_t count = 0;
    for (Part part = next_part(&syntax), following; part.kind != PART_END; part = following) {
        following = next_part(&syntax);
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
        if ((part.kind == PART_ARGUMENT || part.kind == PART_CHOICE) &&
            count < MAX_COMMAND_ARGUMENTS)
            call->arguments[count++] = taken;
    }
    return *text ? SYNTAX_MISFITS : SYNTAX_FITS;
}
