/* Updates: written by hand, applied, and found by the diff. */
#include "orion.h"

/* Commands are separated by |. A removal starts with -, and a text follows =. */
static bool run(Gump *gump, const char *commands)
{
    char copy[300];
    GumpUpdate update = gump_update(1, 2);
    bool ok = true;
    snprintf(copy, sizeof copy, "%s", commands);
    for (char *line = strtok(copy, "|"); ok && line; line = strtok(NULL, "|")) {
        char *text = strchr(line, '=');
        if (text)
            *text++ = 0;
        ok = *line == '-' ? gump_update_removal(&update, line + 1, &error)
                          : gump_update_item(&update, line, text, &error);
    }
    ok = ok && gump_apply(gump, &update, &error);
    gump_update_free(&update);
    return ok;
}

TEST(commands_do_what_the_manual_says)
{
    static const char *const cases[][3] = {
        {"{page 1}{line}{page 2}{page 1}{text}", "-PAGE 1", "{page 2}"},
        {"{page 1}{line}{page 2}{page 1}{text}", "-page 1 Clear", "{page 1}{page 2}{page 1}"},
        {"{page 1}{page 2}{page 1}", "select page 1|line 1",
         "{page 1}{line}{serial 1}{page 2}{page 1}"},
        {"{scope}{serial 1}{line}{databox}{text}", "-scope 1", "{databox}{text}"},
        {"{spoiler}{serial 1}{line}{page 1}", "-spoiler 1 clear", "{spoiler}{serial 1}{page 1}"},
        {"{group 1}{tooltip}{radio}{group 1}", "-group 1", "{tooltip}{radio}{group 1}"},
        {"{line}{serial 1}{tooltip}", "-line 1 clear|-line 2|-odd 1", "{line}{serial 1}{tooltip}"},
        {"", "hitbox 5|hitbox 6 1 2 3 4 -|hitbox 7 0 0 0 0 0|slider 8|mastergump 9",
         "{hitbox 0 0 0 0 5}{serial 5}{hitbox 1 2 3 4 6}{serial 6}{hitbox}{serial 7}"
         "{slider 0 0 0 8}{serial 8}{mastergump}{serial 9}"},
        {"{tooltip}{serial 1}{tooltip 2}", "-tooltip 1", "{tooltip 2}"},
        {"{odd}{serial 1}{even}{serial 1}", "-Odd 1", "{even}{serial 1}"},
        {"{line}{serial 1}{tooltip}{text}", "select line 1 front|group 1|group 2",
         "{line}{serial 1}{tooltip}{group 1}{group 2}{text}"},
        {"{page 1}{endgroup}", "page 1|endgroup 0|page 2", "{page 1}{endgroup}{endgroup}{page 2}"},
        {"{line}{serial 1}", "select gump front|group 1|line 1 5|group 2",
         "{group 1}{group 2}{line 5}{serial 1}"},
        {"{line 1 2}{serial 1}{text}", "line 1 - 5|-line 1", "{text}{line 0 5}{serial 1}"},
        {"{text 0 0 0 0}{serial 1}\ntexts\n\"a\"", "text 1 1 - - 8 9 0|text 1 - 2 - - - -",
         "{text 1 2 0 0}{serial 1}\ntexts\n\"a\""},
        {"{tooltip 1 @a@}{serial 1}", "tooltip 1 - 1= b   @c\nd ", "{tooltip 1 b @c d}{serial 1}"},
    };
    for (size_t i = 0; i < COUNT(cases); i++) {
        Gump *gump = gump_of(cases[i][0]);
        OK(run(gump, cases[i][1]));
        assert_same(gump, gump_of(cases[i][2]));
        gump_free(gump);
    }
}

TEST(a_failed_update_leaves_the_gump_as_it_was)
{
    static const char *const cases[][2] = {
        {"-line 1|text 1|select line 1", "\"select line 1\": the gump has no such element"},
        {"odd 1", "no element called \"odd\""},
        {"line 1 1 2 3 4 5 6", "\"6\" is surplus"},
        {"line", "a number is missing"},
        {"line 0", "not between"},
        {"line 1 x", "not a number"},
        {"endgroup 1", "endgroup 0"},
        {"-line 1 front", "surplus"},
        {"text 1 - - - - - 1", "has no text"},
        {"text 1=a", "does not set hasText"},
        {"tooltip 1 - 1=@}", "holds a }"},
        {"text 1 - - - - - 1=\xFF", "UTF-8"},
    };
    Gump *gump = gump_of("{line}{serial 1}");
    for (size_t i = 0; i < COUNT(cases); i++)
        REFUSED(run(gump, cases[i][0]), cases[i][1]);
    GumpUpdate update = gump_update(1, 3);
    REFUSED(gump_apply(gump, &update, &error), "for gump 1 3, not 1 2");
    update.id = 2;
    update.x = 65535;
    REFUSED(gump_apply(gump, &update, &error), "x runs from 0 to 65534");
    assert_same(gump, gump_of("{line}{serial 1}"));
    gump_free(gump);
}

TEST(an_update_written_in_code_reads_back)
{
    GumpUpdate update = gump_update(1, 2);
    GumpBuffer out = {0};
    GumpElement label = {GUMP_TEXT, 4, .x = 1, .y = 2, .width = 80, .text = "é"};
    update.y = 65534;
    update.visible = 0;
    update.page = 2;
    OK(gump_update_change(&update, &label, "y width text", &error));
    OK(gump_update_select(&update, GUMP_ROOT, 0, true, &error));
    OK(gump_update_select(&update, GUMP_PAGE, 1, false, &error));
    OK(gump_update_add(&update, &(GumpElement){GUMP_RADIO, 3, .id = 3}, &error));
    OK(gump_update_change(&update, &(GumpElement){GUMP_TOOLTIP, 1, .tail = "@a@"}, "tail", &error));
    OK(gump_update_remove(&update, GUMP_LINE, 7, &error));
    OK(gump_update_clear(&update, GUMP_PAGE, 1, &error));
    REFUSED(gump_update_change(&update, &label, "x rgba", &error), "no field \"rgba\"");
    REFUSED(gump_update_add(&update, &(GumpElement){GUMP_LINE}, &error), "serial 0");
    REFUSED(gump_update_add(&update, &(GumpElement){GUMP_LINE, 1, .tail = "a"}, &error), "tail");
    REFUSED(gump_update_remove(&update, GUMP_ROOT, 0, &error), "not a kind");
    OK(gump_encode_update(&update, true, &out, &error));
    assert_describes(&out, "update 1 2\ny 65534\nvisible 0\npage 2\n"
                           "remove line 7\nremove page 1 clear\ntext 4 - 2 - 80 - 1 \"é\"\n"
                           "select gump front\nselect page 1\nradio 3 0 0 0 0 0 0\n"
                           "tooltip 1 - 1 \"@a@\"\n");

    GumpCommand command = {0};
    while (gump_update_next(&update, &command) && command.verb != GUMP_SET)
        ;
    assert_true(gump_command_gives(&command, "width") && !gump_command_gives(&command, "x"));
    assert_int_equal(command.element.width, 80);
    gump_update_free(&update);
    gump_buffer_free(&out);
}

/* `commands` is NULL for a resend. */
static void assert_diff(GumpProfile profile, const char *from, const char *to, const char *commands)
{
    Gump *before = gump_of(from), *after = gump_of(to);
    GumpBuffer out = {0};
    char expected[300];
    checked_diff(before, after, profile, false);
    assert_int_equal(gump_diff(before, after, profile, false, &out, &error),
                     commands ? GUMP_DIFF_UPDATE : GUMP_DIFF_RESEND);
    if (commands) {
        snprintf(expected, sizeof expected, "update 1 2\n%s\n", commands);
        assert_describes(&out, expected);
    }
    gump_buffer_free(&out);
    gump_free(before);
    gump_free(after);
}

#define A "{gumppic 1}{serial 1}"
#define B "{gumppic 2}{serial 2}"
#define C "{gumppic 3}{serial 3}"

TEST(diffs_are_short_and_keep_to_their_profile)
{
    /* Before, after, the full update, the orion update. */
    static const char *const cases[][4] = {
        {A, "{nomove}" A, "nomove 1", "nomove 1"},
        {A, "{nodispose}" A, NULL, NULL},
        {"{gumppic 1}", "{gumppic 2}", NULL, NULL},
        {A, "{gumppic 1 class=a}{serial 1}", NULL, NULL},
        {A B, A B C, "gumppic 3 3", "select gump\ngumppic 3 3 0 0 0 0 0 0"},
        {A B C, C A B, "remove gumppic 3\nselect gump front\ngumppic 3 3",
         "remove gumppic 3\nselect gump front\ngumppic 3 3 0 0 0 0 0 0"},
        {"{page 1}" A B C, "{page 1}", "remove page 1 clear", "remove page 1 clear"},
        {"{page 0}{text}" A, "{page 0}" A, "remove page 0 clear\ngumppic 1 1", NULL},
        {A "{tooltip 5}" B "{tooltip 5}", B "{tooltip 5}", "remove gumppic 1", "remove gumppic 1"},
        {"{text}" A, "{text}" B A, "remove gumppic 1\ngumppic 2 2\ngumppic 1 1",
         "remove gumppic 1\nselect gump\ngumppic 2 2 0 0 0 0 0 0\n"
         "select gump\ngumppic 1 1 0 0 0 0 0 0"},
        {"{page 2}", "{page 1}{page 2}", "select gump front\npage 1",
         "remove page 2\nselect gump\npage 1\nselect gump\npage 2"},
        {"{text 0 0 5}{serial 1}", "{text 0 0 6}{serial 1}", "text 1 - - 6", NULL},
        {"{text 0 0 5}{serial 1}", "{text 1 0 5}{serial 1}", "text 1 1", "text 1 1"},
        {"{radio 0 0 0 0 0 1}{serial 1}", "{radio 0 0 0 0 0 2}{serial 1}", "radio 1 - - - - - - 2",
         NULL},
        {"{radio 0 0 0 0 0 1}{serial 1}{radio 0 0 0 0 0 1}", "{radio 0 0 0 0 0 1}",
         "remove radio 1", NULL},
        {"{group 1}{endgroup}" A "{group 2}{endgroup}", A "{group 2}{endgroup}",
         "remove group 1\nremove endgroup 0", NULL},
    };
    for (size_t i = 0; i < COUNT(cases); i++) {
        assert_diff(GUMP_PROFILE_FULL, cases[i][0], cases[i][1], cases[i][2]);
        assert_diff(GUMP_PROFILE_ORION, cases[i][0], cases[i][1], cases[i][3]);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(commands_do_what_the_manual_says),
        cmocka_unit_test(a_failed_update_leaves_the_gump_as_it_was),
        cmocka_unit_test(an_update_written_in_code_reads_back),
        cmocka_unit_test(diffs_are_short_and_keep_to_their_profile),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
