#include "english.h"

#include "base/text.h"

#include <ctype.h>

/* The first that fits is used. A leading space makes it a whole word. */
static const struct {
    const char *singular, *plural;
} endings[] = {
    {"knife", "knives"}, {"loaf", "loaves"}, {"leaf", "leaves"}, {"sheaf", "sheaves"},
    {"hoof", "hooves"},  {"lf", "lves"},     {"tooth", "teeth"}, {"foot", "feet"},
    {"mouse", "mice"},   {" die", " dice"},  {"fish", "fish"},   {"ato", "atoes"},
    {"ay", "ays"},       {"ey", "eys"},      {"oy", "oys"},      {"y", "ies"},
    {"s", "ses"},        {"x", "xes"},       {"z", "zes"},       {"ch", "ches"},
    {"sh", "shes"},      {"", "s"},
};

/* Where the noun ends: before the first word that starts a phrase about it. */
static const char *noun_end(const char *words)
{
    static const char *const links[] = {" of ",  " with ", " in ", " on ",
                                        " for ", " from ", " to "};
    const char *end = strchr(words, '\0');
    for (size_t i = 0; i < COUNT(links); i++) {
        const char *link = strstr(words, links[i]);
        end = link && link < end ? link : end;
    }
    return end;
}

bool english_plural(Buffer *out, const char *name)
{
    if (!text_starts_with(name, "a ") && !text_starts_with(name, "an "))
        return false;
    const char *space = strchr(name, ' '), *words = space + 1, *end = noun_end(words);
    for (const char *at = words; at < end; at++)
        if (!isalpha((unsigned char)*at) && !strchr(" -'", *at))
            return false;
    if (!islower((unsigned char)end[-1]))
        return false;
    for (size_t i = 0; i < COUNT(endings); i++) {
        size_t length = strlen(endings[i].singular);
        if (length > (size_t)(end - space) || memcmp(end - length, endings[i].singular, length))
            continue;
        const char *stem_end = end - length;
        size_t skipped = stem_end == space; /* the article's space */
        buffer_printf(out, "%.*s%s%s", (int)(stem_end + skipped - words), words,
                      endings[i].plural + skipped, end);
        break;
    }
    return true;
}
