#include "base/random.h"
#include "consistency.h"
#include "test.h"
#include "world/timer.h"

#include <inttypes.h>

static int setup(void **state)
{
    *state = world_new();
    return 0;
}

static int teardown(void **state)
{
    world_free(*state);
    return 0;
}

/* As the files would, with one field or attribute besides its key. Takes over `field`. */
static Entity *define_with(World *world, Kind kind, const char *key, Value field, Value value)
{
    Pair pairs[] = {{value_integer(FIELD_KEY), value_text(key)}, {field, value}};
    world_define(world, id_from_key(kind, key), table_from_pairs(pairs, COUNT(pairs)));
    return world_find_key(world, kind, key);
}

static Entity *define(World *world, Kind kind, const char *key)
{
    return define_with(world, kind, key, value_integer(FIELD_NAME), NIL);
}

static Entity *define_hp(World *world, const char *key, int hp)
{
    return define_with(world, KIND_ITEM_TEMPLATE, key, value_text("hp"), value_integer(hp));
}

static Entity *put(World *world, Entity *entity, const Entity *place)
{
    entity_set_field(world, entity, FIELD_PLACE, entity_value(place));
    return entity;
}

TEST(an_edit_reaches_instances_except_where_play_changed_them)
{
    World *world = *state;
    Entity *base = define_hp(world, "base", 10);
    Entity *sword = define_with(world, KIND_ITEM_TEMPLATE, "sword", value_integer(FIELD_TEMPLATE),
                                entity_value(base));
    Entity *plain = entity_instantiate(world, sword), *worn = entity_instantiate(world, sword);
    Entity *bare = entity_instantiate(world, sword);
    entity_set(world, worn, "hp", value_integer(3));
    entity_set(world, bare, "hp", NIL);
    define_hp(world, "base", 20);
    assert_int_equal(as_integer(entity_get(plain, "hp")), 20);
    assert_int_equal(as_integer(entity_get(worn, "hp")), 3);
    assert_int_equal(entity_get(bare, "hp").type, VALUE_NIL);
    assert_null(entity_key(plain));

    Value all = entity_attributes(plain), none = entity_attributes(bare);
    assert_int_equal(as_integer(table_get(all, "hp")), 20);
    assert_int_equal(as_table(none)->count, 0);
    value_release(all);
    value_release(none);

    entity_set(world, worn, "hp", value_integer(20));
    assert_true(value_equal(worn->own, plain->own));
}

TEST(a_circle_of_templates_ends)
{
    World *world = *state;
    Entity *a = define(world, KIND_ITEM_TEMPLATE, "a"), *b = define(world, KIND_ITEM_TEMPLATE, "b");
    entity_set_field(world, a, FIELD_TEMPLATE, entity_value(b));
    entity_set_field(world, b, FIELD_TEMPLATE, entity_value(a));
    assert_int_equal(entity_get(entity_instantiate(world, a), "hp").type, VALUE_NIL);
}

TEST(what_the_files_drop_lies_dormant_until_they_bring_it_back)
{
    World *world = *state;
    Entity *cellar = define(world, KIND_ROOM, "town/cellar"), *lamp = define_hp(world, "lamp", 1);
    Entity *item = put(world, entity_instantiate(world, lamp), cellar);
    Entity *ada = entity_instantiate(world, define(world, KIND_CHARACTER_TEMPLATE, "walker"));
    entity_set_field(world, put(world, ada, cellar), FIELD_ACCOUNT,
                     entity_value(entity_keyed(world, KIND_ACCOUNT, "ada")));
    Entity *held = put(world, entity_instantiate(world, lamp), ada);

    world_define(world, cellar->id, NIL);
    world_settle(world);
    assert_true(entity_is_dormant(item));
    assert_false(entity_is_dormant(ada) || entity_is_dormant(held));
    assert_string_equal(entity_key(entity_room(item)), "town/cellar");
    define(world, KIND_ROOM, "town/cellar");
    assert_false(entity_is_dormant(item));

    world_define(world, lamp->id, NIL);
    assert_true(entity_is_dormant(held));
    assert_string_equal(entity_name(held), "lamp");
}

TEST(destroying_takes_the_contents_and_no_id_is_used_again)
{
    World *world = *state;
    Entity *template = define_hp(world, "bag", 1), *bag = entity_instantiate(world, template);
    EntityId outer = bag->id, inner = put(world, entity_instantiate(world, template), bag)->id;
    entity_destroy(world, bag);
    assert_false(entity_exists(bag));
    world_settle(world);
    assert_true(!world_find(world, outer) && !world_find(world, inner));
    assert_int_equal(world->entities.used, 1);

    EntityId undone = entity_instantiate(world, template)->id;
    world_rollback(world, 0);
    assert_true(entity_instantiate(world, template)->id > undone && undone > inner);
}

TEST(exits_follow_portals_in_compass_order)
{
    World *world = *state;
    Entity *hall = define(world, KIND_ROOM, "a/hall"), *loft = define(world, KIND_ROOM, "a/loft");
    static const char *const directions[] = {"ladder", "up", "north"};
    for (size_t i = 0; i < COUNT(directions); i++) {
        Value paths = NIL;
        table_push(&paths, entity_value(hall));
        table_push(&paths, value_text(directions[i]));
        table_push(&paths, entity_value(loft));
        define_with(world, KIND_PORTAL, directions[i], value_integer(FIELD_PATHS), paths);
    }
    assert_int_equal(room_exits(world, hall)->count, 3);
    for (size_t i = 0; i < COUNT(directions); i++)
        assert_string_equal(room_exits(world, hall)->items[i].direction, directions[2 - i]);
    assert_int_equal(room_exits(world, loft)->count, 0);
    world_define(world, loft->id, NIL);
    assert_int_equal(room_exits(world, hall)->count, 0);
}

TEST(timers_come_in_order_of_time_and_then_of_age)
{
    World *world = *state;
    Random random = {5};
    int pending = 0;
    for (int i = 0; i < 1000; i++, pending++) {
        timer_start(world, (Schedule){(int64_t)random_below(&random, 50)}, table_new());
        if (i % 3 == 2 && pending--)
            entity_destroy(world,
                           world->timers.items[random_below(&random, world->timers.count)].timer);
    }
    for (Entity *timer, *next; (timer = timer_next(world)); pending--) {
        int64_t due = timer_due(timer);
        entity_destroy(world, timer);
        if ((next = timer_next(world)))
            assert_true(due < timer_due(next) || (due == timer_due(next) && timer->id < next->id));
    }
    assert_int_equal(pending, 0);
}

TEST(a_named_timer_replaces_its_namesake_and_follows_its_owner)
{
    World *world = *state;
    Entity *template = define_hp(world, "torch", 1), *torch = entity_instantiate(world, template);
    timer_start(world, (Schedule){10, 10, "burn", torch}, table_new());
    Entity *timer = timer_start(world, (Schedule){99, 0, "burn", torch}, table_new());
    assert_int_equal(world->timers.count, 1);
    assert_int_equal(timer_due(timer_find(world, torch, "burn")), 99);
    assert_int_equal(entity_field(timer, FIELD_EVERY).type, VALUE_NIL);
    assert_null(timer_find(world, NULL, "burn"));

    assert_int_equal(timer_state(world, timer), TIMER_READY);
    world_define(world, template->id, NIL);
    assert_int_equal(timer_state(world, timer), TIMER_ASLEEP);
    entity_destroy(world, torch);
    assert_int_equal(timer_state(world, timer), TIMER_ORPHANED);
}

/* All that can be seen of the world, its indexes too. The caller frees it. */
static char *picture(const World *world)
{
    EntityList all = {0};
    for (Kind kind = KIND_ACCOUNT; kind < KIND_COUNT; kind++)
        world_list(world, kind, &all);
    Buffer out = {0};
    EACH (entity, all) {
        buffer_printf(&out, "\n%" PRIu64 " ", (*entity)->id);
        value_print(&out, (*entity)->own);
        value_print(&out, entity_value((*entity)->place));
        value_print(&out, entity_value((*entity)->template));
        EACH (item, *entity_items(*entity))
            value_print(&out, entity_value(*item));
    }
    value_print(&out, entity_value(timer_next(world)));
    buffer_printf(&out, " of %u", world->timers.count);
    ARRAY_FREE(all);
    return buffer_take(&out);
}

static void change_something(World *world, Random *random)
{
    Entity *items[2], *room = world_find_key(world, KIND_ROOM, "a/hall");
    for (int i = 0; i < 2; i++)
        items[i] =
            world_find(world, id_make(KIND_ITEM, world->last_serial - random_below(random, 9)));
    int64_t number = (int64_t)random_below(random, 4);
    switch (items[0] ? random_below(random, 6) : 0) {
    case 0:
        put(world, entity_instantiate(world, world_find_key(world, KIND_ITEM_TEMPLATE, "bag")),
            room);
        break;
    case 1:
        entity_destroy(world, number || !timer_next(world) ? items[0] : timer_next(world));
        break;
    case 2:
        if (!entity_is_within(items[1], items[0]))
            put(world, items[0], items[1]);
        break;
    case 3:
        timer_start(world, (Schedule){number, .name = "tick", .owner = items[1]}, table_new());
        break;
    default:
        entity_set(world, items[1] ? items[0] : room, "hp", number ? value_integer(number) : NIL);
    }
}

static void run_task(World *world, Random *random, int depth)
{
    char *before = random_below(random, 2) ? picture(world) : NULL;
    Savepoint savepoint = world_savepoint(world);
    for (uint64_t steps = random_below(random, 8); steps; steps--) {
        if (depth < 3 && !random_below(random, 5))
            run_task(world, random, depth + 1);
        else
            change_something(world, random);
        assert_consistent(world);
    }
    if (!before)
        return;
    world_rollback(world, savepoint);
    char *after = picture(world);
    assert_string_equal(after, before);
    free(after);
    free(before);
}

TEST(a_rollback_at_any_depth_leaves_the_world_as_it_was)
{
    World *world = *state;
    Random random = {11};
    define(world, KIND_ROOM, "a/hall");
    define_hp(world, "bag", 1);
    for (int turn = 0; turn < 250; turn++) {
        run_task(world, &random, 0);
        world_settle(world);
        assert_consistent(world);
    }
}

static double add_up(const Entity *holder)
{
    double sum = 0;
    EACH (item, *entity_items(holder))
        sum +=
            (double)(as_integer(entity_get(*item, "hp")) * entity_quantity(*item)) + add_up(*item);
    return sum;
}

TEST(the_total_of_a_heap_follows_every_change_and_rollback)
{
    World *world = *state;
    Random random = {7};
    Entity *kinds[] = {define_hp(world, "light", 1), define_hp(world, "heavy", 30)};
    Entity *room = define(world, KIND_ROOM, "shore");
    Entity *porter = put(world, world_create(world, KIND_CHARACTER), room);
    Entity *sack = put(world, entity_instantiate(world, kinds[0]), room);
    Entity *holders[] = {room, porter, sack}, *items[360];
    for (size_t i = 0; i < COUNT(items); i++)
        items[i] = put(world, entity_instantiate(world, kinds[i % 2]), holders[i % 3]);

    for (int step = 0; step < 2000; step++) {
        Savepoint before = world_savepoint(world);
        Entity *item = items[random_below(&random, COUNT(items))];
        Value number = value_integer(1 + (int64_t)random_below(&random, 9));
        uint64_t choice = random_below(&random, 20);
        if (choice == 0)
            entity_set(world, item, "hp", number);
        else if (choice == 1)
            entity_set(world, kinds[0], "hp", number);
        else if (choice == 2)
            entity_set_field(world, item, FIELD_QUANTITY, number);
        else if (choice == 3)
            entity_set_field(world, item, FIELD_TEMPLATE, entity_value(kinds[step % 2]));
        else if (choice == 4)
            put(world, sack, holders[step % 2]);
        else if (choice == 5)
            entity_destroy(world, sack);
        else
            put(world, item, holders[step % 3]);
        for (size_t i = 0; i < COUNT(holders); i++)
            assert_true(entity_total(world, holders[i], "hp") == add_up(holders[i]));
        if (choice == 5 || step % 7 == 0)
            world_rollback(world, before);
        if (step % 100 == 0) {
            define_hp(world, "heavy", step);
            assert_consistent(world);
        }
    }
    assert_true(entity_total(world, room, "weight") == 0);
}

static void write_layout(World *world, Entity *const *rooms, Entity *const *regions, Buffer *out)
{
    for (int i = 0; i < 6; i++)
        EACH (exit, *room_exits(world, rooms[i]))
            buffer_printf(out, "%d %s %s %s\n", i, exit->direction, entity_key(exit->portal),
                          entity_key(exit->to));
    for (int i = 0; i < 2; i++) {
        EACH (room, *region_rooms(world, regions[i]))
            buffer_printf(out, "%d %s\n", i, entity_key(*room));
        EACH (portal, *region_portals(world, regions[i]))
            buffer_printf(out, "%d %s\n", i, entity_key(*portal));
    }
}

TEST(what_is_built_is_laid_out_as_it_would_be_afresh)
{
    World *world = *state;
    Random random = {11};
    Entity *regions[] = {define(world, KIND_REGION, "a"), define(world, KIND_REGION, "b")};
    Entity *rooms[6], *portals[6];
    for (int i = 0; i < 6; i++) {
        char key[] = {'k', (char)('0' + i), '\0'};
        rooms[i] = i < 4 ? define(world, KIND_ROOM, key) : entity_keyed(world, KIND_ROOM, key);
        portals[i] = entity_keyed(world, KIND_PORTAL, key);
    }
    for (int step = 0; step < 3000; step++) {
        Savepoint before = world_savepoint(world);
        Entity *portal = portals[random_below(&random, 6)];
        Entity *either = step % 3 ? portal : rooms[random_below(&random, 6)];
        uint64_t choice = random_below(&random, 3);
        if (choice == 0) {
            entity_set_field(world, either, FIELD_BUILT,
                             random_below(&random, 4) ? value_boolean(true) : NIL);
        } else if (choice == 1) {
            entity_set_field(world, either, FIELD_REGION, entity_value(regions[step % 2]));
        } else {
            Value paths = NIL;
            for (int i = 0; i < 2; i++) {
                table_push(&paths, entity_value(rooms[random_below(&random, 6)]));
                table_push(&paths, value_text(i ? "up" : step % 2 ? "east" : "north"));
                table_push(&paths, entity_value(rooms[random_below(&random, 6)]));
            }
            entity_set_field(world, portal, FIELD_PATHS, paths);
        }
        if (step % 7 == 0)
            world_rollback(world, before);
        world_settle(world);

        Buffer fitted = {0}, afresh = {0};
        write_layout(world, rooms, regions, &fitted);
        world->layout_is_stale = true;
        write_layout(world, rooms, regions, &afresh);
        assert_string_equal(buffer_text(&fitted), buffer_text(&afresh));
        buffer_free(&fitted);
        buffer_free(&afresh);
    }
}

#define WORLD_TEST(name) cmocka_unit_test_setup_teardown(name, setup, teardown)

int main(void)
{
    const struct CMUnitTest tests[] = {
        WORLD_TEST(an_edit_reaches_instances_except_where_play_changed_them),
        WORLD_TEST(a_circle_of_templates_ends),
        WORLD_TEST(what_the_files_drop_lies_dormant_until_they_bring_it_back),
        WORLD_TEST(destroying_takes_the_contents_and_no_id_is_used_again),
        WORLD_TEST(the_total_of_a_heap_follows_every_change_and_rollback),
        WORLD_TEST(exits_follow_portals_in_compass_order),
        WORLD_TEST(what_is_built_is_laid_out_as_it_would_be_afresh),
        WORLD_TEST(timers_come_in_order_of_time_and_then_of_age),
        WORLD_TEST(a_named_timer_replaces_its_namesake_and_follows_its_owner),
        WORLD_TEST(a_rollback_at_any_depth_leaves_the_world_as_it_was),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
