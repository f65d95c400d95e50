/* Responses are checked against the gump that was shown. */
#include "helpers.h"

static Gump *shown;

static int show(void **state)
{
    shown = gump_of("{button 0 0 0 0 1 0 1}{button 0 0 0 0 0 1 2}{hitbox 0 0 0 0 -3}"
                    "{checkbox 0 0 0 0 0 10}"
                    "{group 1}{radio 0 0 0 0 0 11}{page 1}{radio 0 0 0 0 0 12}"
                    "{group 2}{radio 0 0 0 0 0 13}{endgroup}"
                    "{radio 0 0 0 0 0 14}{radio 0 0 0 0 0 15}{page 2}{radio 0 0 0 0 0 16}"
                    "{textentry 0 0 0 0 0 1}{textentrylimited 0 0 0 0 0 2 9 3}"
                    "{slider 0 0 0 3 0 -5 5}{combobox 0 0 0 4 0 0}\ntexts\n\"a\\nb\"");
    return 0;
}

static int hide(void **state)
{
    gump_free(shown);
    return 0;
}

/* By way of the wire, as a server would. */
static bool accepts(GumpResponse response)
{
    GumpBuffer out = {0};
    GumpPacket packet = {0};
    bool ok = gump_encode_response(&response, &out, &error) &&
              gump_decode(out.data, out.size, &packet, &error) &&
              gump_check_response(shown, &packet.response, &error);
    gump_buffer_free(&out);
    gump_packet_free(&packet);
    return ok;
}

static bool accepts_pair(uint32_t first, uint32_t second)
{
    return accepts((GumpResponse){1, 2, 1, (uint32_t[]){first, second}, 2});
}

static bool accepts_entry(uint16_t id, const char *text)
{
    return accepts((GumpResponse){1, 2, 1, .entries = &(GumpEntry){id, text}, .entry_count = 1});
}

TEST(only_reply_buttons_can_be_pressed)
{
    OK(accepts((GumpResponse){1, 2, 0}));
    OK(accepts((GumpResponse){1, 2, 1}));
    OK(accepts((GumpResponse){1, 2, (uint32_t)-3}));
    REFUSED(accepts((GumpResponse){1, 2, 2}), "button 2 is not in the gump");
    REFUSED(accepts((GumpResponse){1, 2, 10}), "button 10");
    REFUSED(accepts((GumpResponse){2, 2, 1}), "for gump 2 2");
}

TEST(switches_must_exist_and_radios_exclude_each_other)
{
    OK(accepts((GumpResponse){1, 2, 1, (uint32_t[]){16, 10, 12, 13, 15}, 5}));
    REFUSED(accepts_pair(10, 1), "switch 1 is not in the gump");
    REFUSED(accepts_pair(10, 10), "switch 10 is repeated");
    REFUSED(accepts_pair(12, 11), "switch 12 is a second radio");
    REFUSED(accepts_pair(14, 15), "switch 15 is a second radio");
}

TEST(entries_must_exist_and_keep_to_their_limits)
{
    char text[241] = {0};
    OK(accepts_entry(1, memset(text, 'a', 239)));
    REFUSED(accepts_entry(1, memset(text, 'a', 240)), "limit of 239");
    OK(accepts_entry(2, "é🐉"));
    REFUSED(accepts_entry(2, "🐉🐉"), "limit of 3");
    REFUSED(accepts_entry(9, ""), "entry 9 is not in the gump");
    GumpEntry twice[] = {{1, "a"}, {1, "b"}};
    REFUSED(accepts((GumpResponse){1, 2, 1, .entries = twice, .entry_count = 2}), "repeated");
}

TEST(a_value_must_be_a_decimal_in_range)
{
    OK(accepts_entry(3, "-5") && accepts_entry(3, "5") && accepts_entry(4, "1"));
    REFUSED(accepts_entry(3, "6"), "from -5 to 5");
    REFUSED(accepts_entry(3, "0x1"), "from -5 to 5");
    REFUSED(accepts_entry(3, ""), "from -5 to 5");
    REFUSED(accepts_entry(4, "2"), "from 0 to 1");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(only_reply_buttons_can_be_pressed),
        cmocka_unit_test(switches_must_exist_and_radios_exclude_each_other),
        cmocka_unit_test(entries_must_exist_and_keep_to_their_limits),
        cmocka_unit_test(a_value_must_be_a_decimal_in_range),
    };
    return cmocka_run_group_tests(tests, show, hide);
}
