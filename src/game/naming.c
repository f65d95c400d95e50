#include "naming.h"

#include "base/styled.h"
#include "base/text.h"

#include <ctype.h>
#include <inttypes.h>
#include <stdio.h>
#include <strings.h>

enum { SHORTEST_START = 2 };

static const struct {
    const char *plural, *singular;
} endings[] = {
    {"s", ""},        {"ses", "s"},   {"xes", "x"},       {"zes", "z"},          {"ches", "ch"},
    {"shes", "sh"},   {"oes", "o"},   {"ies", "y"},       {"ves", "f"},          {"ves", "fe"},
    {"ves", "ff"},    {"men", "man"}, {"mice", "mouse"},  {"lice", "louse"},     {"dice", "die"},
    {"feet", "foot"}, {"oxen", "ox"}, {"teeth", "tooth"}, {"children", "child"}, {"gi", "gus"},
    {"cti", "ctus"},  {"zzes", "z"},  {"geese", "goose"}, {"people", "person"},
};

const char *naming_reference(char out[static REFERENCE_SIZE], const Entity *thing)
{
    snprintf(out, REFERENCE_SIZE, "#x%" PRIx64, thing->id);
    return out;
}

static const char *defined_text(const Entity *entity, Field field)
{
    EACH (pair, *as_table(entity->definition))
        if (as_integer(pair->key) == field)
            return as_text(pair->value);
    return NULL;
}

const char *naming_plural(const Entity *thing)
{
    const char *plural = as_text(entity_field(thing, FIELD_PLURAL));
    if (!plural)
        return NULL;
    const Entity *source = thing;
    for (Ancestry at = {thing->template};
         at.entity && as_text(entity_field(at.entity, FIELD_PLURAL)) == plural; ancestry_next(&at))
        source = at.entity;
    const char *name =
        defined_text(source, FIELD_PLURAL) == plural ? defined_text(source, FIELD_NAME) : NULL;
    name = name ? name : as_text(entity_field(source, FIELD_NAME));
    return !name || !strcmp(name, entity_name(thing)) ? plural : NULL;
}

const char *naming_variety(const Game *game, const Entity *thing)
{
    const char *attribute = as_text(table_get(game->hooks.names, HOOK_VARIETY));
    if (!attribute || as_text(entity_get(thing, "name_suffix")))
        return NULL;
    return as_text(entity_get(thing, attribute));
}

/* Appends styled text as it is compared, and a space. */
static void add_folded(Buffer *out, const char *styled)
{
    if (!styled)
        return;
    size_t start = out->length, length = strlen(styled), i = 0;
    buffer_add(out, styled, length);
    for (char *to = out->data + start; to[i] >= ' ' && to[i] <= '~'; i++)
        to[i] = (char)(to[i] >= 'A' && to[i] <= 'Z' ? to[i] - 'A' + 'a' : to[i]);
    if (i < length) {
        Buffer plain = {0};
        styled_plain(&plain, styled);
        buffer_truncate(out, start);
        text_fold(out, buffer_text(&plain), plain.length);
        buffer_free(&plain);
    }
    buffer_add_byte(out, ' ');
}

/* Of folded text. An article with nothing after it stays. */
static const char *skip_article(const char *text, const char *end)
{
    static const Word articles[] = {{"a ", 2}, {"an ", 3}, {"the ", 4}, {"some ", 5}};
    for (size_t i = 0; i < COUNT(articles); i++)
        if (*text == *articles[i].text && text + articles[i].length < end &&
            !memcmp(text, articles[i].text, articles[i].length))
            return text_skip(text + articles[i].length);
    return text;
}

static const char *parse_marks(Query *query, const char *typed)
{
    char *end = NULL;
    long long number = isdigit((unsigned char)*typed) ? strtoll(typed, &end, 10) : 0;
    if (end && *end == '.' && end[1]) {
        query->ordinal = number ? number : INT64_MAX;
        typed = end + 1;
    } else if (end && *end == ' ') {
        query->quantity = number;
    } else if (!strncasecmp(typed, "all", 3) && (!typed[3] || typed[3] == '.' || typed[3] == ' ')) {
        query->wants_all = true;
        typed += 3 + !!typed[3];
    } else if (typed[0] == '#' && typed[1] == 'x' && isxdigit((unsigned char)typed[2])) {
        EntityId id = strtoull(typed + 2, &end, 16);
        query->exact = *end ? 0 : id;
    }
    return text_skip(typed);
}

void query_parse(Query *query, const Game *game, const char *typed)
{
    *query = (Query){.game = game};
    typed = query->typed = parse_marks(query, typed);
    query->wants_player = *typed == '@';
    typed += query->wants_player;
    text_fold(&query->folded, typed, strlen(typed));
    const char *text = buffer_text(&query->folded);
    for (const char *at = skip_article(text, text + query->folded.length), *end; *at;
         at = text_skip(end)) {
        end = strchrnul(at, ' ');
        if (query->count == MAX_QUERY_WORDS) {
            query->count = query->wants_all = 0;
            return;
        }
        /* Lists print "a box (x3)". */
        if (!query->count || at[0] != '(' || at[1] != 'x' || !isdigit((unsigned char)at[2]))
            query->words[query->count++] = (Word){at, end - at};
    }
    query->is_pronoun = query->folded.length <= strlen("them") && !query->wants_player &&
                        strchr("ith", *text) && text_lists("it them him her", text);
}

void query_free(Query *query)
{
    buffer_free(&query->folded);
    buffer_free(&query->names);
}

/* Whether a word may begin or end beside this byte. Chinese and Japanese have no spaces, so any
 * run of their characters is a word. */
static bool is_boundary(const char *beside, const char *word)
{
    unsigned char byte = *beside;
    return (byte < 0x80 && !isalnum(byte)) || (unsigned char)*word >= 0xE3;
}

/* The end of the word at `at`, if `word` is its plural; or NULL. */
static const char *end_of_singular(const char *at, Word word, size_t shared)
{
    for (size_t i = 0; word.length > 2 && i < COUNT(endings); i++) {
        size_t cut = strlen(endings[i].plural), added = strlen(endings[i].singular);
        size_t stem = word.length - cut;
        if (cut <= word.length && stem <= shared &&
            !memcmp(word.text + stem, endings[i].plural, cut) &&
            !strncmp(at + stem, endings[i].singular, added) &&
            is_boundary(at + stem + added, word.text))
            return at + stem + added;
    }
    return NULL;
}

typedef struct {
    int manner; /* FIT_WORDS and FIT_AS_WRITTEN, where they hold */
    const char *start, *end;
} Occurrence;

/* The best in the text from `from` to `to`; its `start` is NULL if there is none. */
static Occurrence find_word(const char *from, const char *to, Word word, bool is_loose,
                            bool has_plural)
{
    Occurrence best = {0};
    for (const char *at = from; at < to && (at = memchr(at, *word.text, to - at)); at++) {
        if (!is_boundary(at - 1, word.text))
            continue;
        size_t shared = 1;
        while (shared < word.length && at[shared] == word.text[shared])
            shared++;
        const char *end = at + shared;
        if (shared == word.length && is_boundary(end, word.text))
            return (Occurrence){FIT_WORDS | FIT_AS_WRITTEN, at, end};
        const char *singular_end = has_plural ? end_of_singular(at, word, shared) : NULL;
        if (singular_end) {
            best = (Occurrence){FIT_WORDS, at, singular_end};
        } else if (is_loose && !best.start && shared == word.length && shared >= SHORTEST_START) {
            while (!is_boundary(end, word.text))
                end++;
            best = (Occurrence){FIT_AS_WRITTEN, at, end};
        }
    }
    return best;
}

/* Where the noun of a name ends: after "mug" in "a tin mug of ale". */
static const char *end_of_noun(const char *name, const char *end)
{
    static const char *const links[] = {" of ", " with ", " from ", " in ", " on ", " for ", " ("};
    for (const char *at = name; at < end; at++) {
        for (size_t i = 0; *at == ' ' && i < COUNT(links); i++)
            if (at[1] == links[i][1] && text_starts_with(at, links[i]))
                return at;
        if (*at == ',')
            return at;
    }
    return end;
}

typedef struct {
    const Word *words;
    size_t count;
    bool is_loose, has_plural;
} Phrase;

static int fit_text(Phrase phrase, const char *from, const char *to, bool is_name)
{
    int manner = FIT_WORDS | FIT_AS_WRITTEN;
    size_t covered = phrase.count - 1;
    Occurrence last = {0};
    for (size_t i = 0; i < phrase.count; i++) {
        last = find_word(from, to, phrase.words[i], phrase.is_loose, phrase.has_plural);
        if (!last.start)
            return 0;
        manner &= last.manner;
        covered += last.end - last.start;
    }
    if (!is_name)
        return manner + FIT_KEYWORD;
    if (covered >= (size_t)(to - skip_article(from, to)))
        return manner + FIT_WHOLE_NAME;
    return manner + (last.end == end_of_noun(from, to) ? FIT_NOUN : FIT_IN_NAME);
}

/* `names` holds a space, the name, the plural and the other words, each followed by a space. */
static int fit_names(Phrase phrase, const Buffer *names, size_t name_end, size_t plural_end)
{
    const char *text = names->data;
    int fit = fit_text(phrase, text + 1, text + name_end - 1, true);
    if (fit < FIT_PERFECT && plural_end > name_end) {
        int as_plural = fit_text(phrase, text + name_end, text + plural_end - 1, true);
        fit = as_plural > fit ? as_plural : fit;
    }
    if (fit < FIT_WORDS && names->length > name_end) {
        int as_keywords = fit_text(phrase, text + 1, text + names->length, false);
        fit = as_keywords > fit ? as_keywords : fit;
    }
    return fit;
}

/* False if no word of the text begins with this letter, which spares most names their folding. */
static bool may_have_initial(const char *styled, char initial)
{
    for (char before = ' '; styled && *styled; before = *styled++) {
        char lower = (char)(*styled >= 'A' && *styled <= 'Z' ? *styled - 'A' + 'a' : *styled);
        if (lower < ' ' || lower > '~' || (lower == initial && is_boundary(&before, &initial)))
            return true;
    }
    return false;
}

static int fit_anew(Query *query, const Entity *thing, const char *alias)
{
    const char *name = alias ? alias : entity_name(thing);
    const char *plural = alias ? NULL : as_text(entity_field(thing, FIELD_PLURAL));
    const Table *keywords = as_table(alias ? NIL : entity_field(thing, FIELD_KEYWORDS));
    const char *suffix = query->is_loose ? as_text(entity_get(thing, "name_suffix")) : NULL;
    const char *variety = query->is_loose && !alias ? naming_variety(query->game, thing) : NULL;
    const void *naming[] = {name, plural, keywords, query->is_loose && !suffix ? "" : suffix,
                            variety};
    if (!memcmp(naming, query->last, sizeof naming))
        return query->last_fit;
    memcpy(query->last, naming, sizeof naming);

    char initial = *query->words[query->count - 1].text;
    bool may_fit =
        query->is_loose || may_have_initial(name, initial) || may_have_initial(plural, initial);
    EACH (pair, *keywords)
        may_fit = may_fit || may_have_initial(as_text(pair->value), initial);
    if (!may_fit)
        return query->last_fit = 0;

    Buffer *names = &query->names;
    buffer_truncate(names, 0);
    buffer_add_byte(names, ' ');
    add_folded(names, name);
    size_t name_end = names->length;
    add_folded(names, plural ? naming_plural(thing) : NULL);
    size_t plural_end = names->length;
    EACH (pair, *keywords)
        add_folded(names, as_text(pair->value));
    add_folded(names, suffix);
    if (variety) {
        buffer_add_text(names, "of ("); /* "jug of milk", and "jug (milk)" */
        add_folded(names, variety);
        names->data[names->length - 1] = ')';
    }

    Phrase phrase = {query->words, query->count, query->is_loose, !entity_is_player(thing)};
    int fit = fit_names(phrase, names, name_end, plural_end);
    if (!fit && query->quantity && phrase.count > 1) {
        phrase.words++;
        phrase.count--;
        fit = fit_names(phrase, names, name_end, plural_end);
    }
    return query->last_fit = fit;
}

static bool is_named_by_template(const Entity *thing)
{
    EACH (pair, *as_table(thing->own)) {
        int64_t field = as_integer(pair->key);
        if (field == FIELD_NAME || field == FIELD_PLURAL || field == FIELD_KEYWORDS)
            return false;
    }
    return thing->template && !thing->has_edits && thing->definition.type == VALUE_NIL;
}

int query_fit(Query *query, const Entity *thing, const char *alias)
{
    if (!query->count)
        return query->wants_all ? FIT_PERFECT : 0;
    const Entity *template =
        !alias && !query->is_loose && is_named_by_template(thing) ? thing->template : NULL;
    if (template && template == query->last_template)
        return query->last_fit;
    query->last_template = template;
    return fit_anew(query, thing, alias);
}
