/* Reading, building and printing gumps. */
#include "helpers.h"

static void assert_reads(const char *layout, const char *canonical)
{
    char expected[4096];
    snprintf(expected, sizeof expected, "gump 1 2 3 4\n%s", canonical);
    Gump *gump = gump_of(layout);
    assert_prints(gump, expected);
    assert_survives_encoding(gump);
    gump_free(gump);
}

TEST(untidy_layouts_print_canonically)
{
    static const char *const cases[][2] = {
        {"{}{ }{PAGE 0x10}\n{ group\r\n -1 }", "page 16\ngroup -1\ntexts\n"},
        {"{noresize}{line 1}{NoMove 7}{serial 3}",
         "nomove\nnoresize\nline 1 0 0 0 0\nserial 3\ntexts\n"},
        {"shader -2147483648\nshader 0xFFFFFFFF", "shader -2147483648\nshader 4294967295\ntexts\n"},
        {"tilepic 1 2 3 4\ntilepic 1 2 3,0 5", "tilepic 1 2 3,4\ntilepic 1 2 3,0 5\ntexts\n"},
        {"gumppic 1 2 3 class=Item   b", "gumppic 1 2 3 hue=0 class=Item b\ntexts\n"},
        {"{tooltip #5  a   b @c  d\te@ f }", "tooltip 5 a b @c  d\te@ f\ntexts\n"},
        {"{xmfhtmltok 1 @a\nb{}", "xmfhtmltok 1 0 0 0 0 0 0 0 @a b{\ntexts\n"},
        {"{ KR_Thing  1  Two }{ serial 1 }", "kr_thing 1 Two\nserial 1\ntexts\n"},
        {"text 1 2 3\ntext 1 2 3 9\ntext 1 2 3 -1\ntexts\n\"unused\"",
         "text 1 2 3 0\ntext 1 2 3 0\ntext 1 2 3 0\ntexts\n\"\"\n"},
        {"text 0 0 0 0\nTEXTS \n\n \"\\u00e9\\/\\ud83d\\udc09\\ud83d\\u001F\\b\\u0000gone\" ",
         "text 0 0 0 0\ntexts\n\"é/🐉\xEF\xBF\xBD\\u001f\\b\"\n"},
    };
    for (size_t i = 0; i < COUNT(cases); i++)
        assert_reads(cases[i][0], cases[i][1]);
}

TEST(a_file_reads_the_same_however_it_was_saved)
{
    static const char *const files[] = {
        "\xEF\xBB\xBFgump 1 2 3 4\r\ntext 1 2 3 0\r\ntexts\r\n\"é\"\r\n",
        "\n\n  GUMP\t1 2 3 4 \r\rtext 1 2 3 0\rtexts\r\"é\"",
    };
    for (size_t i = 0; i < COUNT(files); i++) {
        Gump *gump = gump_of("text 1 2 3 0\ntexts\n\"é\"");
        assert_same(gump, parse(files[i]));
        gump_free(gump);
    }
}

TEST(a_faulty_file_is_refused_with_its_line)
{
    static const char *const cases[][2] = {
        {"", "line 1: expected \"gump SERIAL ID X Y\""},
        {"\ngump 1 2 3\n", "line 2: expected"},
        {"\xFF\xFEg", "UTF-16"},
        {"gump 1 2 3 4\r\n\r\npage \xE9", "line 3: byte 0xE9"},
        {"gump 1 2 3 4\n{page 1}\n{page\n1", "line 3: \"{page?1\" has no closing }"},
        {"gump 1 2 3 4\npage 1 }", "line 2: \"page 1 }\" has a }"},
        {"gump 1 2 3 4\npage 1.5", "line 2: { page 1.5 }: \"1.5\" is not a number"},
        {"gump 1 2 3 4\npage hue=1", "not a number"},
        {"gump 1 2 3 4\npage 4294967296", "32 bits"},
        {"gump 1 2 3 4\npage -2147483649", "32 bits"},
        {"gump 1 2 3 4\n{texts}", "cannot name"},
        {"gump 1 2 3 4\n\x1B[2J", "\"?[2J\" cannot name"},
        {"gump 1 2 3 4\nserial 1", "no element before it"},
        {"gump 1 2 3 4\nline\nserial 0", "not between"},
        {"gump 1 2 3 4\nline\nserial 2147483648", "not between"},
        {"gump 1 2 3 4\nline\nserial 1\nserial 2", "line 4: { serial 2 }: the element already"},
        {"gump 1 2 3 4\nendgroup\nserial 1", "takes no serial"},
        {"gump 1 2 3 4\nline\nserial 1\nline\nserial 1", "already used by another line"},
        {"gump 1 2 3 4\nodd\nserial 1\nODD\nserial 1", "already used by another odd"},
        {"gump 1 2 3 4\ntexts\n\"a\"\nb", "line 4: a text must be a JSON string"},
        {"gump 1 2 3 4\ntexts\n\"a", "no closing quote"},
        {"gump 1 2 3 4\ntexts\n\"a\",", "follows the closing quote"},
        {"gump 1 2 3 4\ntexts\n\"\\u12\"", "bad escape"},
        {"gump 1 2 3 4\ntexts\n\"\t\"", "\\u0009"},
    };
    for (size_t i = 0; i < COUNT(cases); i++)
        REFUSED(parse(cases[i][0]), cases[i][1]);
}

TEST(every_kind_has_its_documented_layout_and_update)
{
    /* The members hold 1, 2, 3... in the order of the layout. */
    static const char *const cases[][3] = {
        {"resizepic", "x y graphic width height", "1 2 3 4 5"},
        {"checkertrans", "x y width height", "1 2 3 4"},
        {"button", "x y up down action to_page id", "1 2 3 4 5 6 0 7"},
        {"buttontileart", "x y up down action to_page id tile_graphic tile_color tile_x tile_y",
         "1 2 3 4 5 6 0 8 9 10 11 7"},
        {"checkbox", "x y up down state id", "1 2 3 4 5 0 6"},
        {"radio", "x y up down state id", "1 2 3 4 5 0 6"},
        {"text", "x y color text", "1 2 3 0 0 1"},
        {"croppedtext", "x y width height color text", "1 2 5 3 4 1"},
        {"tilepic", "x y graphic color", "1 2 3 4 0 0 0 0"},
        {"tilepichue", "x y graphic color", "1 2 3 4 0 0 0 0"},
        {"gumppic", "x y graphic color", "1 2 3 4 0 0 0"},
        {"gumppictiled", "x y width height graphic", "1 2 5 0 3 4 0"},
        {"textentry", "x y width height color id text", "1 2 3 4 5 6 1"},
        {"textentrylimited", "x y width height color id text limit", "1 2 3 4 5 6 8 1"},
        {"htmlgump", "x y width height text background scrollbar", "1 2 3 4 6 7 1"},
        {"xmfhtmlgump", "x y width height cliloc background scrollbar", "1 2 3 4 5 6 7"},
        {"xmfhtmlgumpcolor", "x y width height cliloc background scrollbar color",
         "1 2 3 4 5 6 7 8"},
        {"xmfhtmltok", "x y width height background scrollbar color cliloc", "1 2 3 4 5 6 7 8 1"},
        {"picinpic", "x y graphic sx sy width height", "1 2 3 4 5 6 7"},
        {"gumppichued", "x y graphic color", "1 2 3 4"},
        {"gumppicphued", "x y graphic color", "1 2 3 4"},
        {"tooltip", "cliloc", "1 1"},
        {"itemproperty", "item", "1"},
        {"mastergump", "id", "1"},
        {"scope", "x y", "1 2"},
        {"databox", "x y width height", "1 2 3 4"},
        {"spoiler", "x y open text", "1 2 3 1"},
        {"scissor", "x y width height", "1 2 3 4"},
        {"shader", "on", "1"},
        {"blending", "alpha", "1"},
        {"globalcolor", "rgba", "1"},
        {"coloredpolygone", "x y width height rgba", "1 2 3 4 5"},
        {"line", "x y x2 y2 rgba", "1 2 3 4 5"},
        {"hitbox", "x y width height id", "1 2 3 4 5"},
        {"combobox", "x y width id value text", "1 2 3 4 5 1"},
        {"slider", "x y width id value min max", "1 2 3 4 5 6 7"},
        {"minmaxbuttons", "x y width id value min max", "1 2 3 4 5 6 7"},
    };
    assert_int_equal(COUNT(cases), GUMP_ROOT - GUMP_RESIZEPIC);
    for (size_t i = 0; i < COUNT(cases); i++) {
        char text[200];
        snprintf(text, sizeof text, "%s 1 2 3 4 5 6 7 8 9 10 11\nserial 99", cases[i][0]);
        Gump *gump = gump_of(text);
        GumpElement element;
        assert_true(gump_find(gump, gump_kind(cases[i][0]), 99, &element));
        assert_string_equal(gump_kind_name(element.kind), cases[i][0]);

        int position = 1;
        snprintf(text, sizeof text, "%s", cases[i][1]);
        for (char *name = strtok(text, " "); name; name = strtok(NULL, " "), position++)
            if (strcmp(name, "text"))
                assert_int_equal(*gump_element_field(&element, name), position);
        assert_int_equal(strtol(element.tail, NULL, 10), position > 11 ? 0 : position);

        GumpUpdate update = gump_update(1, 2);
        GumpCommand command = {0};
        element.tail = NULL;
        OK(gump_update_add(&update, &element, &error) && gump_update_next(&update, &command));
        snprintf(text, sizeof text, "%s 99 %s", cases[i][0], cases[i][2]);
        assert_string_equal(command.line, text);
        gump_update_free(&update);
        gump_free(gump);
    }
}

TEST(a_gump_built_in_code_equals_its_layout)
{
    Gump *gump = gump_of("nomove\nline\nserial 4");
    gump_reset(gump, (GumpHeader){1, 2, 3, 4, .noclose = true});
    OK(gump_add(gump, &(GumpElement){GUMP_PAGE, .index = 1}, &error));
    OK(gump_add(gump, &(GumpElement){GUMP_LINE, 4, .x2 = 9, .text = "ignored"}, &error));
    OK(gump_add(gump, &(GumpElement){.name = "Odd", .tail = " a\n b "}, &error));
    OK(gump_add_layout(gump, "{ text 1 2 3 1 }{ serial 4 }", (const char *[]){"a", "é"}, 2,
                       &error));
    assert_same(gump, gump_of("{noclose}{page 1}{line 0 0 9}{serial 4}{odd a b}{text 1 2 3 0}"
                              "{serial 4}\ntexts\n\"é\""));

    /* A borrowed string may go back into its own gump, even as the gump grows. */
    GumpElement element;
    for (int i = 0; i < 500; i++) {
        assert_true(gump_find(gump, GUMP_TEXT, 4, &element));
        element.serial = 0;
        OK(gump_add(gump, &element, &error));
    }
    assert_true(gump_get(gump, gump_count(gump) - 1, &element));
    assert_string_equal(element.text, "é");
    assert_null(gump_element_field(&element, "rgba"));
    gump_free(gump);
}

TEST(a_refused_addition_changes_nothing)
{
    Gump *gump = gump_of("page 1\ntext\nserial 1");
    REFUSED(gump_add(gump, &(GumpElement){GUMP_TEXT, 1, .text = "a"}, &error), "already used");
    REFUSED(gump_add(gump, &(GumpElement){GUMP_PAGE, 1}, &error), "takes no serial");
    REFUSED(gump_add(gump, &(GumpElement){GUMP_TEXT, .x = 1LL << 32}, &error), "x 4294967296");
    REFUSED(gump_add(gump, &(GumpElement){GUMP_TEXT, .text = "\xED\xA0\x80"}, &error), "UTF-8");
    REFUSED(gump_add(gump, &(GumpElement){GUMP_TOOLTIP, .tail = "@}{button}"}, &error),
            "holds a }");
    REFUSED(gump_add(gump, &(GumpElement){.name = "serial"}, &error), "cannot name");
    REFUSED(gump_add(gump, &(GumpElement){GUMP_ROOT}, &error), "not a kind");
    REFUSED(gump_add_layout(gump, "{nomove}{page 1}{text}{serial 2}{page x}", NULL, 0, &error),
            "line 1");
    assert_false(gump_find(gump, GUMP_TEXT, 2, NULL));
    assert_same(gump, gump_of("page 1\ntext\nserial 1"));
    gump_free(gump);
}

TEST(marking_numbers_what_the_profile_can_update)
{
    static const char layout[] =
        "{page 1}{text}{text}{serial 1}{button 0 0 0 0 1 0 9}{button}{line}";
    Gump *orion = gump_of(layout), *full = gump_of(layout);
    OK(gump_mark(orion, GUMP_PROFILE_ORION, &error) && gump_mark(full, GUMP_PROFILE_FULL, &error));
    assert_same(orion, gump_of("{page 1}{text}{serial 2}{text}{serial 1}"
                               "{button 0 0 0 0 1 0 9}{serial 9}{button}{line}"));
    assert_same(full,
                gump_of("{page 1}{text}{serial 2}{text}{serial 1}"
                        "{button 0 0 0 0 1 0 9}{serial 9}{button}{serial 1}{line}{serial 1}"));
    gump_free(orion);
    gump_free(full);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(untidy_layouts_print_canonically),
        cmocka_unit_test(a_file_reads_the_same_however_it_was_saved),
        cmocka_unit_test(a_faulty_file_is_refused_with_its_line),
        cmocka_unit_test(every_kind_has_its_documented_layout_and_update),
        cmocka_unit_test(a_gump_built_in_code_equals_its_layout),
        cmocka_unit_test(a_refused_addition_changes_nothing),
        cmocka_unit_test(marking_numbers_what_the_profile_can_update),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
