#include "naming.h"

#include "base/styled.h"
#include "base/text.h"
#include "game/english.h"

#include <ctype.h>
#include <inttypes.h>
#include <stdio.h>
#include <strings.h>

enum { SHORTEST_START = 2 };

const char *naming_reference(char out[static REFERENCE_SIZE], const Entity *thing)
{
    snprintf(out, REFERENCE_SIZE, "#x%" PRIx64, thing->id);
    return out;
}

const char *naming_plural(const Entity *thing)
{
    Value key = value_integer(FIELD_PLURAL), plural = entity_lookup(thing, key);
    if (!as_text(plural))
        return NULL;
    const Entity *source = entity_source(thing, key);
    Value filed = entity_definition(source);
    const char *name =
        value_equal(table_find(filed, key), plural) ? as_text(table_at(filed, FIELD_NAME)) : NULL;
    name = name ? name : as_text(entity_field(source, FIELD_NAME));
    return !name || !strcmp(name, entity_name(thing)) ? as_text(plural) : NULL;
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
    if (query->count) {
        Word last = query->words[query->count - 1];
        size_t length = english_stem_length(last.text, last.length);
        query->stem = (Word){last.text, length ? length : 1};
    }
    query->is_pronoun = query->folded.length <= strlen("them") && !query->wants_player &&
                        strchr("ith", *text) && text_lists("it them him her", text);
}

void query_loosen(Query *query)
{
    query->is_loose = true;
    query->last_template = NULL;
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
        size_t singular = has_plural ? english_singular_length(word.text, word.length, at) : 0;
        if (singular && is_boundary(at + singular, word.text)) {
            best = (Occurrence){FIT_WORDS, at, at + singular};
        } else if (is_loose && !best.start && shared == word.length && shared >= SHORTEST_START) {
            while (!is_boundary(end, word.text))
                end++;
            best = (Occurrence){FIT_AS_WRITTEN, at, end};
        }
    }
    return best;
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
    return manner + (last.end == english_noun_end(from, to) ? FIT_NOUN : FIT_IN_NAME);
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

/* False if the text cannot hold a word with this stem, which spares most names their folding. */
static bool may_hold(const char *styled, Word stem)
{
    enum { CASE_BIT = 0x20 };
    for (const char *at = styled; at && *at; at++)
        if ((unsigned char)*at < ' ' || (unsigned char)*at > '~' ||
            ((*at | CASE_BIT) == (*stem.text | CASE_BIT) &&
             !strncasecmp(at, stem.text, stem.length)))
            return true;
    return false;
}

/* The names are those of `thing`, which may be the template that an instance has them all from. */
static int fit_anew(Query *query, const Entity *thing, const char *alias, bool is_player)
{
    const char *name = alias ? alias : entity_name(thing);
    const char *plural = alias ? NULL : as_text(entity_field(thing, FIELD_PLURAL));
    const Table *keywords = as_table(alias ? NIL : entity_field(thing, FIELD_KEYWORDS));
    const char *suffix = query->is_loose ? as_text(entity_get(thing, "name_suffix")) : NULL;
    const char *variety = query->is_loose && !alias ? naming_variety(query->game, thing) : NULL;

    bool may_fit = variety || may_hold(name, query->stem) || may_hold(plural, query->stem) ||
                   may_hold(suffix, query->stem);
    EACH (pair, *keywords)
        may_fit = may_fit || may_hold(as_text(pair->value), query->stem);
    if (!may_fit)
        return 0;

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

    Phrase phrase = {query->words, query->count, query->is_loose, !is_player};
    int fit = fit_names(phrase, names, name_end, plural_end);
    if (!fit && query->quantity && phrase.count > 1) {
        phrase.words++;
        phrase.count--;
        fit = fit_names(phrase, names, name_end, plural_end);
    }
    return fit;
}

/* A loose query also reads attributes. */
static bool is_named_by_template(const Query *query, const Entity *thing)
{
    EACH (pair, *as_table(thing->own)) {
        int64_t field = as_integer(pair->key);
        if (field == FIELD_NAME || field == FIELD_PLURAL || field == FIELD_KEYWORDS ||
            (query->is_loose && pair->key.type == VALUE_TEXT))
            return false;
    }
    return thing->template && !thing->has_edits && !entity_is_defined(thing);
}

int query_fit(Query *query, const Entity *thing, const char *alias)
{
    if (!query->count)
        return query->wants_all ? FIT_PERFECT : 0;
    if (alias || !is_named_by_template(query, thing))
        return fit_anew(query, thing, alias, entity_is_player(thing));
    if (thing->template != query->last_template) {
        query->last_template = thing->template;
        query->last_fit = fit_anew(query, thing->template, NULL, false);
    }
    return query->last_fit;
}
