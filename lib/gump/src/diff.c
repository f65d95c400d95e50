#include "diff.h"

#include <stdlib.h>

static bool diff_coordinate(const Diff *diff, int32_t from, int32_t to, int32_t *field)
{
    if (from == to)
        return true;
    *field = to;
    return to >= 0 && to <= (diff->orion ? INT16_MAX : UINT16_MAX - 1);
}

static bool diff_header(const Diff *diff, GumpUpdate *update)
{
    const GumpHeader *from = &diff->old.gump->header, *to = &diff->new.gump->header;
    if (from->noclose != to->noclose)
        update->noclose = to->noclose;
    if (from->nomove != to->nomove)
        update->nomove = to->nomove;
    return from->serial == to->serial && from->id == to->id && from->nodispose == to->nodispose &&
           from->noresize == to->noresize && diff_coordinate(diff, from->x, to->x, &update->x) &&
           diff_coordinate(diff, from->y, to->y, &update->y);
}

static bool differs(const Diff *diff, uint32_t old, uint32_t new)
{
    return !gump_element_equal(diff->old.gump, element_at(&diff->old, old), diff->new.gump,
                               element_at(&diff->new, new));
}

static void write_change(const Diff *diff, uint32_t old, uint32_t new, GumpUpdate *update)
{
    GumpElement from, to;
    gump_get(diff->old.gump, old, &from);
    gump_get(diff->new.gump, new, &to);
    uint64_t changed = 0;
    for (const uint8_t *field = gump_types[to.kind].update; *field; field++)
        if (*field == F_TEXT ? strcmp(item_text(&from), item_text(&to)) != 0
                             : field_of(&from, *field) != field_of(&to, *field))
            changed |= BIT(*field);
    gump_write_item(update, &to, changed, item_text(&to));
}

/* Leaves out the last fields while they hold what an add assumes. */
static uint64_t without_defaults(const GumpElement *element, uint64_t given)
{
    const uint8_t *fields = gump_types[element->kind].update;
    for (size_t i = strlen((const char *)fields); i--;) {
        if (!(given & BIT(fields[i])))
            continue;
        if (fields[i] == F_TEXT ? *item_text(element)
                                : fields[i] == F_ID || field_of(element, fields[i]))
            break;
        given &= ~BIT(fields[i]);
    }
    return given;
}

static void write_add(const Diff *diff, uint32_t new, GumpUpdate *update)
{
    GumpElement element;
    gump_get(diff->new.gump, new, &element);
    uint64_t given = gump_fields_of_add(&element);
    const char *text = item_text(&element);
    gump_write_item(update, &element, diff->orion ? given : without_defaults(&element, given),
                    *text ? text : NULL);
}

/* Adds the elements from `first` up to `kept`. */
static void write_run(const Diff *diff, uint32_t first, uint32_t kept, GumpUpdate *update)
{
    for (uint32_t new = first; new < kept; new ++) {
        Anchor anchor;
        if (diff->orion || (new == first &&kept < diff->new.gump->count)) {
            gump_find_anchor(diff, new, kept, &anchor);
            gump_write_target(update, anchor.verb, anchor.kind, anchor.number);
        }
        write_add(diff, new, update);
    }
}

static void write_plan(const Diff *diff, GumpUpdate *update)
{
    /* From left to right, each removal finds the contents that the old gump gave it. */
    for (uint32_t old = 0; old < diff->old.gump->count; old++) {
        const Note *note = &diff->old.notes[old];
        const Element *element = element_at(&diff->old, old);
        if (note->commanded)
            gump_write_target(update, note->partner == NONE ? GUMP_REMOVE : GUMP_CLEAR,
                              element->kind, element_number(element));
        if (note->partner != NONE && differs(diff, old, note->partner))
            write_change(diff, old, note->partner, update);
    }
    /* The cursor starts at the end, so adds there go first and need no select. */
    uint32_t end = diff->new.gump->count;
    while (end && diff->new.notes[end - 1].partner == NONE)
        end--;
    write_run(diff, end, diff->new.gump->count, update);
    for (uint32_t new = 0, kept; new < end; new = kept + 1) {
        kept = gump_next_kept(diff, new);
        write_run(diff, new, kept, update);
    }
}

/* The usual case needs no plan: the same elements in the same order. */
static bool write_in_place(const Diff *diff, GumpUpdate *update)
{
    if (diff->old.gump->count != diff->new.gump->count)
        return false;
    for (uint32_t i = 0; i < diff->new.gump->count; i++) {
        if (!differs(diff, i, i))
            continue;
        if (!gump_may_change(diff, i, i)) {
            gump_buffer_free(&update->items.store);
            update->items.count = 0;
            return false;
        }
        write_change(diff, i, i, update);
    }
    return true;
}

static GumpDiff write_commands(Diff *diff, GumpUpdate *update)
{
    if (!gump_find_shared_ids(diff))
        return GUMP_DIFF_FAILED;
    if (write_in_place(diff, update))
        return GUMP_DIFF_UPDATE;
    diff->old.notes = malloc((diff->old.gump->count + diff->new.gump->count + 1) * sizeof(Note));
    if (!diff->old.notes)
        return GUMP_DIFF_FAILED;
    diff->new.notes = diff->old.notes + diff->old.gump->count;
    if (!gump_pair(diff))
        return GUMP_DIFF_FAILED;
    if (!gump_plan(diff))
        return GUMP_DIFF_RESEND;
    write_plan(diff, update);
    return GUMP_DIFF_UPDATE;
}

static bool changes_nothing(const GumpUpdate *update)
{
    return !update->removals.count && !update->items.count && update->x == GUMP_KEEP &&
           update->y == GUMP_KEEP && update->noclose == GUMP_KEEP && update->nomove == GUMP_KEEP;
}

GumpDiff gump_diff(const Gump *before, const Gump *after, GumpProfile profile, bool compress,
                   GumpBuffer *out, GumpError *error)
{
    Diff diff = {{before}, {after}, profile == GUMP_PROFILE_ORION};
    GumpUpdate update = gump_update(after->header.serial, after->header.id);
    GumpDiff result =
        diff_header(&diff, &update) ? write_commands(&diff, &update) : GUMP_DIFF_RESEND;
    if (result == GUMP_DIFF_FAILED || update.removals.store.failed || update.items.store.failed) {
        result = GUMP_DIFF_FAILED;
        gump_no_memory(error);
    } else if (result == GUMP_DIFF_UPDATE) {
        result = changes_nothing(&update) ? GUMP_DIFF_SAME
                                          : gump_write_update(&update, compress, out, error);
    }
    free(diff.old.notes);
    gump_table_free(&diff.shared_ids);
    gump_update_free(&update);
    return result;
}
