#include "yard.h"

#include "base/random.h"

#define BUILT "regions/town.built.yaml"

TEST(a_new_server_has_what_was_built_but_not_what_was_played)
{
    const char *lines[] = {
        "dig west loft Loft", "door west",  "modifyattribute west closed true", "open west",
        "door north",         "open north", "template item oar an oar",         "place oar",
        "spawnitem box"};
    for (size_t i = 0; i < COUNT(lines); i++)
        types(ada, lines[i]);
    ANSWERS(ada, "saveregion", "Wrote templates/world.built.yaml, " BUILT);
    assert_string_equal(read_file("regions/town.yaml"), TOWN("Square"));
    assert_string_equal(types(ada, "reload"), "Reloaded.\n");
    ANSWERS(bob, "w", "Loft");

    start_from_files();
    ANSWERS(ada, "look", "an oar");
    assert_lacks(types(ada, "look"), "box");
    ANSWERS(ada, "w", "closed");
    ANSWERS(ada, "n", "closed");
}

TEST(an_exit_brings_the_unsaved_room_that_it_leads_to)
{
    types(ada, "dig west docks/shed Shed");
    ANSWERS(ada, "saveregion", "regions/docks.built.yaml");
    start_from_files();
    ANSWERS(ada, "w", "Shed");
}

TEST(a_no_that_was_built_over_comes_back_as_false)
{
    write_file("regions/town.yaml", TOWN("Square") "attributes: {pvp: no}\n");
    types(ada, "reload");
    types(ada, "modifyattribute region:town pvp on");
    ANSWERS(ada, "saveregion", BUILT);
    assert_string_equal(types(ada, "reload"), "Reloaded.\n");
    ANSWERS(ada, "inspect region:town", "pvp: true");
    types(ada, "revert region:town pvp");
    ANSWERS(ada, "inspect region:town", "pvp: false");
}

TEST(an_edit_that_is_hidden_is_reported_until_it_is_reverted)
{
    types(ada, "retitle here Plaza");
    ANSWERS(ada, "inspect", "\"Plaza\" (built in the game)");
    ANSWERS(ada, "inspect", "\"Gulls.\" (file)");
    assert_lacks(types(ada, "reload"), "hidden");
    write_file("regions/town.yaml", TOWN("Market"));
    ANSWERS(ada, "reload",
            "regions/town.yaml:3: warning: the edit to \"name\" of room \"town/square\" is hidden");

    types(ada, "saveregion");
    start_from_files();
    ANSWERS(ada, "reload", "is hidden");
    ANSWERS(ada, "inspect", "\"Plaza\" (built in the game, saved)");
    types(ada, "retitle here Plaza");
    types(ada, "reload");
    assert_lacks(types(ada, "reload"), "hidden");
    types(ada, "revert town/square name");
    ANSWERS(ada, "inspect", "\"Market\" (file)");
    write_file("regions/town.yaml", TOWN("Forum"));
    assert_lacks(types(ada, "reload"), "hidden");
    ANSWERS(ada, "look", "Forum");
    types(ada, "saveregion");
    assert_int_not_equal(access(path_of(BUILT), F_OK), 0);
}

TEST(what_is_taken_back_after_a_save_stays_so_after_a_crash)
{
    types(ada, "retitle here Plaza");
    types(ada, "dig west loft");
    types(ada, "place box");
    types(ada, "saveregion");
    types(ada, "undo");
    types(ada, "undo");
    types(ada, "undo");
    crash();
    ANSWERS(ada, "look", "Square");
    assert_lacks(types(ada, "look"), "west");
    assert_lacks(types(ada, "look"), "box");
    ANSWERS(ada, "goto loft", "no room");
}

static void save_and_reload(void)
{
    types(ada, "saveworld");
    assert_string_equal(types(ada, "reload"), "Reloaded.\n");
}

TEST(what_a_deploy_deletes_is_recovered_beside_later_building)
{
    const char *lines[] = {"dig west loft Loft",       "door north", "retitle here Plaza",
                           "template item oar an oar", "place oar",  "newregion moor heath Heath"};
    for (size_t i = 0; i < COUNT(lines); i++)
        types(ada, lines[i]);
    save_and_reload();
    char *before = memory_string(read_file(BUILT));
    unlink(path_of(BUILT));
    unlink(path_of("regions/moor.built.yaml"));
    unlink(path_of("templates/world.built.yaml"));
    ANSWERS(ada, "reload", "\"recoverbuilt all\" puts it back");
    assert_lacks(types(ada, "look"), "west");
    types(ada, "retitle docks/quay Wharf");
    types(ada, "saveworld");
    crash();
    ANSWERS(ada, "recoverbuilt", "Room town/loft: all of it");
    ANSWERS(ada, "recoverbuilt", "Room town/square: name, spawns");
    types(ada, "confine Bob docks");
    assert_lacks(types(bob, "recoverbuilt none"), "Gave up");
    ANSWERS(ada, "recoverbuilt all", "Put back");
    ANSWERS(ada, "recoverbuilt", "lost nothing");
    save_and_reload();
    assert_string_equal(read_file(BUILT), before);
    free(before);

    start_from_files();
    ANSWERS(ada, "look", "an oar");
    ANSWERS(ada, "e", "Wharf");
    ANSWERS(ada, "goto moor/heath", "no obvious exits");
}

TEST(a_stale_built_file_is_reported_until_it_is_put_right_or_accepted)
{
    types(ada, "retitle here Plaza");
    save_and_reload();
    char *stale = memory_string(read_file(BUILT));
    types(ada, "retitle here Forum");
    types(ada, "dig west loft");
    save_and_reload();
    char *fresh = memory_string(read_file(BUILT));
    write_file(BUILT, stale);
    ANSWERS(ada, "reload", "recoverbuilt");
    ANSWERS(ada, "reload", "recoverbuilt");
    write_file(BUILT, fresh);
    assert_string_equal(types(ada, "reload"), "Reloaded.\n");
    write_file(BUILT, stale);
    types(ada, "reload");
    ANSWERS(ada, "recoverbuilt none", "Gave up 4");
    assert_string_equal(types(ada, "reload"), "Reloaded.\n");
    ANSWERS(ada, "look", "Plaza");

    unlink(path_of(BUILT));
    write_file("regions/town.yaml", TOWN("Plaza")); /* adopted */
    assert_string_equal(types(ada, "reload"), "Reloaded.\n");
    free(stale);
    free(fresh);
}

TEST(a_reset_goes_back_to_what_was_built)
{
    types(ada, "door north");
    types(ada, "modifyattribute north closed false");
    types(ada, "modifyattribute region reset 1m");
    types(ada, "addlogic region reset");
    types(bob, "close north");
    stage_wait(stage, 3600000);
    ANSWERS(bob, "n", "Inn");
}

TEST(a_file_that_takes_the_direction_of_a_dug_exit_is_reported)
{
    types(ada, "dig west loft");
    write_file("regions/town.yaml",
               TOWN("Square") "portals: {gate: {paths: {from: square, direction: w, to: inn}}}\n");
    ANSWERS(ada, "reload",
            "the way \"west\" of portal \"town/gate\" clashes with portal \"town/square/west\"");
    types(ada, "demolish portal:town/square/west");
    assert_string_equal(types(ada, "reload"), "Reloaded.\n");
}

TEST(a_persons_file_is_never_replaced)
{
    write_file(BUILT, "rooms: {inn: {name: Tavern}}\n");
    types(ada, "reload");
    types(ada, "retitle here Plaza");
    ANSWERS(ada, "saveregion", "a person wrote this file");
    assert_string_equal(read_file(BUILT), "rooms: {inn: {name: Tavern}}\n");

    unlink(path_of(BUILT));
    ANSWERS(ada, "saveregion", "Wrote");
    char *edited = memory_printf("%sdescription: By hand.\n", read_file(BUILT));
    write_file(BUILT, edited);
    ANSWERS(ada, "saveregion", "reload, and then save again");
    assert_string_equal(read_file(BUILT), edited);
    free(edited);
    types(ada, "reload");
    types(ada, "retitle here Forum");
    ANSWERS(ada, "saveregion", "Wrote");
    assert_contains(read_file(BUILT), "By hand.");
}

TEST(a_built_file_keeps_its_mode_and_is_not_written_through_a_link)
{
    types(ada, "retitle here Plaza");
    ANSWERS(ada, "saveregion", "Wrote");
    chmod(path_of(BUILT), 0640);
    types(ada, "retitle here Forum");
    ANSWERS(ada, "saveregion", "Wrote");
    struct stat status;
    assert_int_equal(stat(path_of(BUILT), &status), 0);
    assert_int_equal(status.st_mode & 0777, 0640);

    char *regions = memory_string(path_of("regions"));
    assert_int_equal(rename(regions, path_of("elsewhere")), 0);
    assert_int_equal(symlink("elsewhere", regions), 0);
    free(regions);
    types(ada, "retitle here Agora");
    ANSWERS(ada, "saveregion", "has a link in it");
    assert_contains(read_file(BUILT), "Forum");
}

TEST(files_that_would_not_load_are_not_written)
{
    types(ada, "template item bag");
    types(ada, "define item:bag items {box: 5000}");
    write_file("templates/things.yaml", "items: {coin: , crate: , box: {items: {coin: 5}}}\n"
                                        "characters: {walker: , cook: , gull: }\n");
    ANSWERS(ada, "saveregion", "makes more than 10000 things");
    assert_string_equal(read_file("templates/world.built.yaml"), "");
}

TEST(a_built_file_follows_was_and_never_stops_people_editing)
{
    types(ada, "n");
    types(ada, "describe here Smoky.");
    types(ada, "dig up loft Loft");
    types(ada, "saveregion");
    write_file("regions/town.yaml", "rooms:\n  square: {exits: {north: pub}}\n  pub: {was: inn}\n");
    start_from_files();
    ANSWERS(ada, "n", "Smoky.");
    ANSWERS(ada, "u", "Loft");
    ANSWERS(ada, "d", "Smoky.");

    write_file("regions/town.yaml", "rooms:\n  square: {}\n");
    ANSWERS(ada, "reload", "no file defines \"town/inn\" any more");
    ANSWERS(ada, "reload", "Reloaded.");
}

static void print_exactly(Buffer *out, Value value)
{
    if (value.type == VALUE_NUMBER)
        buffer_printf(out, "%a", value.number);
    else
        value_print(out, value);
}

/* All that files define, as players would meet it. */
static char *portrait(const Stage *of)
{
    World *world = game_of(of)->world;
    EntityList all = {0};
    Buffer text = {0};
    for (Kind kind = KIND_ROOM; kind_is_defined(kind); kind++)
        world_list(world, kind, &all);
    EACH (each, all) {
        if (entity_is_dormant(*each))
            continue;
        buffer_printf(&text, "\n%s:", entity_key(*each));
        for (Field field = FIELD_TEMPLATE; field <= FIELD_SPAWNS; field++) {
            if (field < FIELD_BUILT || field >= FIELD_FIRST_INHERITED) {
                buffer_add_byte(&text, ' ');
                print_exactly(&text, entity_field(*each, field));
            }
        }
        Value attributes = entity_attributes(*each);
        EACH (pair, *as_table(attributes)) {
            buffer_printf(&text, " %s=", as_text(pair->key));
            print_exactly(&text, pair->value);
        }
        value_release(attributes);
    }
    ARRAY_FREE(all);
    return buffer_take(&text);
}

static void assert_same_lines(char *a, char *b)
{
    char *rest_a = a, *rest_b = b;
    while (rest_a && rest_b)
        assert_string_equal(strsep(&rest_a, "\n"), strsep(&rest_b, "\n"));
    assert_true(!rest_a && !rest_b);
    free(a);
    free(b);
}

#define PICK(random, list) ((list)[random_below(random, COUNT(list))])

static void make_line(Random *random, Buffer *line)
{
    static const char *const forms[] = {
        "dig D K T",
        "dig D K",
        "dig D docks/K",
        "link D R",
        "link D R oneway",
        "link D R D",
        "unlink D",
        "unlink D oneway",
        "door D T",
        "undoor D",
        "goto R",
        "goto R",
        "retitle S T",
        "describe S T",
        "template item K T",
        "template character K",
        "place 2 P every 90s",
        "place P",
        "unplace P",
        "modifyattribute S A V",
        "modifyattribute S A V",
        "addlogic S dark",
        "dellogic S dark",
        "define item:P extends P",
        "define item:P items {P: 2}",
        "define item:P stackable true",
        "define S keywords [no, \"a: b\"]",
        "define S description null",
        "newregion K K T",
        "define region open true",
        "define here spawns [{item: P, id: x, attributes: {A: V}, spawns: [{item: coin}]}]",
        "undo",
        "undo",
        "undo",
        "revert S",
        "revert S A",
        "revert here exits",
        "demolish S",
        "demolish R",
        "saveregion",
        "reload"};
    static const char *const directions[] = {"n", "s", "e", "w", "u", "d", "no", "7"};
    static const char *const keys[] = {"a", "null", "12", "é", "-"};
    static const char *const rooms[] = {"town/square", "town/inn", "docks/quay", "a",
                                        "null",        "12",       "é",          "a/a"};
    static const char *const subjects[] = {"here",     "here",       "region", "n",           "e",
                                           "item:box", "item:crate", "item:a", "character:12"};
    static const char *const templates[] = {"coin", "box", "crate", "cook", "a", "12", "é"};
    static const char *const attributes[] = {"noise", "weight", "<<", "1", "name"};
    static const char *const texts[] = {"Plain", "null", "~",    "a: b # c", "{red}Red{/} {{bold}",
                                        "\"'\\", "- [x", "港 🐟", "007",      "{/}"};
    static const char *const values[] = {"null",
                                         "5",
                                         "'5'",
                                         "0.30000000000000004",
                                         "1e300",
                                         "2.0",
                                         "true",
                                         "no",
                                         "[]",
                                         "''",
                                         "[1, {a: [b]}]",
                                         "{'{red}': '{red}x', '<<': 1}",
                                         "\"two\\nlines\\n\"",
                                         "\" \\u2028\\ufeff\""};
    for (const char *at = PICK(random, forms); *at; at++) {
        const char *word = *at == 'D'   ? PICK(random, directions)
                           : *at == 'K' ? PICK(random, keys)
                           : *at == 'R' ? PICK(random, rooms)
                           : *at == 'S' ? PICK(random, subjects)
                           : *at == 'P' ? PICK(random, templates)
                           : *at == 'A' ? PICK(random, attributes)
                           : *at == 'T' ? PICK(random, texts)
                           : *at == 'V' ? PICK(random, values)
                                        : NULL;
        buffer_add(line, word ? word : at, word ? strlen(word) : 1);
    }
}

/* BUILD_SEEDS sets how many worlds. */
TEST(any_building_comes_back_from_the_files_alone)
{
    const char *wanted = getenv("BUILD_SEEDS");
    int seeds = wanted ? (int)strtol(wanted, NULL, 10) : 4;
    Buffer line = {0};
    for (int seed = 1; seed <= seeds; seed++) {
        Random random = {seed};
        for (int round = 0; round < 3; round++) {
            for (int i = 0; i < 80; i++) {
                buffer_truncate(&line, 0);
                make_line(&random, &line);
                assert_lacks(types(ada, line.data), "Nothing was reloaded");
            }
            char *before = portrait(stage);
            if (round == 1) {
                crash();
                assert_same_lines(memory_string(before), portrait(stage));
            }
            assert_lacks(types(ada, "saveworld"), "not written");
            Stage *fresh = open_source((ContentSource){folder});
            assert_same_lines(before, portrait(fresh));
            stage_close(fresh);
        }
        assert_lacks(types(ada, "reload"), "hidden");
        close_yard(NULL);
        open_yard(NULL);
    }
    buffer_free(&line);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        YARD_TEST(a_new_server_has_what_was_built_but_not_what_was_played),
        YARD_TEST(an_exit_brings_the_unsaved_room_that_it_leads_to),
        YARD_TEST(a_no_that_was_built_over_comes_back_as_false),
        YARD_TEST(an_edit_that_is_hidden_is_reported_until_it_is_reverted),
        YARD_TEST(what_is_taken_back_after_a_save_stays_so_after_a_crash),
        YARD_TEST(what_a_deploy_deletes_is_recovered_beside_later_building),
        YARD_TEST(a_stale_built_file_is_reported_until_it_is_put_right_or_accepted),
        YARD_TEST(a_reset_goes_back_to_what_was_built),
        YARD_TEST(a_file_that_takes_the_direction_of_a_dug_exit_is_reported),
        YARD_TEST(a_persons_file_is_never_replaced),
        YARD_TEST(a_built_file_keeps_its_mode_and_is_not_written_through_a_link),
        YARD_TEST(files_that_would_not_load_are_not_written),
        YARD_TEST(a_built_file_follows_was_and_never_stops_people_editing),
        YARD_TEST(any_building_comes_back_from_the_files_alone),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
