/* pair.c - decides which elements of the old gump stay, and as which elements of the new. */
#include "diff.h"

#include <stdlib.h>

static void find_parents(Side *side)
{
    for (uint32_t i = 0; i < side->gump->count; i++) {
        uint32_t parent = i ? i - 1 : NONE;
        while (parent != NONE &&
               (element_at(side, parent)->kind == GUMP_GROUP ||
                !kind_owns(element_at(side, parent)->kind, element_at(side, i)->kind)))
            parent = side->notes[parent].parent;
        side->notes[i] = (Note){.partner = NONE, .parent = parent};
    }
}

static uint32_t count_unnamed(const Gump *gump)
{
    uint32_t count = 0;
    for (uint32_t i = 0; i < gump->count; i++)
        count += !gump->elements[i].serial && !kind_is(gump->elements[i].kind, MARKER);
    return count;
}

static uint64_t hash_span(uint64_t seed, Span span)
{
    return gump_hash(seed, span.at, span_size(span));
}

/* Elements with the same signature pair up in order. An unmarked element is known by what it
 * holds and, `by_parent`, by where it is. */
static void sign(const Side *side, bool by_parent, uint64_t *signatures)
{
    for (uint32_t i = 0; i < side->gump->count; i++) {
        const Element *element = element_at(side, i);
        uint32_t parent = side->notes[i].parent;
        uint64_t signature = gump_element_key(side->gump, element);
        if (!signature) {
            signature = element->kind + (by_parent && parent != NONE ? signatures[parent] << 8 : 0);
            signature = gump_hash(signature, element->fields, sizeof element->fields);
            signature = hash_span(signature, stored(side->gump, element->text));
            signature = hash_span(signature, stored(side->gump, element->tail));
        }
        signatures[i] = signature;
    }
}

static bool pair_if_possible(Diff *diff, uint32_t old, uint32_t new)
{
    if (gump_element_equal(diff->old.gump, element_at(&diff->old, old), diff->new.gump,
                           element_at(&diff->new, new)) ||
        gump_may_change(diff, old, new)) {
        diff->old.notes[old].partner = new;
        diff->new.notes[new].partner = old;
    }
    return diff->old.notes[old].partner == new;
}

static bool pair_by_signature(Diff *diff)
{
    uint32_t old_count = diff->old.gump->count, new_count = diff->new.gump->count;
    uint64_t *signatures = calloc(old_count + new_count + 1, sizeof *signatures);
    uint32_t *next = calloc(old_count + 1, sizeof *next); /* with the same signature */
    Table waiting = {0};
    bool ok = signatures && next;
    if (ok) {
        /* Unmarked elements cannot be added, so with equal counts all of them must stay. */
        bool by_parent = count_unnamed(diff->old.gump) != count_unnamed(diff->new.gump);
        sign(&diff->old, by_parent, signatures);
        sign(&diff->new, by_parent, signatures + old_count);
    }
    for (uint32_t old = old_count; ok && old--;) {
        if (element_at(&diff->old, old)->serial)
            continue; /* the gump's own index finds it */
        uint32_t *first = gump_table_put(&waiting, signatures[old]);
        ok = first != NULL;
        if (ok) {
            next[old] = *first;
            *first = old;
        }
    }
    for (uint32_t new = 0; ok &&new < new_count; new ++) {
        uint64_t signature = signatures[old_count + new];
        bool marked = element_at(&diff->new, new)->serial;
        uint32_t old = gump_table_get(marked ? &diff->old.gump->index : &waiting, signature);
        if (old == NONE || element_at(&diff->new, new)->kind == GUMP_ENDGROUP)
            continue;
        if (!marked)
            *gump_table_put(&waiting, signature) = next[old];
        pair_if_possible(diff, old, new);
    }
    free(signatures);
    free(next);
    gump_table_free(&waiting);
    return ok;
}

/* About what an add would cost beyond changing the element where it is. */
static uint64_t cost_of_adding(const Diff *diff, uint32_t old, uint32_t new)
{
    const Element *from = element_at(&diff->old, old), *to = element_at(&diff->new, new);
    uint64_t cost = gump_target_size(to) * (diff->orion ? 2 : 1);
    for (const uint8_t *field = gump_types[to->kind].update; *field; field++)
        cost += 3;
    if (span_equal(stored(diff->old.gump, from->text), stored(diff->new.gump, to->text)))
        cost += 2 * (uint64_t)to->text.size;
    return cost + 2 * (uint64_t)to->tail.size;
}

static void appraise(Diff *diff)
{
    for (uint32_t old = diff->old.gump->count; old--;) {
        Note *note = &diff->old.notes[old];
        if (note->partner == NONE)
            continue;
        note->worth |= cost_of_adding(diff, old, note->partner);
        if (!gump_may_add(diff, note->partner))
            note->worth |= IRREPLACEABLE;
        if (!gump_may_remove(diff, old))
            note->worth |= AWKWARD;
        if (note->parent != NONE)
            diff->old.notes[note->parent].worth |= note->worth & IRREPLACEABLE;
    }
}

static bool pairs_are_in_order(const Diff *diff)
{
    uint32_t least = 0;
    for (uint32_t new = 0; new < diff->new.gump->count; new ++) {
        uint32_t old = diff->new.notes[new].partner;
        if (old != NONE && old < least)
            return false;
        least = old == NONE ? least : old;
    }
    return true;
}

/* A run of pairs that is in order in both gumps. */
typedef struct {
    uint64_t worth;
    uint32_t last; /* its position in the old gump, plus one; 0 for the empty run */
} Chain;

/* `tree` is a Fenwick tree of the best chain that ends in each range of the old gump. */
static Chain best_before(const Chain *tree, uint32_t old)
{
    Chain best = {0};
    for (; old; old &= old - 1)
        if (tree[old].worth > best.worth)
            best = tree[old];
    return best;
}

/* The heaviest increasing subsequence, in O(n log n). */
static bool keep_best_chain(Diff *diff)
{
    uint32_t count = diff->old.gump->count;
    Chain *tree = calloc(count + 1, sizeof *tree);
    uint32_t *previous = calloc(count + 1, sizeof *previous);
    bool ok = tree && previous;
    for (uint32_t new = 0; ok &&new < diff->new.gump->count; new ++) {
        uint32_t old = diff->new.notes[new].partner;
        if (old == NONE)
            continue;
        Chain chain = best_before(tree, old);
        previous[old] = chain.last;
        chain.worth += diff->old.notes[old].worth + gump_target_size(element_at(&diff->old, old));
        chain.last = old + 1;
        for (uint32_t at = old + 1; at <= count; at += at & -at)
            if (chain.worth > tree[at].worth)
                tree[at] = chain;
    }
    for (uint32_t old = count, last = ok ? best_before(tree, count).last : 0; ok && old--;) {
        if (old + 1 == last)
            last = previous[old];
        else
            unpair(diff, old);
    }
    free(tree);
    free(previous);
    return ok;
}

/* Endgroups are all alike, so they pair last, in the gaps between the other pairs. */
static void pair_endgroups(Diff *diff)
{
    const Note *notes = diff->old.notes;
    for (uint32_t new = 0, old = 0; new < diff->new.gump->count; new ++) {
        if (element_at(&diff->new, new)->kind == GUMP_ENDGROUP)
            for (; old < diff->old.gump->count && notes[old].partner == NONE; old++)
                if (element_at(&diff->old, old)->kind == GUMP_ENDGROUP &&
                    pair_if_possible(diff, old, new))
                    break;
        if (diff->new.notes[new].partner != NONE)
            old = diff->new.notes[new].partner + 1;
    }
}

static bool goes_with_parent(const Diff *diff, uint32_t old)
{
    const Note *notes = diff->old.notes;
    while ((old = notes[old].parent) != NONE)
        if (notes[old].partner == NONE)
            return true;
    return false;
}

/* A removal takes the first endgroup, so to reach a later one, those before it go too. */
static void release_endgroups(Diff *diff)
{
    for (uint32_t old = diff->old.gump->count; old--;) {
        if (element_at(&diff->old, old)->kind != GUMP_ENDGROUP)
            continue;
        if (diff->endgroups_go_before)
            unpair(diff, old);
        else if (diff->old.notes[old].partner == NONE && !goes_with_parent(diff, old))
            diff->endgroups_go_before = old + 1;
    }
}

bool gump_pair(Diff *diff)
{
    find_parents(&diff->old);
    find_parents(&diff->new);
    if (!pair_by_signature(diff))
        return false;
    appraise(diff);
    if (!pairs_are_in_order(diff) && !keep_best_chain(diff))
        return false;
    pair_endgroups(diff);
    release_endgroups(diff);
    return true;
}
