/* Plays the same seeded turns on a stored world that packs, and on a model that never does. */
#include "fixture.h"

#include "store/backup.h"
#include "store/files.h"
#include "world/census.h"
#include "world/consistency.h"
#include "world/pack.h"

#include <sqlite3.h>
#include <unistd.h>

enum { PLAYERS = 12, TEMPLATES = 3 };

static Entity *template_at(World *world, uint64_t number)
{
    return entity_keyed(world, KIND_ITEM_TEMPLATE, (const char *[]){"bag", "gem", "key"}[number]);
}

static Entity *add_player(World *world)
{
    Entity *who = entity_instantiate(world, entity_keyed(world, KIND_CHARACTER_TEMPLATE, "man"));
    entity_set_field(world, who, FIELD_ACCOUNT, value_entity(id_from_key(KIND_ACCOUNT, "all")));
    return who;
}

static void put(World *world, Entity *thing, const Entity *holder)
{
    entity_set_field(world, thing, FIELD_PLACE, entity_value(holder));
}

static Entity *add_thing(World *world, uint64_t template, const Entity *holder)
{
    Entity *thing = entity_instantiate(world, template_at(world, template));
    put(world, thing, holder);
    return thing;
}

static Entity *some_player(World *world, Random *random)
{
    EntityList players = {0};
    world_list(world, KIND_CHARACTER, &players);
    uint64_t at = random_below(random, PLAYERS);
    Entity *who = at < players.count ? players.items[at] : add_player(world);
    ARRAY_FREE(players);
    return who;
}

/* By a bare id, as a script that has kept one would; or by looking through what a player has. */
static Entity *some_thing(World *world, Random *random)
{
    if (random_below(random, 2))
        return world_find(world, id_make(KIND_ITEM, random_below(random, world->last_serial + 1)));
    const EntityList *items = entity_items(some_player(world, random));
    return items->count ? items->items[random_below(random, items->count)] : NULL;
}

static void act(World *world, Random *random)
{
    Entity *room = entity_keyed(world, KIND_ROOM, "hall"), *who = some_player(world, random);
    Entity *thing = random_below(random, 3) ? some_thing(world, random) : NULL;
    switch (random_below(random, thing ? 14 : 4)) {
    case 0:
        put(world, who, random_below(random, 3) ? NULL : room);
        break;
    case 1:
        if (!random_below(random, 30))
            entity_destroy(world, who);
        break;
    case 2:
    case 3:
        add_thing(world, random_below(random, TEMPLATES), thing ? thing : who);
        break;
    case 4:
        put(world, thing, random_below(random, 4) ? who : room);
        break;
    case 5: {
        Entity *bag = some_thing(world, random);
        if (bag && !entity_is_within(bag, thing))
            put(world, thing, bag);
        break;
    }
    case 6:
        entity_destroy(world, thing);
        break;
    case 7:
        entity_set(world, thing, "pinned", random_below(random, 4) ? NIL : value_boolean(true));
        break;
    case 8:
        entity_set(world, thing, "from", entity_value(random_below(random, 2) ? room : who));
        break;
    case 9: {
        Value logics = NIL;
        table_push(&logics, value_text(random_below(random, 2) ? "glow" : "rot"));
        entity_set_field(world, thing, FIELD_LOGICS, logics);
        break;
    }
    case 10:
    case 11:
        entity_set(world, thing, random_below(random, 2) ? "név" : "", random_value(random, 0));
        break;
    default: /* only read */
        break;
    }
}

static void play(World *world, Random random)
{
    world->clock += 1 + (int64_t)random_below(&random, 2);
    for (uint64_t left = random_below(&random, 4); left; left--) {
        Savepoint before = world_savepoint(world);
        act(world, &random);
        if (random_below(&random, 2))
            act(world, &random);
        if (!random_below(&random, 4))
            world_rollback(world, before);
    }
    entity_set(world, entity_keyed(world, KIND_RECORD, "play"), "at", value_integer(world->clock));
}

static bool is_pinned(void *context, Entity *thing)
{
    (void)context;
    return is_true(entity_get(thing, "pinned"));
}

static void end_turn(Site *site)
{
    pack_tidy(site->world, is_pinned, NULL);
    site_commit(site);
}

/* Opens no pack. */
static void assert_same_census(World *world, World *model)
{
    for (int i = 0; i < TEMPLATES; i++) {
        Entity *theirs = template_at(model, i), *ours = template_at(world, i);
        assert_int_equal(census_users(world, ours), census_users(model, theirs));
        IdList packed = {0};
        pack_list(world, pack_is_instance, ours, &packed);
        assert_int_equal(packed.count + census_instances(ours)->count, census_users(model, theirs));
        EACH (id, packed) {
            assert_ptr_equal(world_find(model, *id)->template, theirs);
            assert_null(map_get(&world->entities, *id));
        }
        ARRAY_FREE(packed);
    }
}

static void assert_same_things(World *world, World *model)
{
    assert_int_equal(world->last_serial, model->last_serial);
    for (uint64_t serial = 1; serial <= model->last_serial; serial++)
        for (Kind kind = KIND_CHARACTER; kind <= KIND_ITEM; kind++) {
            const Entity *ours = world_find(world, id_make(kind, serial));
            const Entity *theirs = world_find(model, id_make(kind, serial));
            assert_true(ours ? theirs && value_equal(ours->own, theirs->own) : !theirs);
            assert_int_equal(entity_items(ours)->count, entity_items(theirs)->count);
        }
    assert_consistent(world);
}

static void make_templates(World *world)
{
    for (int i = 0; i < TEMPLATES; i++)
        entity_set_field(world, template_at(world, i), FIELD_BUILT, value_boolean(true));
}

static void a_world_that_packs_equals_one_that_never_does(void **state)
{
    Site *site = *state;
    World *model = world_new();
    site_open(site);
    make_templates(site->world);
    make_templates(model);
    uint64_t most_packed = 0;
    for (uint64_t turn = 1; turn <= 4000; turn++) {
        Random random = {turn << 20};
        site->world->pack_after = (int64_t)(turn / 500 % 3) * 4;
        play(site->world, (Random){turn});
        play(model, (Random){turn});
        end_turn(site);
        world_settle(model);
        assert_same_census(site->world, model);
        uint64_t packed = pack_count(site->world, NULL, NULL);
        most_packed = packed > most_packed ? packed : most_packed;

        uint64_t fate = random_below(&random, 200);
        if (fate == 0)
            site_fold(site);
        else if (fate == 1)
            site_kill(site);
        else if (fate == 2)
            site_close(site);
        if (fate == 1 || fate == 2) {
            site_open(site);
            pack_find_loose(site->world);
        }
        if (fate < 8 && random_below(&random, 2))
            assert_same_things(site->world, model);
    }
    assert_same_things(site->world, model);
    assert_true(most_packed > 50);
    world_free(model);
}

static EntityId pack_a_player(Site *site, int things)
{
    Entity *who = add_player(site->world);
    EntityId last = 0;
    for (int i = 0; i < things; i++)
        last = add_thing(site->world, i % TEMPLATES, who)->id;
    end_turn(site);
    assert_null(map_get(&site->world->entities, last));
    return last;
}

static void reading_a_pack_stores_nothing(void **state)
{
    Site *site = *state;
    site_open(site);
    EntityId thing = pack_a_player(site, 10);
    uint64_t records = store_figures(site->store).records;
    assert_non_null(world_find(site->world, thing));
    end_turn(site);
    assert_null(map_get(&site->world->entities, thing));
    assert_int_equal(store_figures(site->store).records, records);
}

static void a_sweep_over_many_players_leaves_few_unpacked(void **state)
{
    enum { MANY = 3000 };
    Site *site = *state;
    site_open(site);
    EntityId things[MANY];
    for (int i = 0; i < MANY; i++)
        things[i] = pack_a_player(site, 2);
    site->world->pack_after = 60000;
    for (int i = 0; i < MANY; i++) {
        entity_set(site->world, world_find(site->world, things[i]), "n", value_integer(i));
        end_turn(site);
    }
    assert_true(pack_count(site->world, NULL, NULL) >= 2 * (MANY - 1001));
    site_kill(site);
    site_open(site);
    for (int i = 0; i < MANY; i++)
        assert_int_equal(as_integer(entity_get(world_find(site->world, things[i]), "n")), i);
}

static void a_damaged_or_vanished_pack_is_refused(void **state)
{
    static const char *const harms[] = {
        "UPDATE state SET value = substr(value, 1, length(value) - 1) WHERE key = 30",
        "DELETE FROM state WHERE key = 30",
        "DELETE FROM state WHERE key = 1001",
        "DELETE FROM state WHERE entity >> 59 = 12; DELETE FROM entity WHERE id >> 59 = 12",
    };
    Site *site = *state;
    site_open(site);
    pack_a_player(site, 10);
    site_close(site);
    Image sound = image_take(site);
    for (size_t i = 0; i < COUNT(harms); i++) {
        image_put(site, &sound);
        sqlite3 *sqlite;
        assert_int_equal(sqlite3_open(site->path, &sqlite), SQLITE_OK);
        assert_int_equal(sqlite3_exec(sqlite, harms[i], NULL, NULL, NULL), SQLITE_OK);
        sqlite3_close(sqlite);
        assert_refused(site, "is damaged");
    }
    image_free(&sound);
}

static void a_pack_with_an_unknown_shape_is_refused(void **state)
{
    Site *site = *state;
    site_open(site);
    EntityId pack = id_make(KIND_PACK, id_serial(add_player(site->world)->id));
    /* One thing, whose shape is word 16,777,215. */
    entity_set_field(site->world, world_obtain(site->world, pack), FIELD_PACKED,
                     value_text("\x02\x64\xff\xff\xff\x08\x01\x01"));
    end_turn(site);
    site_close(site);
    assert_refused(site, "is damaged: a pack has a thing of no known shape");
}

static void backups_and_rescues_hold_packs_open_or_closed(void **state)
{
    Site *site = *state;
    site_open(site);
    EntityId closed = pack_a_player(site, 10), open = pack_a_player(site, 10);
    assert_non_null(world_find(site->world, open));
    assert_true(backup_write(site->path, site_file(site, "copy"), &site->problem));
    assert_int_equal(unlink(site->path), 0);
    assert_false(store_check(site->store, &site->problem));
    glob_t rescued = files_list(site->path, "rescued", "");
    assert_int_equal(rescued.gl_pathc, 1);

    const char *files[] = {site_file(site, "copy"), rescued.gl_pathv[0]};
    for (size_t i = 0; i < COUNT(files); i++) {
        World *world = world_new();
        assert_true(backup_read(files[i], world, &site->problem));
        assert_int_equal(pack_count(world, NULL, NULL), 20);
        assert_null(map_get(&world->entities, open));
        assert_int_equal(entity_items(world_find(world, open)->place)->count, 10);
        assert_int_equal(entity_items(world_find(world, closed)->place)->count, 10);
        world_free(world);
    }
    globfree(&rescued);
    assert_false(store_close(site->store, &site->problem));
    site->store = NULL;
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SITE_TEST(a_world_that_packs_equals_one_that_never_does),
        SITE_TEST(reading_a_pack_stores_nothing),
        SITE_TEST(a_sweep_over_many_players_leaves_few_unpacked),
        SITE_TEST(a_damaged_or_vanished_pack_is_refused),
        SITE_TEST(a_pack_with_an_unknown_shape_is_refused),
        SITE_TEST(backups_and_rescues_hold_packs_open_or_closed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
