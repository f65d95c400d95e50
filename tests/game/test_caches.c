/* Through random changes, rollbacks and reloads, what is cached equals what is worked out afresh.
 */
#include "docks.h"

enum { LOGICS = 12, TYPES = 600, TYPES_EACH = TYPES / LOGICS, HEAP = 130, ROUNDS = 400 };

static Random dice = {20270103};
static char type_names[TYPES][20], logic_names[LOGICS][20];
static const char *handled[LOGICS][TYPES_EACH + 1];
static Logic logics[LOGICS];
static EntityList things;

static Reply ignore(Game *unused, const Logic *logic, Entity *self, const Event *event)
{
    return REPLY_NONE;
}

/* Type number n is handled by logic number n % LOGICS alone. */
static void register_logics(void)
{
    for (int n = 0; n < TYPES; n++) {
        snprintf(type_names[n], sizeof type_names[n], "Type%d", n);
        handled[n % LOGICS][n / LOGICS] = type_names[n];
    }
    for (int n = 0; n < LOGICS; n++) {
        snprintf(logic_names[n], sizeof logic_names[n], "logic%d", n);
        logics[n] = (Logic){logic_names[n], handled[n], ignore};
        logic_register(game, &logics[n]);
    }
}

static bool handles_afresh(const Entity *entity, int type)
{
    const char *name = logic_names[type % LOGICS];
    return logic_find(game, name) && entity_has_logic(entity, name);
}

static int64_t weigh_afresh(const Entity *holder)
{
    int64_t sum = 0;
    EACH (item, *entity_items(holder))
        sum +=
            as_integer(entity_get(*item, "weight")) * entity_quantity(*item) + weigh_afresh(*item);
    return sum;
}

static void check_caches(void)
{
    int type = (int)random_below(&dice, TYPES);
    const char *name = type_names[type];
    EACH (each, things) {
        Entity *entity = *each;
        if (random_below(&dice, 4) == 0)
            continue; /* so that some stay stale through the next change */
        assert_int_equal(logic_handles(game, entity, OWN_TYPE, name), handles_afresh(entity, type));
        assert_false(logic_handles(game, entity, OWN_TYPE, "Unheard"));
        assert_int_equal(entity_total(game->world, entity, "weight"), weigh_afresh(entity));
        EACH (item, *entity_items(entity))
            if (handles_afresh(*item, type))
                assert_true(logic_items_handle(game, entity, OWN_TYPE, name));
        if (entity->session && handles_afresh(entity, type))
            assert_true(logic_online_handles(game, OWN_TYPE, name));
    }
}

/* Half the time one of the first few, which are no items. */
static Entity *any_thing(uint32_t first_few)
{
    return things.items[random_below(&dice, random_below(&dice, 2) ? first_few : things.count)];
}

static void change_something(uint32_t first_few)
{
    Entity *thing = any_thing(first_few), *holder = any_thing(first_few);
    Value names = NIL;
    switch (random_below(&dice, 3)) {
    case 0:
        while (random_below(&dice, 2))
            table_push(&names, value_text(logic_names[random_below(&dice, LOGICS)]));
        logic_set_names(game, thing, names);
        break;
    case 1:
        entity_set(game->world, thing, "weight", value_integer(random_below(&dice, 9)));
        break;
    default:
        if (entity_kind(thing) == KIND_ITEM && entity_room(holder) &&
            !entity_is_within(holder, thing))
            entity_set_field(game->world, thing, FIELD_PLACE, entity_value(holder));
    }
}

TEST(caches_equal_a_fresh_computation)
{
    Player *ann = join_as(stage, "Ann", LEVEL_BUILDER);
    register_logics();
    Entity *room = character_of(ann)->place;
    Entity *templates[] = {world_find_key(game->world, KIND_ITEM_TEMPLATE, "box"),
                           world_find_key(game->world, KIND_ITEM_TEMPLATE, "shell")};
    Entity *first[] = {room, character_of(ann), character_of(ann)->template, templates[0],
                       templates[1]};
    for (size_t i = 0; i < COUNT(first); i++)
        ARRAY_PUSH(things) = first[i];
    for (int i = 0; i < 2 * HEAP; i++) {
        Entity *item = entity_instantiate(game->world, templates[i / HEAP]);
        entity_set_field(game->world, item, FIELD_PLACE, entity_value(first[i % 2]));
        ARRAY_PUSH(things) = item;
    }

    for (int round = 1; round <= ROUNDS; round++) {
        Savepoint savepoint = world_savepoint(game->world);
        for (int i = 0; i < 3; i++) {
            change_something(COUNT(first));
            check_caches();
        }
        if (random_below(&dice, 3) == 0)
            world_rollback(game->world, savepoint);
        check_caches();
        stage_end_turn(stage);
        if (round % 20 == 0) {
            const Logic *logic = &logics[random_below(&dice, LOGICS)];
            (logic_find(game, logic->name) ? logic_unregister : logic_register)(game, logic);
        }
        if (round % 100 == 0) {
            docks_files[TEMPLATES_TEXT] =
                round % 200 ? DOCKS_TEMPLATES "  spare: {name: a spare}\n"
                            : "items:\n  coin: {name: a coin, stackable: true}\n"
                              "  lantern: {name: a lantern}\n"
                              "  shell: {name: a shell, attributes: {weight: 5}}\n"
                              "  box: {name: a box, extends: shell}\n"
                              "characters:\n  wanderer: {name: a wanderer}\n"
                              "  warden: {name: the warden}\n";
            ANSWERS(ann, "reload", "Reloaded.");
        }
    }
    ARRAY_FREE(things);
}

TEST(play_drops_only_the_caches_of_what_it_changes)
{
    Player *ann = join_as(stage, "Ann", LEVEL_BUILDER);
    register_logics();
    Entity *who = character_of(ann);
    uint32_t stamp = game->world->cache_stamp;
    attach(who->place, "logic1");
    attach(entity_region(game->world, who), "logic2");
    attach(who, "logic3");
    entity_set(game->world, world_find_key(game->world, KIND_ITEM_TEMPLATE, "box"), "sold",
               value_integer(1));
    types(ann, "drop lantern");
    types(ann, "spawnitem box");
    assert_int_equal(game->world->cache_stamp, stamp);
}

int main(void)
{
    const struct CMUnitTest tests[] = {DOCKS_TEST(caches_equal_a_fresh_computation),
                                       DOCKS_TEST(play_drops_only_the_caches_of_what_it_changes)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
