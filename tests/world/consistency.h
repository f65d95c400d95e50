/* consistency.h - checks every index of a world against the fields that it is derived from. */
#pragma once
#include "test.h"
#include "world/census.h"
#include "world/index.h"
#include "world/timer.h"

static inline uint32_t check_held(const Entity *holder, const EntityList *list, bool of_characters)
{
    for (uint32_t i = 0; i < list->count; i++) {
        assert_ptr_equal(list->items[i]->place, holder);
        assert_int_equal(entity_kind(list->items[i]) == KIND_CHARACTER, of_characters);
        assert_true(!i || list->items[i - 1]->id < list->items[i]->id);
    }
    return list->count;
}

static inline uint32_t check_roll(const EntityList *roll, const Entity *template, bool of_players)
{
    for (uint32_t i = 0; i < roll->count; i++) {
        assert_int_equal(roll->items[i]->list_place, i);
        if (template) {
            assert_ptr_equal(roll->items[i]->template, template);
            assert_int_equal(entity_is_player(roll->items[i]), of_players);
        }
    }
    return roll->count;
}

static inline void check_timer_heap(const World *world)
{
    uint32_t owned = 0;
    for (uint32_t place = 1; place <= world->timers.count; place++) {
        const Pending *entry = &world->timers.items[place - 1];
        const Pending *parent = place > 1 ? &world->timers.items[place / 2 - 1] : entry;
        assert_int_equal(entry->timer->list_place, place);
        assert_int_equal(entry->due, timer_due(entry->timer));
        assert_true(parent->due < entry->due ||
                    (parent->due == entry->due && parent->id <= entry->id));
        owned += entity_field(entry->timer, FIELD_OWNER).type != VALUE_NIL;
    }
    assert_int_equal(world->owned_timers, owned);
}

/* Each list is checked for wrong entries. The counts then show that none is missing. */
static inline void assert_consistent(const World *world)
{
    int64_t unheld = 0, unlisted = 0, unclaimed = 0, due = 0;
    for (Kind kind = 0; kind < KIND_COUNT; kind++)
        unlisted -= check_roll(&world->rolls[kind], NULL, false);
    EACH (slot, world->entities) {
        const Entity *entity = slot->value;
        if (!slot->key)
            continue;
        assert_true(value_equal(entity_value(entity->place), entity_field(entity, FIELD_PLACE)));
        assert_true(
            value_equal(entity_value(entity->template), entity_field(entity, FIELD_TEMPLATE)));
        unheld += entity->place != NULL;
        unheld -= check_held(entity, entity_items(entity), false);
        unheld -= check_held(entity, entity_characters(entity), true);
        unlisted += entity_kind(entity) != KIND_TIMER;
        unclaimed += kind_is_defined(entity_kind(entity)) && entity->template;
        due += entity_field(entity, FIELD_DUE).type != VALUE_NIL;
        const Family *family = entity->contents ? entity->contents->family : NULL;
        if (!family)
            continue;
        unlisted -= check_roll(&family->instances, entity, false);
        unlisted -= check_roll(&family->players, entity, true);
        unclaimed -= family->heirs.count;
        EACH (heir, family->heirs)
            assert_ptr_equal((*heir)->template, entity);
    }
    assert_int_equal(unheld, 0);
    assert_int_equal(unlisted, 0);
    assert_int_equal(unclaimed, 0);
    assert_int_equal(due, world->timers.count);
    check_timer_heap(world);
}
