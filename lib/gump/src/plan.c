/* plan.c - gives up pairs until everything unpaired can be removed or added. */
#include "diff.h"

/* Each round only gives pairs up, and real gumps settle in two. This keeps the time linear. */
enum { MAX_ROUNDS = 16 };

/* What no command can remove must go with its parent: by a clear, or else by its removal. */
static bool pass_removals_up(Diff *diff)
{
    Note *notes = diff->old.notes;
    for (uint32_t old = diff->old.gump->count; old--;) {
        const Element *element = element_at(&diff->old, old);
        Note *note = &notes[old];
        if (note->emptied && !(kind_is(element->kind, CONTAINER) && gump_may_name(diff, element)))
            unpair(diff, old);
        if (note->partner == NONE && !gump_may_remove(diff, old)) {
            if (note->parent == NONE)
                return false;
            notes[note->parent].emptied = true;
        }
        /* The runs of a page share one fate, which the first records. */
        if (element->kind == GUMP_PAGE && element->repeated) {
            uint32_t first = first_with_key(diff->old.gump, element);
            notes[first].emptied |= note->emptied;
            if (note->partner == NONE)
                unpair(diff, first);
        }
    }
    return true;
}

static void pass_removals_down(Diff *diff)
{
    Note *notes = diff->old.notes;
    for (uint32_t old = 0; old < diff->old.gump->count; old++) {
        const Element *element = element_at(&diff->old, old);
        Note *note = &notes[old];
        uint32_t first = element->kind == GUMP_PAGE ? first_with_key(diff->old.gump, element) : old;
        const Note *parent = note->parent == NONE ? NULL : &notes[note->parent];
        bool swept = parent && (parent->emptied || parent->partner == NONE);
        if (swept || notes[first].partner == NONE)
            unpair(diff, old);
        note->emptied = notes[first].emptied;
        note->commanded = !swept && first == old && (note->emptied || note->partner == NONE);
    }
}

static bool settle_removals(Diff *diff)
{
    if (!pass_removals_up(diff))
        return false;
    pass_removals_down(diff);
    return true;
}

/* Clears a container where that, with adding back what it kept, is shorter than its removals. */
static bool prefer_clears(Diff *diff)
{
    bool any = false;
    const Side *side = &diff->old;
    for (uint32_t old = 0; old < side->gump->count; old++) {
        const Element *container = element_at(side, old);
        if (!kind_is(container->kind, CONTAINER) || container->repeated ||
            side->notes[old].partner == NONE || !gump_may_name(diff, container))
            continue;
        uint64_t removing = 0, keeping = 0;
        for (uint32_t i = old + 1;
             i < side->gump->count && kind_owns(container->kind, element_at(side, i)->kind); i++) {
            if (side->notes[i].commanded)
                removing += gump_target_size(element_at(side, i));
            if (side->notes[i].partner != NONE)
                keeping += side->notes[i].worth;
        }
        uint64_t clearing = gump_target_size(container) + strlen(" clear");
        if (keeping)
            clearing += keeping + gump_target_size(container) + strlen("select ");
        if (clearing < removing)
            any = side->notes[old].emptied = true;
    }
    return any;
}

uint32_t gump_next_kept(const Diff *diff, uint32_t position)
{
    while (position < diff->new.gump->count && diff->new.notes[position].partner == NONE)
        position++;
    return position;
}

typedef enum { SETTLED, UNSETTLED, IMPOSSIBLE } Progress;

/* Where no select reaches an add, what follows it is sent again, up to a place that one does. */
static Progress settle_adds(Diff *diff)
{
    Progress progress = SETTLED;
    for (uint32_t new = 0, kept = 0; new < diff->new.gump->count; new ++) {
        if (diff->new.notes[new].partner != NONE)
            continue;
        if (!gump_may_add(diff, new))
            return IMPOSSIBLE;
        if (kept > new && !diff->orion)
            continue; /* the cursor is already there */
        kept = gump_next_kept(diff, kept > new ? kept : new);
        for (Anchor anchor; !gump_find_anchor(diff, new, kept, &anchor);) {
            unpair(diff, diff->new.notes[kept].partner);
            kept = gump_next_kept(diff, kept);
            progress = UNSETTLED;
        }
    }
    return progress;
}

static bool settle(Diff *diff)
{
    Progress progress = UNSETTLED;
    for (int round = 0; progress == UNSETTLED && round < MAX_ROUNDS; round++)
        progress = settle_removals(diff) ? settle_adds(diff) : IMPOSSIBLE;
    return progress == SETTLED;
}

bool gump_plan(Diff *diff)
{
    if (!settle(diff))
        return false;
    return !prefer_clears(diff) || settle(diff);
}
