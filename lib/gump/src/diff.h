/* diff.h - what the parts of the diff share.
 *
 * An update cannot move an element. So a diff pairs each element of the new gump with one of the
 * old (pair.c), keeps the most valuable pairs that are in order, and gives up more of them until
 * all the rest can be removed and added (plan.c) within the profile (profile.c). diff.c writes
 * the commands.
 */
#pragma once
#include "wire.h"

/* What the diff knows of one element. */
typedef struct {
    uint32_t partner; /* its position in the other gump, or NONE if it is not kept */
    uint32_t parent;  /* the nearest element that would take it along if removed, or NONE */
    uint64_t worth;   /* old gump: roughly the bytes saved by keeping it */
    bool emptied;     /* old gump: its contents must all go */
    bool commanded;   /* old gump: a removal or a clear names it */
} Note;

typedef struct {
    const Gump *gump;
    Note *notes;
} Side;

typedef struct {
    Side old, new;
    bool orion;
    Table shared_ids;             /* orion: keys that a control's id would be mistaken for */
    uint32_t endgroups_go_before; /* no endgroup before this position in the old gump is kept */
} Diff;

/* The worth of an element that could not be added again, and of one that is hard to remove. */
#define IRREPLACEABLE (1ULL << 46)
#define AWKWARD (1ULL << 28)

static inline const Element *element_at(const Side *side, uint32_t position)
{
    return &side->gump->elements[position];
}

/* The position of the first element with this one's key. */
static inline uint32_t first_with_key(const Gump *gump, const Element *element)
{
    return gump_table_get(&gump->index, gump_element_key(gump, element));
}

static inline void unpair(Diff *diff, uint32_t old)
{
    uint32_t *partner = &diff->old.notes[old].partner;
    if (*partner != NONE)
        diff->new.notes[*partner].partner = NONE;
    *partner = NONE;
}

/* Where an add goes. */
typedef struct {
    GumpVerb verb;
    GumpKind kind;
    int64_t number;
} Anchor;

/* profile.c */
bool gump_find_shared_ids(Diff *diff);
bool gump_may_name(const Diff *diff, const Element *element);
bool gump_may_remove(const Diff *diff, uint32_t old);
bool gump_may_add(const Diff *diff, uint32_t new);
/* For elements that differ. */
bool gump_may_change(const Diff *diff, uint32_t old, uint32_t new);
/* The shortest select for the add at `new`, when `kept` is the next element that is kept. */
bool gump_find_anchor(const Diff *diff, uint32_t new, uint32_t kept, Anchor *anchor);
/* The bytes of "NAME N" and a NUL. */
size_t gump_target_size(const Element *element);

/* pair.c. Returns false when memory runs out. */
bool gump_pair(Diff *diff);

/* plan.c. Returns false if no update will do. */
bool gump_plan(Diff *diff);
/* The first kept element of the new gump from `position` on, or its count. */
uint32_t gump_next_kept(const Diff *diff, uint32_t position);
