/* rename.c - moves state from a key that is gone to the one that claims it with `was`.
 *
 * An id is the hash of a key, so a renamed room is a new entity: the heir. We map each old id to
 * its heir, and then work in three steps. Named timers move first, since they are found by the
 * owner's old id. Then every stored reference is redirected, which also moves what a room holds.
 * Last, the old entity's own fields go to the heir.
 *
 * What must stay true: afterwards no stored value refers to a claimed id, and the old entity has no
 * state, so a second load changes nothing. Every step goes through world_write, so the journal has
 * the whole rename or none of it.
 */
#include "draft.h"

#include "content/spawns.h"

#include <assert.h>

static const Definition *claimant(const Draft *draft, Kind kind, const char *key)
{
    const Claim *claim = map_get(&draft->claims, id_from_key(kind, key));
    return claim ? draft_find(draft, claim->heir) : NULL;
}

/* A renamed region brings its rooms and portals along, and a renamed room its plain exits. So this
 * finds what became of the key's owner, and looks under that. */
const Definition *rename_successor(const Draft *draft, Kind kind, const char *key)
{
    const Definition *found = draft_find(draft, id_from_key(kind, key));
    if (found || (found = claimant(draft, kind, key)))
        return found;
    const char *region_end = strchr(key, '/');
    if (!region_end || (kind != KIND_ROOM && kind != KIND_PORTAL))
        return NULL;
    const char *room_end = kind == KIND_PORTAL ? strchr(region_end + 1, '/') : NULL;
    const char *rest = room_end ? room_end : region_end;

    char *owner_key = memory_printf("%.*s", (int)(rest - key), key);
    const Definition *owner =
        rename_successor(draft, room_end ? KIND_ROOM : KIND_REGION, owner_key);
    free(owner_key);
    if (!owner)
        return NULL;
    char *moved = memory_printf("%s%s", definition_key(owner), rest);
    if (!(found = draft_find(draft, id_from_key(kind, moved))))
        found = claimant(draft, kind, moved);
    free(moved);
    return found;
}

/* The value with its references changed, or nil if it has none to change. */
static Value redirected(const Map *heirs, Value value)
{
    if (value.type == VALUE_ENTITY)
        return entity_value(map_get(heirs, value.entity));
    Value copy = NIL;
    EACH (pair, *as_table(value)) {
        Value inner = redirected(heirs, pair->value);
        if (inner.type == VALUE_NIL)
            continue;
        if (copy.type == VALUE_NIL)
            copy = value_retain(value);
        table_put(&copy, pair->key, inner);
    }
    return copy;
}

static void redirect_references(World *world, const Map *heirs)
{
    ARRAY(Change) edits = {0};
    EACH (slot, world->entities) {
        Entity *entity = slot->value;
        EACH (pair, *as_table(entity ? entity->own : NIL)) {
            Value value = redirected(heirs, pair->value);
            if (value.type != VALUE_NIL)
                ARRAY_PUSH(edits) = (Change){entity, pair->key, .new = value};
        }
    }
    EACH (edit, edits)
        world_write(world, edit->entity, edit->key, edit->new);
    ARRAY_FREE(edits);
}

/* A spawn that has fired under either key has fired. */
static Value merged_spawned(Value old, Value newer)
{
    Value merged = value_retain(newer);
    EACH (record, *as_table(old))
        if (!spawns_include(newer, record->value))
            table_push(&merged, value_retain(record->value));
    return merged;
}

static Value merged_edits(Value old, Value newer)
{
    Value merged = value_retain(old);
    EACH (edit, *as_table(newer))
        table_put(&merged, edit->key, value_retain(edit->value));
    return merged;
}

/* Where both have a field, the heir's is the later one, and stays. */
static void move_fields(World *world, Entity *old, Entity *heir)
{
    Value fields = value_retain(old->own), later = value_retain(heir->own);
    EACH (pair, *as_table(fields)) {
        Value newer = table_find(heir->own, pair->key);
        if (as_integer(pair->key) == FIELD_SPAWNED)
            world_write(world, heir, pair->key, merged_spawned(pair->value, newer));
        else if (as_integer(pair->key) == FIELD_EDITS)
            world_write(world, heir, pair->key, merged_edits(pair->value, newer));
        else if (as_integer(pair->key) != FIELD_KEY && newer.type == VALUE_NIL &&
                 edit_find(later, pair->key).type == VALUE_NIL)
            world_write(world, heir, pair->key, value_retain(pair->value));
        world_write(world, old, pair->key, NIL);
    }
    value_release(fields);
    value_release(later);
    assert(old->own.type == VALUE_NIL);
}

/* A named timer's id is made from its owner's, so it has to become another entity. */
static void move_timers(World *world, const Map *heirs)
{
    EntityList timers = {0};
    EACH (pending, world->timers)
        if (entity_key(pending->timer) &&
            map_get(heirs, as_entity(entity_field(pending->timer, FIELD_OWNER))))
            ARRAY_PUSH(timers) = pending->timer;
    EACH (timer, timers) {
        const Entity *owner = map_get(heirs, as_entity(entity_field(*timer, FIELD_OWNER)));
        Entity *moved =
            world_obtain(world, id_from_owner(KIND_TIMER, owner->id, entity_key(*timer)));
        if (!entity_exists(moved))
            EACH (pair, *as_table((*timer)->own))
                world_write(world, moved, pair->key, value_retain(pair->value));
        entity_destroy(world, *timer);
    }
    ARRAY_FREE(timers);
}

void rename_claimed(Draft *draft, World *world, const EntityList *undefined)
{
    if (!draft->claims.used)
        return;
    Map heirs = {0};
    EACH (old, *undefined) {
        const Definition *heir = rename_successor(draft, entity_kind(*old), entity_key(*old));
        if (!heir)
            continue;
        map_put(&heirs, (*old)->id, world_find(world, heir->id));
        ARRAY_PUSH(draft->renamed) = heir->id;
    }
    if (heirs.used) {
        move_timers(world, &heirs);
        redirect_references(world, &heirs);
    }
    EACH (old, *undefined) {
        Entity *heir = map_get(&heirs, (*old)->id);
        if (heir)
            move_fields(world, *old, heir);
    }
    map_free(&heirs);
}
