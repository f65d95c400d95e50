#include "saved.h"

#include "base/text.h"
#include "content/edits.h"
#include "world/census.h"

static Value saved_value(const Entity *entity, Field field)
{
    return table_at(table_at(table_at(entity->own, FIELD_SAVED), field), EDIT_VALUE);
}

/* Whether the files, or later building, leave nothing to miss. */
static bool is_settled(const Draft *draft, const Entity *entity, const Pair *saved)
{
    Value definition = draft_definition(draft, entity->id);
    bool is_adopted = definition.type != VALUE_NIL && !is_true(table_at(definition, FIELD_BUILT));
    int64_t field = as_integer(saved->key);
    return (is_adopted && (field == FIELD_BUILT || field == FIELD_REGION)) ||
           edit_find(entity->own, saved->key).type != VALUE_NIL ||
           value_equal(table_at(saved->value, EDIT_VALUE), table_find(definition, saved->key));
}

/* Whether all that it refers to exists, or would once what is lost is put back. */
static bool can_exist(const Draft *draft, const World *world, Value value)
{
    EACH (pair, *as_table(value))
        if (!can_exist(draft, world, pair->value))
            return false;
    if (value.type != VALUE_ENTITY || !kind_is_defined(id_kind(value.entity)))
        return true;
    const Entity *entity = world_find(world, value.entity);
    Value making = entity ? edit_find(entity->own, value_integer(FIELD_BUILT)) : NIL;
    if (making.type != VALUE_NIL)
        return is_true(table_at(making, EDIT_VALUE));
    if (draft_definition(draft, value.entity).type != VALUE_NIL)
        return true;
    if (!entity || !is_true(saved_value(entity, FIELD_BUILT)))
        return false;
    Kind kind = entity_kind(entity);
    return (kind != KIND_ROOM && kind != KIND_PORTAL) ||
           (can_exist(draft, world, saved_value(entity, FIELD_REGION)) &&
            can_exist(draft, world, saved_value(entity, FIELD_PATHS)));
}

Value saved_lost(const Draft *draft, const World *world, const Entity *entity)
{
    Value lost = NIL;
    EACH (saved, *as_table(table_at(entity->own, FIELD_SAVED)))
        if (!is_settled(draft, entity, saved) && can_exist(draft, world, entity_value(entity)) &&
            can_exist(draft, world, saved->value))
            table_put(&lost, saved->key, value_retain(saved->value));
    return lost;
}

void saved_list_losers(const Draft *draft, const World *world, EntityList *losers)
{
    EntityList irregular = {0};
    census_irregular(world, &irregular);
    EACH (entity, irregular) {
        Value lost = saved_lost(draft, world, *entity);
        if (lost.type != VALUE_NIL)
            ARRAY_PUSH(*losers) = *entity;
        value_release(lost);
    }
    ARRAY_FREE(irregular);
    order_by_key(losers->items, losers->count);
}

/* What the built files say, under what they no longer say if that is to be kept. */
static void update(const Draft *draft, World *world, Entity *entity, bool keeps_lost)
{
    Value copy = NIL;
    EACH (built, *as_table(table_at(entity_definition_in_hand(entity), FIELD_EDITS))) {
        Value edit = table_new();
        table_put(&edit, value_integer(EDIT_VALUE),
                  value_retain(table_find(entity_definition(entity), built->key)));
        table_put(&copy, built->key, edit);
    }
    EACH (saved, *as_table(keeps_lost ? table_at(entity->own, FIELD_SAVED) : NIL))
        if (!is_settled(draft, entity, saved) && (table_find(copy, saved->key).type == VALUE_NIL ||
                                                  can_exist(draft, world, saved->value)))
            table_put(&copy, saved->key, value_retain(saved->value));
    world_write(world, entity, value_integer(FIELD_SAVED), copy);
}

static void update_all(const Draft *draft, World *world, bool keeps_lost)
{
    EntityList irregular = {0};
    census_irregular(world, &irregular);
    EACH (entity, irregular)
        if (is_true(table_at((*entity)->own, FIELD_SAVED)) ||
            is_true(table_at(entity_definition_in_hand(*entity), FIELD_EDITS)))
            update(draft, world, *entity, keeps_lost);
    ARRAY_FREE(irregular);
}

void saved_update(const Draft *draft, World *world)
{
    update_all(draft, world, true);
}

void saved_forget(const Draft *draft, World *world)
{
    update_all(draft, world, false);
}

void saved_report(const Draft *draft, const World *world, Diagnostics *diags)
{
    EntityList losers = {0};
    saved_list_losers(draft, world, &losers);
    if (losers.count)
        diag_warning(diags, (Where){"*" BUILT_SUFFIX ".yaml"},
                     "a file was removed or replaced, and with it what was built on %s \"%s\"%s%s%s"
                     ". The state has a copy: in the game, \"recoverbuilt\" lists it, "
                     "\"recoverbuilt all\" puts it back, and \"recoverbuilt none\" gives it up",
                     kind_name(entity_kind(losers.items[0])), entity_key(losers.items[0]),
                     losers.count > 1 ? " and " : "",
                     losers.count > 1 ? DECIMAL(losers.count - 1) : "",
                     losers.count > 1 ? " more" : "");
    ARRAY_FREE(losers);
}
