#include "phrase.h"

#include "base/styled.h"
#include "base/text.h"
#include "dialog/keys.h"

/* A gap is kept as it was written, but for its braces, between two bytes that no file can hold. */
#define GAP_OPEN "\003"
#define GAP_CLOSE "\004"

enum { GAP_PLAYER, GAP_NPC, GAP_STANDING, GAP_VISITS, GAP_ATTRIBUTE };
static const char *const named_gaps[] = {"$Player", "$Npc", "$Standing", "$Visits"};

static int gap_kind(const char *text)
{
    int kind = 0;
    while (kind < GAP_ATTRIBUTE && !text_starts_with(text, named_gaps[kind]))
        kind++;
    return kind;
}

static bool starts_gap(const char *text)
{
    return gap_kind(text) != GAP_ATTRIBUTE || text_starts_with(text, "${");
}

/* Returns what follows the gap, or NULL if it is malformed. */
static const char *mark_gap(Buffer *out, const char *text)
{
    int kind = gap_kind(text);
    if (kind != GAP_ATTRIBUTE) {
        buffer_printf(out, GAP_OPEN "%s" GAP_CLOSE, named_gaps[kind]);
        return text + strlen(named_gaps[kind]);
    }
    text += strlen("${");
    int length = strcspn(text, "{}$\n");
    DialogPath path;
    if (text[length] != '}' || !dialog_path_parse(&path, text, strcspn(text, "|}")))
        return NULL;
    dialog_path_free(&path);
    buffer_printf(out, GAP_OPEN "%.*s" GAP_CLOSE, length, text);
    return text + length + 1;
}

char *phrase_compile(const char *text)
{
    Buffer marked = {0}, styled = {0};
    while (text && *text) {
        if (*text != '$') {
            size_t length = strcspn(text, "$");
            buffer_add(&marked, text, length);
            text += length;
        } else if (starts_gap(text)) {
            text = mark_gap(&marked, text);
        } else {
            buffer_add_byte(&marked, '$');
            text += 1 + starts_gap(text + 1);
        }
    }
    if (text)
        styled_from_markup(&styled, buffer_text(&marked));
    buffer_free(&marked);
    return text ? buffer_take(&styled) : NULL;
}

bool phrase_shows_visits(const char *phrase)
{
    return strstr(phrase, GAP_OPEN "$Visits");
}

/* Appends all before the next gap, and finds that. False if there is none. */
static bool next_gap(Buffer *out, const char **phrase, const char **gap, int *length)
{
    const char *open = strchrnul(*phrase, *GAP_OPEN);
    buffer_add(out, *phrase, open - *phrase);
    if (!*open)
        return false;
    *gap = open + 1;
    *length = strcspn(*gap, GAP_CLOSE);
    *phrase = *gap + *length + 1;
    return true;
}

static void add_value(Buffer *out, const World *world, Value value)
{
    const Entity *entity = value.type == VALUE_ENTITY ? world_find(world, value.entity) : NULL;
    if (value.type == VALUE_TEXT)
        buffer_add_text(out, as_text(value));
    else if (entity)
        buffer_add_text(out, entity_name(entity));
    else
        value_print(out, value.type == VALUE_NIL ? value_integer(0) : value);
}

void phrase_fill(Buffer *out, const char *phrase, const World *world, const Talkers *talkers,
                 const char *view)
{
    const char *gap;
    for (int length; next_gap(out, &phrase, &gap, &length);) {
        int kind = gap_kind(gap), path_length = strcspn(gap, "|" GAP_CLOSE);
        if (kind == GAP_PLAYER || kind == GAP_NPC) {
            const char *called = kind == GAP_NPC ? talkers->npc_called : talkers->who_called;
            buffer_add_text(
                out, called ? called : entity_name(kind == GAP_NPC ? talkers->npc : talkers->who));
            continue;
        }
        DialogPath path;
        if (kind == GAP_ATTRIBUTE)
            dialog_path_parse(&path, gap, path_length);
        else
            path = dialog_path_from_pattern(kind == GAP_VISITS ? VISITS_PATTERN : STANDING_PATTERN,
                                            view);
        Value value = dialog_path_get(&path, talkers);
        if (value.type == VALUE_NIL && path_length < length)
            buffer_add(out, gap + path_length + 1, length - path_length - 1);
        else
            add_value(out, world, value);
        dialog_path_free(&path);
    }
}

void phrase_plain(Buffer *out, const char *phrase)
{
    Buffer styled = {0};
    const char *gap;
    for (int length; next_gap(&styled, &phrase, &gap, &length);)
        buffer_printf(&styled, *gap == '$' ? "%.*s" : "${%.*s}", length, gap);
    styled_plain(out, buffer_text(&styled));
    buffer_free(&styled);
}
