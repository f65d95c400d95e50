/* Random commands with failures injected: a failed task leaves no trace, and what is saved loads
 * as it was. */
#include "docks.h"
#include "folder.h"

#include "store/store.h"

enum { ROUNDS = 1500, ROUNDS_BETWEEN_LOADS = 250 };

static Random dice = {20270102};
static bool was_doomed;

static Reply wreck_sometimes(Game *unused, const Logic *logic, Entity *self, const Event *event)
{
    switch (random_below(&dice, 40)) {
    case 0:
        was_doomed = true;
        task_fail(game, NULL);
        return REPLY_NONE;
    case 1:
        entity_set(game->world, self, "scar", value_integer(random_below(&dice, 2)));
        return REPLY_NONE;
    case 2: {
        Value later = NIL;
        table_set(&later, "type", value_text("cleanup"));
        game_schedule(game, (Schedule){1 + random_below(&dice, 1 << 20), .owner = self}, later);
        return REPLY_NONE;
    }
    case 3:
        entity_set(game->world, self, "undone", value_boolean(true));
        return REPLY_FAILED;
    default:
        return REPLY_NONE;
    }
}

static const Logic wrecker = {"wrecker", NULL, wreck_sometimes};

static void print_ids(Buffer *out, const EntityList *list)
{
    EACH (entity, *list)
        buffer_printf(out, " %llx", (unsigned long long)(*entity)->id);
}

/* All stored state, and all that is derived from it. */
static char *snapshot(const World *world)
{
    Buffer out = {0};
    for (Kind kind = KIND_ACCOUNT; kind < KIND_SCRATCH; kind++) {
        EntityList all = {0};
        world_list(world, kind, &all);
        EACH (each, all) {
            const Entity *entity = *each;
            /* The note that a Start has failed is meant to outlast the rollback. */
            if (entity->own.type == VALUE_NIL || entity->id == id_from_key(KIND_RECORD, "load"))
                continue;
            assert_false(is_true(entity_get(entity, "undone")));
            buffer_printf(&out, "\n%llx in %llx ", (unsigned long long)entity->id,
                          entity->place ? (unsigned long long)entity->place->id : 0);
            value_print(&out, entity->own);
            print_ids(&out, entity_characters(entity));
            print_ids(&out, entity_items(entity));
        }
        ARRAY_FREE(all);
    }
    const Entity *next = timer_next(world);
    buffer_printf(&out, "\n%u timers, from %llx", world->timers.count,
                  next ? (unsigned long long)next->id : 0);
    return buffer_take(&out);
}

static const char *random_line(void)
{
    static const char *const lines[] = {
        "get all",
        "drop all",
        "get 3 coins",
        "drop 2 coins",
        "give 1 coin to Ann",
        "give all to Bob",
        "give box to warden",
        "get 2.box",
        "east",
        "west",
        "say hi",
        "look",
        "spawnitem 7 coin",
        "spawnitem box",
        "destroyitem box",
        "destroyitem 2 coins",
        "spawncharacter warden",
        "destroycharacter warden",
        "modifyattribute coin mark [1, {a: b}]",
        "modifyattribute me luck null",
        "modifyattribute me luck 1",
        "addlogic box wrecker",
        "addlogic coin wrecker",
        "dellogic box wrecker",
        "teleport Bob to town/inn",
        "command warden drop all",
        "do here Ring",
        "destroyitem shell",
    };
    return lines[random_below(&dice, COUNT(lines))];
}

static Store *open_store(const char *path, World *world)
{
    Buffer problem = {0};
    Store *store = store_open(path, world, &problem);
    if (!store)
        fail_msg("%s", problem.data);
    return store;
}

/* The stage has no store, so one is given a world of its own, and each change is copied there. */
static World *mirror;
static Store *mirror_store;

static void copy_changes(void *context)
{
    EACH (change, game->world->changes)
        world_write(mirror, world_obtain(mirror, change->entity->id), change->key,
                    value_retain(change->new));
    Buffer problem = {0};
    assert_true(store_append(mirror_store, &problem));
    world_settle(mirror);
}

static void assert_loads_equal(const char *path)
{
    assert_true(store_close(mirror_store, &(Buffer){0}));
    world_free(mirror);
    mirror_store = open_store(path, mirror = world_new());
    char *live = snapshot(game->world), *loaded = snapshot(mirror);
    assert_string_equal(live, loaded);
    free(live);
    free(loaded);
}

TEST(random_play_rolls_back_and_reloads_exactly)
{
    char folder[] = "/tmp/mudlark-XXXXXX";
    assert_non_null(mkdtemp(folder));
    char *path = memory_printf("%s/world.db", folder);
    mirror_store = open_store(path, mirror = world_new());
    EACH (slot, game->world->entities)
        if (slot->key)
            EACH (pair, *as_table(((Entity *)slot->value)->own))
                world_write(mirror, world_obtain(mirror, slot->key), pair->key,
                            value_retain(pair->value));
    game_extend(game, (Extension){.turn_ends = copy_changes});

    Player *players[] = {join_as(stage, "Ann", LEVEL_BUILDER),
                         join_as(stage, "Bob", LEVEL_BUILDER)};
    logic_register(game, &wrecker);
    const char *wrecked[] = {"me", "Bob", "here", "town", "town/inn", "quay"};
    for (size_t i = 0; i < COUNT(wrecked); i++)
        attach(near(players[0], wrecked[i]), "wrecker");

    int rollbacks = 0;
    for (int round = 1; round <= ROUNDS; round++) {
        size_t actor = random_below(&dice, 2);
        char *before = snapshot(game->world);
        was_doomed = false;
        const char *reply = types(players[actor], random_line());
        if (was_doomed) {
            char *after = snapshot(game->world);
            assert_string_equal(before, after);
            assert_string_equal(reply, "Something went wrong, so nothing happened. The builders "
                                       "have been told.\n");
            assert_string_equal(stage_take(players[!actor]), "");
            free(after);
            rollbacks++;
        }
        free(before);
        stage_wait(stage, random_below(&dice, 20000));
        if (round % ROUNDS_BETWEEN_LOADS == 0)
            assert_loads_equal(path);
    }
    assert_in_range(rollbacks, ROUNDS / 20, ROUNDS);

    assert_true(store_close(mirror_store, &(Buffer){0}));
    world_free(mirror);
    remove_folder(folder);
    free(path);
}

int main(void)
{
    const struct CMUnitTest tests[] = {DOCKS_TEST(random_play_rolls_back_and_reloads_exactly)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
