#include "fixture.h"

#include "world/timer.h"

#include <sqlite3.h>
#include <sys/stat.h>
#include <unistd.h>

TEST(play_comes_back_after_any_mix_of_folds_and_restarts)
{
    Site *site = *state;
    Random random = {1};
    int played = 0;
    for (int round = 0; round < 20; round++) {
        site_open(site);
        assert_int_equal(assert_whole(site->world), played);
        for (uint64_t turns = random_below(&random, 200); turns; turns--, played++) {
            site_play(site, 1);
            if (!random_below(&random, 10))
                assert_true(store_tick(site->store, &site->problem));
        }
        site_fold(site);
        site_play(site, 2);
        played += 2;
        Image killed = image_take(site);
        site_close(site);
        if (round % 2)
            image_put(site, &killed);
        image_free(&killed);
    }
}

TEST(the_largest_values_and_what_hides_a_default_come_back)
{
    Site *site = *state;
    Value deep = table_new(), wrapper = NIL;
    for (int depth = 1; depth < VALUE_MAX_DEPTH; depth++, deep = wrapper, wrapper = NIL)
        table_push(&wrapper, deep);
    char *long_text = memory_printf("%*s", VALUE_MAX_BYTES - 8, "x");
    Value values[] = {deep,
                      value_text(long_text),
                      value_integer(INT64_MIN),
                      value_number(-0.0),
                      {.type = VALUE_ERASED}};
    free(long_text);

    site_open(site);
    Entity *item = world_create(site->world, KIND_ITEM);
    EntityId id = item->id;
    for (size_t i = 0; i < COUNT(values); i++)
        world_write(site->world, item, value_integer(100 + i), value_retain(values[i]));
    site_commit(site);
    site_close(site);
    site_open(site);
    for (size_t i = 0; i < COUNT(values); i++) {
        assert_true(value_equal(table_at(world_find(site->world, id)->own, 100 + i), values[i]));
        value_release(values[i]);
    }
}

static off_t journal_bytes(const Site *site)
{
    struct stat first, second;
    assert_int_equal(stat(site->journals[0], &first) | stat(site->journals[1], &second), 0);
    return first.st_size + second.st_size;
}

TEST(a_table_changed_many_times_in_a_turn_is_written_once)
{
    Site *site = *state;
    site_open(site);
    Entity *record = entity_keyed(site->world, KIND_RECORD, "scores");
    for (int i = 0; i < 500; i++) {
        Value list = value_retain(entity_get(record, "list"));
        table_push(&list, value_integer(i));
        entity_set(site->world, record, "list", list);
    }
    site_commit(site);
    assert_in_range(journal_bytes(site), 1000, 5000);
    site_close(site);
    site_open(site);
    record = world_find_key(site->world, KIND_RECORD, "scores");
    assert_int_equal(as_table(entity_get(record, "list"))->count, 500);
}

TEST(an_idle_world_and_scratch_records_write_nothing)
{
    Site *site = *state;
    site_open(site);
    Image before = image_take(site);
    entity_keyed(site->world, KIND_SCRATCH, "window");
    site_commit(site);
    for (int i = 0; i < 20; i++, site->world->clock += 60000)
        site_fold(site);
    assert_unchanged(site, &before);
    image_free(&before);
}

TEST(a_pending_timer_keeps_the_clock_stored)
{
    Site *site = *state;
    site_open(site);
    timer_start(site->world, (Schedule){3600000}, table_new());
    site_commit(site);
    site->world->clock = 60000;
    site_fold(site);
    site_kill(site);
    site_open(site);
    assert_int_equal(site->world->clock, 60000);

    site->world->clock++;
    site_close(site);
    site_open(site);
    assert_int_equal(site->world->clock, 60001);
}

TEST(files_are_private_and_a_clean_stop_leaves_all_in_one)
{
    Site *site = *state;
    mode_t mask = umask(0);
    site_open(site);
    site_play(site, 3);
    site_fold(site);
    umask(mask);
    Image image = image_take(site);
    assert_int_equal(site_count(site, "world.db*"), image.count);
    EACH (file, image) {
        struct stat status;
        assert_int_equal(stat(site_file(site, file->name), &status), 0);
        assert_int_equal(status.st_mode & 0777, 0600);
    }
    image_free(&image);
    site_close(site);
    assert_int_equal(site_count(site, "*"), 2);
    assert_int_equal(site_count(site, "world.db.lock"), 1);
}

TEST(a_second_writer_is_refused_by_name)
{
    Site *site = *state;
    site_open(site);
    assert_int_equal(symlink(site->path, site_file(site, "alias")), 0);
    World *world = world_new();
    assert_null(store_open(site_file(site, "alias"), world, &site->problem));
    world_free(world);
    char *wanted = memory_printf("world.db is in use by another mudlark (process %d)", getpid());
    assert_contains(site->problem.data, wanted);
    free(wanted);
}

static void run_sql(const Site *site, const char *sql)
{
    sqlite3 *sqlite;
    assert_int_equal(sqlite3_open(site->path, &sqlite), 0);
    assert_int_equal(sqlite3_exec(sqlite, sql, NULL, NULL, NULL), 0);
    sqlite3_close(sqlite);
}

TEST(a_database_that_we_cannot_read_is_refused_and_left_alone)
{
    static const char *const cases[][2] = {
        {"PRAGMA user_version = 3", "written by a newer Mudlark, in format 3"},
        {"PRAGMA application_id = 0", "not the state of a Mudlark world"},
        {"UPDATE state SET value = x'0509'", "is damaged"},
        {"UPDATE state SET value = (SELECT max(value) FROM state)", "is damaged"},
        {"UPDATE state SET key = key || 'x' WHERE typeof(key) = 'text'", "is damaged"},
        {"UPDATE state SET entity = entity + 1000", "is damaged"},
        {"DELETE FROM world", "is damaged"},
        {"INSERT INTO world SELECT * FROM world", "is damaged"},
        {"UPDATE world SET id = ~id", "is damaged"},
        {"UPDATE world SET sequence = sequence + 1", "is damaged"},
        {"UPDATE world SET clock = clock + 1", "is damaged"},
        {"UPDATE world SET last_serial = last_serial - 1", "is damaged"},
        {"DELETE FROM state WHERE (entity, key) IN (SELECT entity, key FROM state LIMIT 1)",
         "rows, and should have"},
        {"DELETE FROM state WHERE entity = (SELECT max(id) FROM entity)", "has 0 rows"},
        {"DELETE FROM state WHERE entity = (SELECT min(id) FROM entity);"
         "DELETE FROM entity WHERE id = (SELECT min(id) FROM entity)",
         "rows, and should have"},
        {"DELETE FROM state; DELETE FROM entity", "it has 0 rows"},
    };
    Site *site = *state;
    site_open(site);
    site_play(site, 50);
    site_close(site);
    Image sound = image_take(site);
    for (size_t i = 0; i < COUNT(cases); i++) {
        image_put(site, &sound);
        run_sql(site, cases[i][0]);
        assert_refused(site, cases[i][1]);
    }
    const Buffer *database = image_file(&sound, "world.db");
    write_file(site->path, database->data, database->length / 2);
    assert_refused(site, "malformed");
    write_file(site->path, database->data + 1, database->length - 1);
    assert_refused(site, "not a database");
    image_free(&sound);
}

TEST(a_missing_folder_is_named)
{
    Site *site = *state;
    site->world = world_new();
    assert_null(store_open(site_file(site, "nowhere/world.db"), site->world, &site->problem));
    assert_contains(site->problem.data, "nowhere/world.db: No such file");
}

TEST(compacting_gives_space_back)
{
    Site *site = *state;
    site_open(site);
    Entity *record = entity_keyed(site->world, KIND_RECORD, "large");
    char *text = memory_printf("%900000s", "");
    entity_set(site->world, record, "text", value_text(text));
    free(text);
    site_commit(site);
    site_fold(site);
    entity_destroy(site->world, record);
    site_commit(site);
    store_compact(site->store);
    site_fold(site);
    Image image = image_take(site);
    assert_in_range(image_file(&image, "world.db")->length, 1, 100000);
    assert_int_equal(image_file(&image, "world.db-wal")->length, 0);
    image_free(&image);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SITE_TEST(play_comes_back_after_any_mix_of_folds_and_restarts),
        SITE_TEST(the_largest_values_and_what_hides_a_default_come_back),
        SITE_TEST(a_table_changed_many_times_in_a_turn_is_written_once),
        SITE_TEST(an_idle_world_and_scratch_records_write_nothing),
        SITE_TEST(a_pending_timer_keeps_the_clock_stored),
        SITE_TEST(files_are_private_and_a_clean_stop_leaves_all_in_one),
        SITE_TEST(a_second_writer_is_refused_by_name),
        SITE_TEST(a_database_that_we_cannot_read_is_refused_and_left_alone),
        SITE_TEST(a_missing_folder_is_named),
        SITE_TEST(compacting_gives_space_back),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
