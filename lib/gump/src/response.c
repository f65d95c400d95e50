/* response.c - whether a response fits the gump that was shown.
 *
 * Ids may repeat in a gump. So each control claims one switch or entry with its id, and whatever
 * is left unclaimed is refused.
 */
#include "wire.h"

#include <inttypes.h>
#include <stdlib.h>

typedef struct {
    uint32_t next; /* the next answer with the same id */
    bool claimed;
} Answer;

/* Switches, then entries. */
typedef struct {
    Answer *answers;
    Table waiting; /* an id's key to its first unclaimed answer */
    Table groups;  /* radio groups that have their one answer */
} Claims;

static uint64_t answer_key(Trait trait, uint32_t id)
{
    return (uint64_t)trait << 32 | id;
}

static uint32_t reply_id(const Element *element)
{
    return (uint32_t)element_field(element, F_ID);
}

static bool check_button(const Gump *shown, uint32_t button, GumpError *error)
{
    for (uint32_t i = 0; button && i < shown->count; i++) {
        const Element *element = &shown->elements[i];
        if (kind_is(element->kind, REPLY_BUTTON) && reply_id(element) == button &&
            (element->kind == GUMP_HITBOX || element_field(element, F_ACTION)))
            return true;
    }
    return !button || gump_fail(error, "button %" PRIu32 " is not in the gump", button);
}

bool gump_check_entry_size(unsigned id, size_t units, size_t limit, GumpError *error)
{
    return units <= limit ||
           gump_fail(error, "entry %u has %zu characters, over its limit of %zu", id, units, limit);
}

static bool check_entry(const Gump *shown, const Element *element, const GumpEntry *entry,
                        GumpError *error)
{
    Span text = span_of(entry->text);
    int64_t limit = element_field(element, F_LIMIT);
    if (!gump_check_entry_size(entry->id, gump_utf16_units(text),
                               limit > 0 && limit < GUMP_MAX_ENTRY ? limit : GUMP_MAX_ENTRY, error))
        return false;
    if (element->kind == GUMP_TEXTENTRY || element->kind == GUMP_TEXTENTRYLIMITED)
        return true;

    int64_t least = element_field(element, F_MIN), most = element_field(element, F_MAX), value;
    for (const char *c = stored(shown, element->text).at; *c; c++)
        most += *c == '\n'; /* a combobox's options */
    if (!strpbrk(text.at, "xX") && gump_parse_number(text, &value, NULL) &&
        ((value >= least && value <= most) || value == element_field(element, F_VALUE)))
        return true;
    return gump_fail(error, "entry %u is not a number from %" PRId64 " to %" PRId64, entry->id,
                     least, most);
}

static bool queue_answers(Claims *claims, const GumpResponse *response)
{
    for (size_t i = response->switch_count + response->entry_count; i--;) {
        uint64_t key =
            i < response->switch_count
                ? answer_key(REPLY_SWITCH, response->switches[i])
                : answer_key(REPLY_ENTRY, response->entries[i - response->switch_count].id);
        uint32_t *first = gump_table_put(&claims->waiting, key);
        if (!first)
            return false;
        claims->answers[i].next = *first;
        *first = (uint32_t)i;
    }
    return true;
}

/* The position of the answer claimed, or NONE. */
static uint32_t claim(Claims *claims, uint64_t key)
{
    uint32_t position = gump_table_get(&claims->waiting, key);
    if (position != NONE) {
        claims->answers[position].claimed = true;
        *gump_table_put(&claims->waiting, key) = claims->answers[position].next;
    }
    return position;
}

static bool claim_all_but_radios(Claims *claims, const Gump *shown, const GumpResponse *response,
                                 GumpError *error)
{
    for (uint32_t i = 0; i < shown->count; i++) {
        const Element *element = &shown->elements[i];
        if (element->kind == GUMP_CHECKBOX)
            claim(claims, answer_key(REPLY_SWITCH, reply_id(element)));
        if (!kind_is(element->kind, REPLY_ENTRY))
            continue;
        uint32_t position = claim(claims, answer_key(REPLY_ENTRY, (uint16_t)reply_id(element)));
        if (position != NONE &&
            !check_entry(shown, element, &response->entries[position - response->switch_count],
                         error))
            return false;
    }
    return true;
}

/* Radios outside any group exclude each other as far as the next page or group. */
static bool claim_radios(Claims *claims, const Gump *shown, GumpError *error)
{
    uint64_t group = 1;
    bool declared = false;
    for (uint32_t i = 0; i < shown->count; i++) {
        const Element *element = &shown->elements[i];
        if (kind_is(element->kind, MARKER) && !(declared && element->kind == GUMP_PAGE)) {
            declared = element->kind == GUMP_GROUP;
            group = declared ? gump_element_key(shown, element) : i + 2;
        }
        if (element->kind == GUMP_RADIO && gump_table_get(&claims->groups, group) == NONE &&
            claim(claims, answer_key(REPLY_SWITCH, reply_id(element))) != NONE) {
            uint32_t *taken = gump_table_put(&claims->groups, group);
            if (!taken)
                return gump_no_memory(error);
            *taken = i;
        }
    }
    return true;
}

static bool refuse_switch(const Gump *shown, uint32_t id, GumpError *error)
{
    for (uint32_t i = 0; i < shown->count; i++) {
        const Element *element = &shown->elements[i];
        if (kind_is(element->kind, REPLY_SWITCH) && reply_id(element) == id)
            return gump_fail(error, "switch %" PRIu32 " %s", id,
                             element->kind == GUMP_RADIO ? "is a second radio in its group"
                                                         : "is repeated");
    }
    return gump_fail(error, "switch %" PRIu32 " is not in the gump", id);
}

static bool check_claimed(const Claims *claims, const Gump *shown, const GumpResponse *response,
                          GumpError *error)
{
    for (size_t i = 0; i < response->switch_count; i++)
        if (!claims->answers[i].claimed)
            return refuse_switch(shown, response->switches[i], error);
    for (size_t i = 0; i < response->entry_count; i++)
        if (!claims->answers[response->switch_count + i].claimed)
            return gump_fail(error, "entry %u is not in the gump, or is repeated",
                             response->entries[i].id);
    return true;
}

bool gump_check_response(const Gump *shown, const GumpResponse *response, GumpError *error)
{
    if (!gump_check_address(shown, "response", response->serial, response->id, error) ||
        !check_button(shown, response->button, error))
        return false;
    size_t count = response->switch_count + response->entry_count;
    if (!count)
        return true;

    Claims claims = {calloc(count, sizeof(Answer))};
    bool ok = claims.answers && queue_answers(&claims, response)
                  ? claim_all_but_radios(&claims, shown, response, error) &&
                        claim_radios(&claims, shown, error) &&
                        check_claimed(&claims, shown, response, error)
                  : gump_no_memory(error);
    free(claims.answers);
    gump_table_free(&claims.waiting);
    gump_table_free(&claims.groups);
    return ok;
}
