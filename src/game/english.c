#include "english.h"

#include "base/text.h"

#include <ctype.h>

typedef struct {
    const char *singular, *plural;
    size_t singular_length, plural_length;
} Rule;

#define RULE(singular, plural)                                                                     \
    {                                                                                              \
        singular, plural, sizeof(singular) - 1, sizeof(plural) - 1                                 \
    }

/* A plural is written by the first rule that fits, and read by any. So those after the plain "s"
 * are only read. A leading space makes a rule one for a whole word. */
static const Rule rules[] = {
    RULE("knife", "knives"),
    RULE("wife", "wives"),
    RULE("loaf", "loaves"),
    RULE("leaf", "leaves"),
    RULE("sheaf", "sheaves"),
    RULE("hoof", "hooves"),
    RULE("thief", "thieves"),
    RULE("staff", "staves"),
    RULE("arf", "arves"),
    RULE("lf", "lves"),
    RULE("tooth", "teeth"),
    RULE("foot", "feet"),
    RULE("goose", "geese"),
    RULE("mouse", "mice"),
    RULE(" louse", " lice"),
    RULE(" die", " dice"),
    RULE(" ox", " oxen"),
    RULE("child", "children"),
    RULE("person", "people"),
    RULE("human", "humans"),
    RULE("shaman", "shamans"),
    RULE("talisman", "talismans"),
    RULE("man", "men"),
    RULE("fungus", "fungi"),
    RULE("cactus", "cacti"),
    RULE("fish", "fish"),
    RULE("ato", "atoes"),
    RULE("ay", "ays"),
    RULE("ey", "eys"),
    RULE("oy", "oys"),
    RULE("y", "ies"),
    RULE("s", "ses"),
    RULE("x", "xes"),
    RULE("z", "zes"),
    RULE("ch", "ches"),
    RULE("sh", "shes"),
    RULE("", "s"),
    RULE("f", "ves"),
    RULE("fe", "ves"),
    RULE("o", "oes"),
    RULE("z", "zzes"),
    RULE("gus", "gi"),
};

const char *english_noun_end(const char *name, const char *end)
{
    static const char *const links[] = {" of ", " with ", " from ", " in ",
                                        " on ", " for ",  " to ",   " ("};
    for (const char *at = name; at < end; at++) {
        for (size_t i = 0; *at == ' ' && i < COUNT(links); i++)
            if (at[1] == links[i][1] && text_starts_with(at, links[i]))
                return at;
        if (*at == ',')
            return at;
    }
    return end;
}

bool english_plural(Buffer *out, const char *name)
{
    if (!text_starts_with(name, "a ") && !text_starts_with(name, "an "))
        return false;
    const char *space = strchr(name, ' '), *words = space + 1;
    const char *end = english_noun_end(words, strchr(words, '\0'));
    for (const char *at = words; at < end; at++)
        if (!isalpha((unsigned char)*at) && !strchr(" -'", *at))
            return false;
    if (!islower((unsigned char)end[-1]))
        return false;
    const Rule *rule = rules;
    while (rule->singular_length > (size_t)(end - space) ||
           memcmp(end - rule->singular_length, rule->singular, rule->singular_length))
        rule++;
    const char *stem_end = end - rule->singular_length;
    size_t skipped = stem_end == space; /* the article's space */
    buffer_printf(out, "%.*s%s%s", (int)(stem_end + skipped - words), words, rule->plural + skipped,
                  end);
    return true;
}

/* If the word is a plural by this rule, gives the singular's ending and the bytes before it. */
static const char *singular_ending(const Rule *rule, const char *word, size_t length, size_t *stem)
{
    enum { SHORTEST_PLURAL = 3 };
    if (length < SHORTEST_PLURAL || word[length - 1] != rule->plural[rule->plural_length - 1])
        return NULL;
    size_t is_whole = *rule->plural == ' ', cut = rule->plural_length - is_whole;
    if (cut > length || (is_whole && cut < length) ||
        memcmp(word + length - cut, rule->plural + is_whole, cut))
        return NULL;
    *stem = length - cut;
    return rule->singular + is_whole;
}

size_t english_singular_length(const char *word, size_t length, const char *text)
{
    size_t longest = 0, stem;
    for (size_t i = 0; i < COUNT(rules); i++) {
        const char *ending = singular_ending(&rules[i], word, length, &stem);
        if (ending && !strncmp(text, word, stem) && text_starts_with(text + stem, ending) &&
            stem + strlen(ending) > longest)
            longest = stem + strlen(ending);
    }
    return longest;
}

size_t english_stem_length(const char *word, size_t length)
{
    size_t shortest = length, stem;
    for (size_t i = 0; i < COUNT(rules); i++)
        if (singular_ending(&rules[i], word, length, &stem) && stem < shortest)
            shortest = stem;
    return shortest;
}
