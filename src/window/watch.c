/* watch.c - which views read which entities, so that a change costs in line with its watchers.
 *
 * The relation is kept both ways: a view's `reads` is a sorted list of ids, and windows->watchers
 * gives the views of each id. A view is under an id in one exactly when the id is in the other, and
 * no id is kept without a view. A stale view that is not lazy is queued in windows->stale.
 */
#include "view.h"

#include <assert.h>

/* Stands for a list of the whole world, which scripts report as 0. No entity has it. */
enum { WHOLE_WORLD = 1 };

static void add_watcher(WindowView *view, EntityId id)
{
    Map *watchers = map_get(&view->windows->watchers, id);
    if (!watchers)
        map_put(&view->windows->watchers, id, watchers = NEW(Map));
    map_put(watchers, view->number, view);
}

static void remove_watcher(WindowView *view, EntityId id)
{
    Map *watchers = map_get(&view->windows->watchers, id);
    assert(watchers && map_get(watchers, view->number) == view);
    map_remove(watchers, view->number);
    if (!watchers->used) {
        map_free(watchers);
        free(map_remove(&view->windows->watchers, id));
    }
}

void watch_reads(WindowView *view, IdList *reads)
{
    EACH (id, *reads)
        *id = *id ? *id : WHOLE_WORLD;
    order_ids_uniquely(reads);
    IdList *old = &view->reads;
    for (uint32_t was = 0, is = 0; was < old->count || is < reads->count;) {
        if (is == reads->count || (was < old->count && old->items[was] < reads->items[is]))
            remove_watcher(view, old->items[was++]);
        else if (was == old->count || reads->items[is] < old->items[was])
            add_watcher(view, reads->items[is++]);
        else
            was++, is++;
    }
    old->count = 0;
    EACH (id, *reads)
        ARRAY_PUSH(*old) = *id;
}

static void mark_all(Windows *windows, const Map *views)
{
    EACH (slot, *views) {
        WindowView *view = slot->value;
        if (!slot->key || view->is_stale)
            continue;
        view->is_stale = true;
        if (!view->is_lazy)
            ARRAY_PUSH(windows->stale) = view->number;
    }
}

void watch_touch(Windows *windows, EntityId id)
{
    const Map *watchers = map_get(&windows->watchers, id ? id : WHOLE_WORLD);
    if (watchers)
        mark_all(windows, watchers);
}

/* A thousand changes to what a thousand views read must not take a million steps. */
static void touch_once(Windows *windows, Map *touched, EntityId id)
{
    enum { FEW = 16 };
    const Map *watchers = id ? map_get(&windows->watchers, id) : NULL;
    if (!watchers || map_get(touched, id))
        return;
    if (watchers->count > FEW)
        map_put(touched, id, windows);
    mark_all(windows, watchers);
}

/* Building in play changes what is inherited and where exits lead, which no read names. */
static bool changes_the_fabric(const Change *change)
{
    Kind kind = entity_kind(change->entity);
    int64_t field = as_integer(change->key);
    return field != FIELD_KEY && (kind_is_template(kind) || field == FIELD_EDITS);
}

void watch_scan(Windows *windows)
{
    const World *world = windows->game->world;
    Map touched = {0};
    bool is_all_stale = false;
    for (; windows->scanned < world->changes.count; windows->scanned++) {
        const Change *change = &world->changes.items[windows->scanned];
        int64_t field = as_integer(change->key);
        if (field == FIELD_PLACE &&
            change->new.type == VALUE_NIL &&entity_kind(change->entity) ==
                KIND_CHARACTER &&window_names(windows, change->entity).type != VALUE_NIL)
            ARRAY_PUSH(windows->departed) = change->entity->id;
        if (!windows->views.used)
            continue;
        touch_once(windows, &touched, change->entity->id);
        if (field == FIELD_PLACE || field == FIELD_REGION) {
            touch_once(windows, &touched, as_entity(change->old));
            touch_once(windows, &touched, as_entity(change->new));
        } else if (field == FIELD_PATHS) {
            EACH (end, *as_table(change->old))
                touch_once(windows, &touched, as_entity(end->value));
            EACH (end, *as_table(change->new))
                touch_once(windows, &touched, as_entity(end->value));
        } else if (field == FIELD_TEMPLATE) {
            touch_once(windows, &touched, WHOLE_WORLD);
        }
        is_all_stale |= changes_the_fabric(change);
    }
    if (is_all_stale)
        mark_all(windows, &windows->views);
    map_free(&touched);
}
