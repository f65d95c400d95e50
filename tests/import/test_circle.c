#include "sample.h"
#include "test.h"

#define ZONE(resets) "#1\nHamlet~\n100 199 5 2\n" resets "S\n$\n"
#define ROOM(vnum, blocks) "#" #vnum "\nYard~\nMud.\n~\n1 0 0\n" blocks "S\n"
#define DOOR(direction, numbers) "D" #direction "\n~\ngate~\n" numbers "\n"
#define MOB(flags, rest)                                                                           \
    "#100\ndog~\na dog~\nA dog.\n~\n~\n" flags "\n1 20 9 1d4+2 1d2+0\n0 9\n8 8 0\n" rest
#define OBJECT(vnum, numbers) "#" #vnum "\nbox~\na box~\nA box.~\n~\n" numbers "\n"
#define BOX(vnum) OBJECT(vnum, "15 0 1\n9 0 0 0\n1 1 0")
#define SAYINGS "a~\nb~\nc~\nd~\ne~\nf~\ng~\n"

static Sample sample;

static void run(const char *const texts[PARTS])
{
    sample_free(&sample);
    sample = import_sample(texts);
    assert_true(sample.is_imported);
    if (sample.check.errors)
        fail_msg("%s", sample.check.text.data);
}

#define IMPORT(...) run((const char *[PARTS]){__VA_ARGS__})

static void expect(const Buffer *text, const char *wanted, bool is_wanted)
{
    if (!!strstr(buffer_text(text), wanted) != is_wanted)
        fail_msg("\"%s\" should %sbe in:\n%s", wanted, is_wanted ? "" : "not ", buffer_text(text));
}

#define HAS(text) expect(&sample.all, text, true)
#define LACKS(text) expect(&sample.all, text, false)
#define WARNS(warning) expect(&sample.warnings.text, warning, true)
#define IS_QUIET() assert_string_equal(buffer_text(&sample.warnings.text), "")

static void describe(const char *text)
{
    char *room = memory_printf("#100\nYard~\n%s~\n1 0 0\nS\n$\n", text);
    IMPORT(ZONE(""), room);
    free(room);
}

static void reads_each_generation_of_zone_header(void **state)
{
    const char *const headers[] = {"Hamlet~\n199 7 2", "Hamlet~\n100 199 7 2",
                                   "Ann~\nHamlet~\n100 199 7 2",
                                   "Ann~\nHamlet~\n100 199 7 2 0 0 0 0 -1 -1"};
    for (size_t i = 0; i < COUNT(headers); i++) {
        char *zone = memory_printf("#1\n%s\nS\n$\n", headers[i]);
        IMPORT(zone, ROOM(100, "") "$\n");
        free(zone);
        IS_QUIET();
        HAS("start: hamlet/yard_100");
        HAS("reset: 7m");
    }
}

static void reads_headings_with_further_lines(void **state)
{
    const char *const headers[] = {"Hamlet~\nAnn~\nA note~\n100 2\n199 7 2",
                                   "Hamlet~\n^By Ann~\n#1 12 0\n199 7 2 0 * locked",
                                   "Hamlet~\n5 10 1\n100 199 7 2\n0 0 0"};
    for (size_t i = 0; i < COUNT(headers); i++) {
        char *zone = memory_printf("#1\n%s\nM 0 100 2 100 1\nS\n$\n", headers[i]);
        IMPORT(zone, ROOM(100, "") "$\n", MOB("b 0 0 S", "$"));
        free(zone);
        WARNS("the other lines of the zone's heading");
        HAS("start: hamlet/yard_100");
        HAS("reset: 7m\n  character_limits: {dog_100: 2}");
    }
}

static void reads_the_bylins_family(void **state)
{
#define CASES "b~\nc~\nd~\ne~\nf~\n"
    IMPORT(ZONE("O 0 100 -1 100 -1\n"), "#100\nYard~\n~\n1 a0e1 0\nS\n$",
           "#100\ndog~\na dog~\n" CASES "A dog.\n~\n~\nb0f2 0 0 E\n1 20 9 1d4+2 1d2+0\n2d4+10 9\n"
           "8 8 0\nE\n$",
           "#100\nbox~\na box~\n" CASES "A box.~\n~\n0 9 9 1\n1 40 0 0\n0 0 b0\n12 0 a0\n0 0 0 0\n"
           "2 77 5 5\n$");
    IS_QUIET();
    HAS("logics: [dark]");
    HAS("room_line: A dog.\n    items: {coin: 15}");
    HAS("value: 77");
    HAS("- {item: box_100}");
}

static void reads_narrow_and_wide_flags_alike(void **state)
{
    const char *const mobs[] = {MOB("bf k 0 S", "$"), MOB("34 1024 0 E", "E\n$"),
                                MOB("bf 0 0 0 l 0 0 0 0 E", "E\n$"), MOB("bf 0 k 0 0 S", "$")};
    for (size_t i = 0; i < COUNT(mobs); i++) {
        IMPORT(ZONE(""), ROOM(100, "") "$", mobs[i]);
        HAS("logics: [aggressive]");
        HAS("night_vision: true");
    }
    WARNS("1.mob:7: warning: unusual fields");
    const char *const objects[] = {
        OBJECT(100, "9 a ad\n2 0 0 0\n1 1 0") "$", OBJECT(100, "9 1 9 0\n2 0 0 0\n1 1 0 0") "$",
        OBJECT(100, "9 a 0 0 0 ad 0 0 0 0 0 0 0\n2 0 0 0\n1 1 0 0 0") "$"};
    for (size_t i = 0; i < COUNT(objects); i++) {
        IMPORT(ZONE(""), ROOM(100, "") "$", NULL, objects[i]);
        IS_QUIET();
        HAS("slot: body\n      armour: 0.6\n      circle: {flags: [glow]}");
    }
}

static void keeps_records_with_unknown_blocks_and_keys(void **state)
{
    IMPORT(ZONE("Q 1 2 3\n"), ROOM(100, "X\nodd~\n1 2\n" DOOR(0, "0 -1 100")) "$",
           MOB("b 0 0 E", "Race: 3\nStr: 18\nE\n$"), BOX(100) "Z\n4\nA\n18 2\n$");
    WARNS("1.zon:4: warning: unknown reset \"Q 1 2 3\"");
    WARNS("1.wld:6: warning: unknown block \"X\"");
    WARNS("1.mob:11: warning: unknown key \"Race: 3\"");
    WARNS("1.obj:9: warning: unknown block \"Z\"");
    HAS("north: yard_100");
    HAS("strength: 18");
    HAS("accuracy: 2");
}

static void an_unsound_record_costs_only_itself(void **state)
{
    IMPORT(ZONE(""),
           "#100\nNo End~\nMud.\n1 0 0\nS\n" ROOM(101, "") "#102\nBad~\n~\nx y z\nS\n" ROOM(103, "")
               ROOM(103, "") "#104\nCut~\nSh");
    WARNS("1.wld:3: warning: room 100 is left out: expected a text that ends with ~");
    WARNS("1.wld:15: warning: room 102 is left out: expected zone, flags and sector");
    WARNS("room 103 is left out: 1.wld:17 has that number");
    WARNS("may have been cut short");
    HAS("  2 of 6 rooms");
}

static void warns_of_what_points_nowhere(void **state)
{
    IMPORT(ZONE("M 0 7 1 100\nG 1 100 9\nO 0 100 9 555\nD 0 100 3 1\nO 0 100 9 100\n"),
           ROOM(100, DOOR(0, "0 -1 999") DOOR(1, "1 77 100") DOOR(12, "0 -1 100"))
               ROOM(900, "") "$",
           NULL, BOX(100) "$");
    WARNS("1.wld:6: warning: exit north is left out: there is no room 999");
    WARNS("1.wld:10: warning: the door's key is left out: there is no object 77");
    WARNS("1.wld:14: warning: exit in unknown direction 12");
    WARNS("no zone covers room 900, so it joins zone 1");
    WARNS("1.zon:4: warning: reset is left out: there is no mob 7");
    WARNS("1.zon:6: warning: reset is left out: there is no room 555");
    WARNS("1.zon:7: warning: reset is left out: there is no door");
    HAS("1.zon:5: reset that depends on one");
    HAS("- {item: box_100}");
    HAS("item_limits: {box_100: 9}");
}

static void a_missing_item_does_not_cost_a_mob_the_rest(void **state)
{
    IMPORT(ZONE("M 0 100 1 100\nG 1 7 9\nE 1 100 9 17\nP 1 101 9 100\n"), ROOM(100, "") "$",
           MOB("b 0 0 S", "$"), BOX(100) BOX(101) "$");
    HAS("      - item: box_100\n        attributes: {slot: held}\n        spawns:\n"
        "        - {item: box_101}");
}

static void joins_the_sides_of_a_door(void **state)
{
    IMPORT(ZONE("D 0 101 3 1\n"), ROOM(100, DOOR(0, "1 -1 101") DOOR(4, "1 -1 102")) ROOM(
                                      101, DOOR(3, "1 -1 100")) ROOM(102, DOOR(5, "0 -1 100")) "$");
    HAS("direction: north, to: yard_101}\n    - {from: yard_101, direction: west, to: yard_100}\n"
        "    logics: door\n  gate_100_up");
    HAS("direction: up, to: yard_102}\n    logics: door\n    attributes: {closed: false}");
    HAS("1.wld:6: door whose sides differ");
    LACKS("gate_101");
}

static void reads_old_and_new_shops(void **state)
{
    const char *const shops[] = {
        "#1~\n100\n-1\n-1\n-1\n-1\n1.5\n0.5\n17\n-1\n-1\n-1\n-1\n" SAYINGS
        "0\n0\n100\n0\n100\n0\n28\n0\n0\n$~",
        "CircleMUD v3.0 Shop File~\n#1~\n100 ; box\n-1\n1.5\n0.5\nLIQ CONTAINER\n-1\n" SAYINGS
        "0\n0\n100\n0\n100\n-1\n0\n28\n0\n0\n$~"};
    for (size_t i = 0; i < COUNT(shops); i++) {
        IMPORT(ZONE(""), ROOM(100, "") "$", MOB("b 0 0 S", "$"), BOX(100) "$", shops[i]);
        IS_QUIET();
        HAS("stock: [box_100]\n      charges: 1.5\n      pays: 0.5\n      buys: [drink]");
    }
}

static void converts_colours_only_where_they_are_used(void **state)
{
    describe("R&D at @gate");
    HAS("description: R&D at @gate\n");
    describe("@Rhot @gand@n @@ ann@mud.org @[f500]x");
    HAS("'{bright_red}hot {/}{green}and{/} @ ann@mud.org {#ff0000}x'");
    describe("/crhot/c0 and/or cold");
    HAS("{red}hot{/} and/or cold");
    describe("a &bblue&n and \x1b[1;31mbold\x1b[0m {red} word\a");
    HAS("a {blue}blue{/} and {red}{bold}bold{/}{/} {{red} word\n");
}

static void keeps_verse_and_text_that_looks_like_data(void **state)
{
    describe("Here lies Tom,\nWho fell in.\n");
    HAS("description: |\n      Here lies Tom,\n      Who fell in.\n");
    describe(" /\\/\\\n~~~~ \n \\/\\/\n");
    HAS("description: |\n      {art}\n       /\\/\\\n      ~~~~\n       \\/\\/\n");
    IMPORT(ZONE(""), ROOM(100, "E\n1~\n42~\nE\nsign~\ntrue~\nE\nsign~\nnull~\n") "$");
    HAS("sign: 'null'\n        '1': '42'");
    HAS("1.wld:9: extra description with no keyword of its own");
}

static void refuses_what_is_past_a_limit(void **state)
{
    Buffer text = {0};
    buffer_printf(&text, ROOM(100, "") "#101\nLong~\n%*s~\n1 0 0\nS\n$", CIRCLE_MAX_TEXT_BYTES + 1,
                  "x");
    IMPORT(ZONE(""), text.data);
    WARNS("room 101 is left out: expected a text of at most 64 KiB");

    const char *const resets[] = {"P 1 100 9999 100\n", "P 1 101 9999 100\n"};
    for (size_t i = 0; i < COUNT(resets); i++) {
        buffer_truncate(&text, 0);
        buffer_add_text(&text, "#1\nHamlet~\n199 5 2\nO 0 100 1 100\n");
        for (int n = 0; n < 1001; n++)
            buffer_add_text(&text, resets[i]);
        IMPORT(text.data, ROOM(100, "") "$", NULL, BOX(100) BOX(101) "$");
        WARNS(i ? "1.zon:1005: warning: reset is left out: its holder has 1,000 things"
                : "1.zon:13: warning: reset is left out: containers are more than 8 deep");
    }
    buffer_free(&text);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(reads_each_generation_of_zone_header),
        cmocka_unit_test(reads_headings_with_further_lines),
        cmocka_unit_test(reads_the_bylins_family),
        cmocka_unit_test(reads_narrow_and_wide_flags_alike),
        cmocka_unit_test(keeps_records_with_unknown_blocks_and_keys),
        cmocka_unit_test(an_unsound_record_costs_only_itself),
        cmocka_unit_test(warns_of_what_points_nowhere),
        cmocka_unit_test(a_missing_item_does_not_cost_a_mob_the_rest),
        cmocka_unit_test(joins_the_sides_of_a_door),
        cmocka_unit_test(reads_old_and_new_shops),
        cmocka_unit_test(converts_colours_only_where_they_are_used),
        cmocka_unit_test(keeps_verse_and_text_that_looks_like_data),
        cmocka_unit_test(refuses_what_is_past_a_limit),
    };
    int failures = cmocka_run_group_tests(tests, NULL, NULL);
    sample_free(&sample);
    return failures;
}
