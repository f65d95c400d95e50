/* A reload that follows only what changed, through the cache, must equal a fresh load with none. */
#include "play.h"

#include "../world/consistency.h"
#include "base/random.h"
#include "game/game.h"

#include <glob.h>
#include <unistd.h>

enum { REGIONS = 3, TEMPLATES = REGIONS, LOGIC, FILES, ROOMS = 5, STEPS = 30, SEEDS = 2 };

static const char *const paths[FILES] = {"regions/a.yaml", "regions/b.yaml", "regions/c.yaml",
                                         "templates/t.yaml", "logics/count.lua"};
static const char *files[2 * FILES + 3] = {[2 * FILES] = "world.yaml", "start: a/r0"};
static char cache[32];
static Random dice;
static Diagnostics faults;

static int roll(int sides)
{
    return (int)random_below(&dice, sides);
}

static void write_room(Buffer *out, int region, int room)
{
    bool is_renamed = room > 2 && !roll(4);
    buffer_printf(out, "  %c%d:\n    name: Room %d\n", is_renamed ? 's' : 'r', room, roll(2));
    if (is_renamed || (room > 2 && roll(2)))
        buffer_printf(out, "    was: %c%d\n", is_renamed ? 'r' : 's', room);
    buffer_printf(out, "    exits: {north: r0, %s: %c/r%d}\n", roll(2) ? "east" : "up",
                  'a' + roll(REGIONS), roll(40) ? roll(2) : 2);
    if (roll(2))
        buffer_printf(out,
                      "    spawns: [{item: t%d, quantity: %d, respawn: 1m}, {character: rat}]\n",
                      roll(30) ? roll(2) : 2, 1 + roll(2));
    if (!roll(3))
        buffer_printf(out,
                      "    logics: [count]\n    attributes: {%s: no, motes: [1.5, -%d, {a: b}]}\n",
                      roll(4) ? "shiny" : "shinny", region);
}

static char *write_file(int file)
{
    Buffer out = {0};
    buffer_printf(&out, "%s%3000s\n", file == LOGIC ? "--" : "#", ""); /* large enough to cache */
    if (file == LOGIC) {
        buffer_printf(&out, "return {declares = {room = {{'shiny', '%s', 'Shines.'}}}, %s}",
                      roll(3) ? "boolean" : "text",
                      roll(3) ? "Start = function(self) self:set('n', (self:get('n') or 0) + 1) end"
                              : "");
    } else if (file == TEMPLATES) {
        buffer_printf(&out, "characters: {rat: {name: a rat, items: {t0: 1}, logics: [%s]}}\n",
                      roll(2) ? "count" : "");
        buffer_printf(&out, "items:\n  t0: {name: a tin, logics: [%s], stackable: %s}\n",
                      roll(2) ? "count" : "", roll(3) ? "no" : "yes");
        buffer_printf(&out, "  t1: {extends: t0}\n%s", roll(3) ? "  t2: {name: a tub}\n" : "");
    } else {
        buffer_add_text(&out, "rooms:\n");
        for (int room = 0; room < ROOMS; room++)
            if (room < 2 || roll(3))
                write_room(&out, file, room);
        if (roll(2))
            buffer_add_text(&out, "portals: {gate: {logics: [count], paths: [{from: r1, direction: "
                                  "down, to: a/r0}, {from: r0, direction: west, to: r1}]}}\n");
    }
    return buffer_take(&out);
}

static void print_entity(Buffer *out, World *world, const Entity *entity)
{
    buffer_add_byte(out, '\n');
    entity_describe(out, entity);
    value_print(out, entity_definition(entity));
    value_print(out, entity->own);
    if (entity_kind(entity) == KIND_ROOM && !entity_is_dormant(entity))
        EACH (exit, *room_exits(world, entity))
            buffer_printf(out, " %s %s %s;", exit->direction, entity_key(exit->portal),
                          entity_key(exit->to));
    EACH (room, *region_rooms(world, entity))
        buffer_printf(out, " %s", entity_key(*room));
    EACH (portal, *region_portals(world, entity))
        buffer_printf(out, " %s", entity_key(*portal));
}

static char *print_world(Stage *from)
{
    World *world = stage_engine(from)->world;
    assert_consistent(world);
    Buffer out = {0};
    EntityList all = {0};
    for (Kind kind = KIND_CHARACTER; kind <= KIND_ITEM_TEMPLATE; kind++)
        world_list(world, kind, &all);
    EACH (entity, all)
        if (!entity_is_player(*entity))
            print_entity(&out, world, *entity);
    ARRAY_FREE(all);
    return buffer_take(&out);
}

static bool reload_only(Stage *running, const char *path, Diagnostics *diags)
{
    Engine *engine = stage_engine(running);
    Draft *draft = content_read(engine->content, path ? (const char *[]){path, NULL} : NULL, diags);
    if (draft)
        game_load(engine->game, draft, diags);
    stage_end_turn(running);
    return draft;
}

typedef enum { LEAVE, DELETE, SHORTEN, GARBLE, HARMS } Harm;

/* Returns how many entries there were. */
static size_t harm_cache(Harm harm)
{
    char *pattern = memory_printf("%s/*", cache);
    glob_t found = {0};
    glob(pattern, 0, NULL, &found);
    for (size_t i = 0; i < found.gl_pathc; i++) {
        const char *path = found.gl_pathv[i];
        FILE *file = harm == GARBLE ? fopen(path, "r+") : NULL;
        if (file && !fseek(file, roll(2) ? roll(200) : roll(4000), SEEK_SET))
            fputc(1 + roll(255), file);
        assert_false((file && fclose(file)) || (harm == DELETE && unlink(path)) ||
                     (harm == SHORTEN && truncate(path, roll(2000))));
    }
    size_t count = found.gl_pathc;
    globfree(&found);
    free(pattern);
    return count;
}

static void build(Stage *on, const char *place, const char *line)
{
    Player *builder = stage_join(on, "Ada");
    account_set_level(stage_engine(on)->world, builder->session->account, LEVEL_ADMIN);
    stage_type(builder, place);
    stage_type(builder, line);
    stage_type(builder, "teleport a/r0");
    stage_disconnect(builder);
}

static void put_file(size_t file, char *text)
{
    files[2 * file] = paths[file];
    free((char *)files[2 * file + 1]);
    files[2 * file + 1] = text;
}

static Stage *open_with(const char *folder)
{
    diag_free(&faults);
    return stage_open((ContentSource){NULL, files, .cache = folder}, 1, &faults);
}

static Stage *open_any(uint64_t seed)
{
    dice = (Random){seed};
    for (int tries = 0; tries < 20; tries++) {
        for (int file = 0; file < FILES; file++)
            put_file(file, write_file(file));
        Stage *opened = open_with(cache);
        if (opened)
            return opened;
    }
    fail_msg("no world loads: %s", faults.text.data);
    return NULL;
}

/* Returns whether the edit was loaded. */
static bool edit_and_compare(Stage *running, Stage *fresh)
{
    size_t file = roll(FILES);
    char *before = memory_string(files[2 * file + 1]);
    put_file(file, write_file((int)file));
    harm_cache(roll(4) ? LEAVE : roll(HARMS));
    Diagnostics said = {0}, expected = {0};
    bool is_loaded = reload_only(running, roll(2) ? paths[file] : NULL, &said);
    assert_int_equal(is_loaded, stage_restart(fresh, &expected));
    assert_string_equal(buffer_text(&said.text), buffer_text(&expected.text));
    if (is_loaded)
        free(before);
    else
        put_file(file, before);
    if (is_loaded && !roll(3)) { /* from the cache's summary, unless that is harmed */
        harm_cache(roll(4) ? LEAVE : roll(HARMS));
        diag_free(&said);
        diag_free(&expected);
        assert_true(stage_restart(running, &said) && stage_restart(fresh, &expected));
        assert_string_equal(buffer_text(&said.text), buffer_text(&expected.text));
    }
    char *world = print_world(running), *wanted = print_world(fresh);
    assert_string_equal(world, wanted);
    free(world);
    free(wanted);
    diag_free(&said);
    diag_free(&expected);
    return is_loaded;
}

TEST(a_reload_gives_what_a_fresh_load_does)
{
    static const char *const lines[] = {"dig down loft", "dig up loft",   "dig east shed",
                                        "demolish loft", "demolish shed", "unlink north"};
    int loaded = 0, built = 0;
    for (uint64_t seed = 1; seed <= SEEDS; seed++) {
        Stage *running = open_any(seed), *fresh = open_with(NULL);
        for (int step = 0; step < STEPS; step++) {
            char *place = memory_printf("teleport %c/r%d", 'a' + roll(2), roll(ROOMS));
            const char *line = roll(3) ? NULL : lines[roll(COUNT(lines))];
            if (line) {
                build(running, place, line);
                build(fresh, place, line);
            }
            free(place);
            loaded += edit_and_compare(running, fresh);
            built += stage_engine(running)->world->irregular.used &&
                     world_find_key(stage_engine(running)->world, KIND_ROOM, "a/loft");
        }
        assert_in_range(harm_cache(LEAVE), 1, 2 * (TEMPLATES + 1) + 1);
        stage_close(running);
        stage_close(fresh);
    }
    assert_in_range(loaded, SEEDS * STEPS / 2, SEEDS * STEPS - 1);
    assert_true(built);
}

TEST(a_partial_reload_never_takes_another_files_edit)
{
    Stage *running = open_any(1);
    char *before = print_world(running);
    put_file(TEMPLATES, memory_string("items: [broken"));
    Diagnostics diags = {0};
    assert_true(reload_only(running, paths[0], &diags));
    harm_cache(DELETE);
    assert_false(reload_only(running, paths[0], &diags));
    assert_contains(diags.text.data, "templates/t.yaml: has changed too");
    char *after = print_world(running);
    assert_string_equal(before, after);
    free(before);
    free(after);
    diag_free(&diags);
    stage_close(running);
}

TEST(a_cache_that_cannot_be_written_is_done_without)
{
    stage_close(open_any(1));
    Stage *running = open_with("/dev/null/cache");
    Diagnostics diags = {0};
    put_file(TEMPLATES, memory_string("items: [broken"));
    assert_true(reload_only(running, paths[0], &diags));
    diag_free(&diags);
    stage_close(running);
}

int main(void)
{
    assert_non_null(mkdtemp(strcpy(cache, "/tmp/mudlark-cache-XXXXXX")));
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_reload_gives_what_a_fresh_load_does),
        cmocka_unit_test(a_partial_reload_never_takes_another_files_edit),
        cmocka_unit_test(a_cache_that_cannot_be_written_is_done_without),
    };
    int failures = cmocka_run_group_tests(tests, NULL, NULL);
    harm_cache(DELETE);
    rmdir(cache);
    return failures;
}
