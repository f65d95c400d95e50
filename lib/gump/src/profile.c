/* profile.c - which commands a diff may send. */
#include "diff.h"

static uint64_t known_key(GumpKind kind, int64_t number)
{
    return gump_key(kind, span_of(""), number);
}

static bool note_shared_ids(Diff *diff, const Gump *gump)
{
    for (uint32_t i = 0; i < gump->count; i++) {
        const Element *element = &gump->elements[i];
        if (!kind_is(element->kind, SERIAL_ID))
            continue;
        int64_t id = element_field(element, F_ID);
        if (id == element->serial)
            continue;
        uint32_t *shared = gump_table_put(&diff->shared_ids, known_key(element->kind, id));
        if (!shared)
            return false;
        *shared = i;
    }
    return true;
}

bool gump_find_shared_ids(Diff *diff)
{
    return !diff->orion ||
           (note_shared_ids(diff, diff->old.gump) && note_shared_ids(diff, diff->new.gump));
}

static bool is_repeated(const Gump *gump, uint64_t key)
{
    uint32_t first = gump_table_get(&gump->index, key);
    return first != NONE && gump->elements[first].repeated;
}

bool gump_may_name(const Diff *diff, const Element *element)
{
    if (element->kind == GUMP_UNKNOWN || (!element->serial && !kind_is(element->kind, MARKER)))
        return false;
    if (!diff->orion)
        return true;
    uint64_t key = known_key(element->kind, element_number(element));
    if (element->kind == GUMP_PAGE)
        return element_number(element) && !is_repeated(diff->old.gump, key) &&
               !is_repeated(diff->new.gump, key);
    if (kind_is(element->kind, SERIAL_ID))
        return element_field(element, F_ID) == element->serial &&
               gump_table_get(&diff->shared_ids, key) == NONE;
    return kind_is(element->kind, ORION);
}

/* A lookup takes the first match. */
static bool lookup_finds(const Side *side, uint32_t position)
{
    const Element *element = element_at(side, position);
    return !element->repeated || first_with_key(side->gump, element) == position;
}

bool gump_may_remove(const Diff *diff, uint32_t old)
{
    const Element *element = element_at(&diff->old, old);
    return gump_may_name(diff, element) &&
           (element->kind == GUMP_PAGE || lookup_finds(&diff->old, old) ||
            (element->kind == GUMP_ENDGROUP && old < diff->endgroups_go_before));
}

/* Nobody knows whether Orion numbers these hues as layouts do. */
static bool has_unsafe_color(const Diff *diff, const Element *element)
{
    return diff->orion && (element->kind == GUMP_TEXT || element->kind == GUMP_CROPPEDTEXT) &&
           element_field(element, F_COLOR);
}

bool gump_may_add(const Diff *diff, uint32_t new)
{
    const Element *element = element_at(&diff->new, new);
    return gump_may_name(diff, element) && !has_unsafe_color(diff, element) &&
           (!element->repeated || element->kind == GUMP_ENDGROUP) &&
           (!element->tail.size || kind_is(element->kind, TAIL_TEXT));
}

bool gump_may_change(const Diff *diff, uint32_t old, uint32_t new)
{
    const Element *from = element_at(&diff->old, old), *to = element_at(&diff->new, new);
    return from->kind == to->kind && from->serial && from->serial == to->serial &&
           gump_may_name(diff, from) && gump_may_name(diff, to) &&
           (kind_is(to->kind, TAIL_TEXT) ||
            span_equal(stored(diff->old.gump, from->tail), stored(diff->new.gump, to->tail))) &&
           (!has_unsafe_color(diff, to) ||
            element_field(from, F_COLOR) == element_field(to, F_COLOR));
}

size_t gump_target_size(const Element *element)
{
    size_t size = strlen(gump_types[element->kind].name) + sizeof " 0";
    for (int64_t rest = element_number(element); rest /= 10;)
        size++;
    return size;
}

/* Adds run from left to right, so the client has the new gump up to `new`, and then `kept`. */
bool gump_find_anchor(const Diff *diff, uint32_t new, uint32_t kept, Anchor *anchor)
{
    const Side *side = &diff->new;
    *anchor = (Anchor){GUMP_SELECT, GUMP_ROOT};
    if (kept == side->gump->count)
        return true;
    if (diff->orion && element_at(side, new)->kind == GUMP_PAGE)
        return false;
    anchor->verb = GUMP_SELECT_FRONT;
    if (new == 0)
        return true;

    size_t best = SIZE_MAX;
    for (uint32_t at = new - 1; at != NONE; at = side->notes[at].parent) {
        const Element *element = element_at(side, at);
        if (!gump_may_name(diff, element) || !lookup_finds(side, at))
            continue;
        bool after = !kind_owns(element->kind, element_at(side, kept)->kind) &&
                     !(diff->orion && element->kind == GUMP_PAGE);
        bool front = at == new - 1 && kind_is(element->kind, CONTAINER);
        size_t size = gump_target_size(element) + (after ? 0 : strlen(" front"));
        if ((after || front) && size < best) {
            best = size;
            *anchor = (Anchor){after ? GUMP_SELECT : GUMP_SELECT_FRONT, element->kind,
                               element_number(element)};
        }
    }
    return best != SIZE_MAX;
}
