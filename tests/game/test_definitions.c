/* Definitions are read when they are wanted and forgotten later, and nobody can tell. */
#include "play.h"

#include "../world/consistency.h"
#include "base/random.h"
#include "folder.h"
#include "game/game.h"
#include "game/spawn.h"
#include "world/definitions.h"

enum { ROOMS = 60, MINUTE = 60000, RING = 1, LOGIC = 3, TRIGGERS = 5 };

static const char *files[] = {"regions/ring.yaml",
                              NULL,
                              "logics/wind.lua",
                              NULL,
                              "triggers/0.trg",
                              NULL,
                              "templates/t.yaml",
                              "items: {tin: {name: a tin}, tub: {name: a tub}}",
                              "world.yaml",
                              "start: ring/r0",
                              NULL};
static char cache[32], *ring;
static Stage *stage;
static Diagnostics said;

/* `more` goes in the room r30. */
static void write_ring(const char *more)
{
    Buffer out = {0};
    buffer_add_text(&out, "rooms:\n  island: {name: Island}\n");
    for (int n = 0; n < ROOMS; n++)
        buffer_printf(&out, "  r%d: {name: Room %d, exits: {east: r%d, west: r%d}, %s}\n", n, n,
                      (n + 1) % ROOMS, (n + ROOMS - 1) % ROOMS, n == 30 ? more : "");
    free(ring);
    files[RING] = ring = buffer_take(&out);
}

static World *world(void)
{
    return stage_engine(stage)->world;
}

static Entity *room(int n)
{
    char key[16];
    snprintf(key, sizeof key, "ring/r%d", n);
    return world_find_key(world(), KIND_ROOM, key);
}

static uint32_t count_read(void)
{
    uint32_t count = 0;
    EACH (slot, world()->entities)
        count += slot->key && ((Entity *)slot->value)->definition_state == DEFINITION_READ;
    return count;
}

static void start_again(void)
{
    diag_free(&said);
    assert_true(stage_restart(stage, &said));
    assert_consistent(world());
}

static int open_ring(void **state)
{
    assert_non_null(mkdtemp(strcpy(cache, "/tmp/mudlark-cache-XXXXXX")));
    write_ring("spawns: [{item: tin, respawn: 5m}]");
    files[LOGIC] =
        "return {Start = function(self) assert(not world.get('calm')) self:set('n', 1) end}";
    stage = stage_open((ContentSource){NULL, files, .cache = cache}, 1, &said);
    return !stage;
}

static int close_ring(void **state)
{
    stage_close(stage);
    diag_free(&said);
    remove_folder(cache);
    return 0;
}

TEST(what_nobody_wants_is_not_in_memory)
{
    start_again();
    uint32_t before = world()->entities.used;
    uint64_t total = census_total(world());
    assert_in_range(before, 1, 10);
    assert_in_range(total, 3 * ROOMS, 3 * ROOMS + 10);
    assert_in_range(world()->unpacked, 0, 200); /* a few definitions, and their pages */

    for (int n = 0; n < ROOMS; n++)
        assert_int_equal(room_exits(world(), room(n))->count, 2);
    assert_in_range(world()->entities.used, 3 * ROOMS, 3 * ROOMS + 10);
    assert_int_equal(census_total(world()), total);
    assert_int_equal(world()->changes.count, 0);

    stage_wait(stage, 2 * MINUTE);
    assert_int_equal(world()->entities.used, before);
    assert_int_equal(count_read(), 0);
    assert_int_equal(census_total(world()), total);
    assert_int_equal(definitions_due(world()), INT64_MAX);
}

static void assert_ways(int n, bool is_cut)
{
    const ExitList *exits = room_exits(world(), room(n));
    assert_int_equal(exits->count, is_cut ? 1 : 2);
    assert_string_equal(exits->items[exits->count - 1].direction, "west");
    assert_ptr_equal(exits->items[exits->count - 1].to, room((n + ROOMS - 1) % ROOMS));
    assert_true(is_cut || exits->items[0].to == room((n + 1) % ROOMS));
}

TEST(ways_are_right_whatever_has_been_forgotten)
{
    Random dice = {1};
    bool is_cut[ROOMS] = {0};
    for (int step = 0; step < 1500; step++) {
        int n = (int)random_below(&dice, ROOMS);
        if (!random_below(&dice, 8)) {
            char key[32];
            snprintf(key, sizeof key, "ring/r%d/east", n);
            Entity *portal = world_find_key(world(), KIND_PORTAL, key);
            Value paths = value_integer(FIELD_PATHS);
            is_cut[n] = !is_cut[n];
            entity_change(world(), portal, paths,
                          is_cut[n] ? NIL : value_retain(entity_default(portal, paths)));
        } else if (step > 1000 && !random_below(&dice, 50)) {
            Entity *region = entity_region(world(), room(n));
            assert_int_equal(region_rooms(world(), region)->count, ROOMS + 1);
            assert_int_equal(region_portals(world(), region)->count, 2 * ROOMS);
        } else {
            assert_ways(n, is_cut[n]);
        }
        world()->layout_is_stale |= !random_below(&dice, 40);
        stage_end_turn(stage);
        stage_wait(stage, random_below(&dice, 4000));
    }
    assert_consistent(world());
}

TEST(a_restart_says_the_same_and_sees_every_edit)
{
    char *first = memory_string(buffer_text(&said.text));
    assert_contains(first, "\"ring/island\" cannot be reached");
    start_again();
    assert_string_equal(buffer_text(&said.text), first);
    free(first);

    *strstr(ring, "Room 7") = 'B'; /* of the same length */
    start_again();
    assert_string_equal(entity_name(room(7)), "Boom 7");
    write_ring("spawns: [{item: tin, respawn: 5m}, {item: tub}], logics: [wind]");
    start_again();
    assert_int_equal(entity_items(room(30))->count, 2);
    assert_int_equal(entity_get(room(30), "n").integer, 1);

    files[LOGIC] = "return {declares = {room = {{'n', 'nonsense', 'N'}}}}";
    assert_false(stage_restart(stage, &said));
}

TEST(a_restart_with_no_edit_retries_what_failed)
{
    Entity *record = entity_keyed(world(), KIND_RECORD, WORLD_RECORD);
    entity_set(world(), record, "calm", value_boolean(true));
    write_ring("spawns: [{item: tin, respawn: 5m}], logics: [wind]");
    start_again();
    assert_int_equal(entity_get(room(30), "n").type, VALUE_NIL);
    entity_set(world(), entity_keyed(world(), KIND_RECORD, WORLD_RECORD), "calm", NIL);
    start_again();
    assert_int_equal(entity_get(room(30), "n").integer, 1);

    spawn_destroy(stage_engine(stage)->game, entity_items(room(30))->items[0]);
    entity_destroy(world(), timer_next(world())); /* as if its task had failed */
    start_again();
    stage_wait(stage, 6 * MINUTE);
    assert_int_equal(entity_items(room(30))->count, 1);
}

static void assert_triggers_are(const char *wanted)
{
    const Draft *draft = content_current(stage_engine(stage)->content);
    const SourceFile *file = draft_files(draft, "triggers/*.trg")->items;
    assert_string_equal(file->text, wanted);
}

TEST(a_large_world_needs_nothing_of_its_cache_once_it_is_loaded)
{
    Random dice = {1};
    Buffer text = {0};
    for (int i = 0; i < 600000; i++) /* which does not compress to little */
        buffer_add_byte(&text, (char)('a' + random_below(&dice, 26)));
    char *more = memory_printf("description: %s", text.data);
    write_ring(more);
    char *triggers = memory_printf("#1 Long\nroom: reset\n* %s.\n", text.data);
    files[TRIGGERS] = triggers;
    for (int starts = 0; starts < 2; starts++) /* the second is from the summary */
        start_again();
    remove_folder(cache);
    assert_triggers_are(triggers);
    assert_string_equal(as_text(entity_field(room(30), FIELD_DESCRIPTION)), text.data);

    stage_wait(stage, 2 * MINUTE);
    *strstr(ring, "Room 59") = 'B';
    Engine *engine = stage_engine(stage);
    game_load(engine->game,
              content_read(engine->content, (const char *[]){"regions/", NULL}, &said), &said);
    assert_string_equal(entity_name(room(59)), "Boom 59");
    assert_string_equal(as_text(entity_field(room(30), FIELD_DESCRIPTION)), text.data);
    assert_triggers_are(triggers);
    files[TRIGGERS] = NULL;
    free(triggers);
    free(more);
    buffer_free(&text);
}

TEST(a_guess_in_a_large_world_looks_in_the_region_that_is_named)
{
    Buffer out = {0};
    buffer_add_text(&out, "rooms:\n");
    for (int n = 0; n < 6000; n++)
        buffer_printf(&out, "  cell%d: {}\n", n);
    const char *large[] = {"world.yaml", "start: zoo/gate",  "regions/hive.yaml",
                           out.data,     "regions/zoo.yaml", "rooms: {gate: {}}",
                           NULL};
    Content *content = content_new((ContentSource){NULL, large});
    Diagnostics diags = {0};
    Draft *draft = content_read(content, NULL, &diags);
    assert_string_equal(draft_nearest_key(draft, KIND_ROOM, "zoo/gat"), "zoo/gate");
    assert_string_equal(draft_nearest_key(draft, KIND_ROOM, "hiev/cell7"), "hive/cell7");
    assert_null(draft_nearest_key(draft, KIND_ROOM, "zoo/cell7"));
    content_discard(content, draft);
    content_free(content);
    diag_free(&diags);
    buffer_free(&out);
}

#define RING_TEST(name) cmocka_unit_test_setup_teardown(name, open_ring, close_ring)

int main(void)
{
    const struct CMUnitTest tests[] = {
        RING_TEST(what_nobody_wants_is_not_in_memory),
        RING_TEST(ways_are_right_whatever_has_been_forgotten),
        RING_TEST(a_restart_says_the_same_and_sees_every_edit),
        RING_TEST(a_restart_with_no_edit_retries_what_failed),
        cmocka_unit_test(a_guess_in_a_large_world_looks_in_the_region_that_is_named),
        RING_TEST(a_large_world_needs_nothing_of_its_cache_once_it_is_loaded),
    };
    int failures = cmocka_run_group_tests(tests, NULL, NULL);
    free(ring);
    return failures;
}
