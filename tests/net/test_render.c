/* How styled text looks on a terminal. */
#include "base/random.h"
#include "base/styled.h"
#include "base/text.h"
#include "wire.h"

#include <utf8proc.h>

static Peer *peer;

static const char *shown(const char *markup, int width)
{
    if (!rig.players.count) {
        peer = netcat();
        SEND(peer, "wait\n"); /* leaves no prompt to repeat */
        rig_settle();
    }
    net_prefer(rig_newest(), (NetPreferences){.width = width});
    rig_tell(markup);
    net_prompt(rig_newest(), "", false);
    return peer_take(peer);
}

TEST(messages_are_whole_lines)
{
    assert_string_equal(shown("a\n\nb", 80), "a\r\n\r\nb\r\n");
    assert_string_equal(shown("a\n", 80), "a\r\n");
    assert_string_equal(shown("", 80), "\r\n");
}

TEST(lines_break_between_words)
{
    assert_string_equal(shown("one two three four", 10), "one two\r\n  three\r\n  four\r\n");
    assert_string_equal(shown("one two 10   x", 10), "one two 10\r\n  x\r\n");
    assert_string_equal(shown("one two 10 \nx", 10), "one two 10\r\nx\r\n");
    assert_string_equal(shown("a abcdefghijklm", 10), "a\r\n  abcdefgh\r\n  ijklm\r\n");
    assert_string_equal(shown("  two  spaces", 10), "  two\r\n    spaces\r\n");
    assert_string_equal(shown("  abcdefghijkl", 10), "  abcdefgh\r\n    ijkl\r\n");
    assert_string_equal(shown("{flush}one two three four{/}\none two three", 10),
                        "one two\r\nthree four\r\none two\r\n  three\r\n");
}

TEST(width_is_counted_in_columns)
{
    assert_string_equal(shown("一二三四五六", 11), "一二三四五\r\n  六\r\n");
    assert_string_equal(shown("一二三四五。", 10), "一二三四\r\n  五。\r\n");
    assert_string_equal(shown("cafe\u0301 cafe\u0301s x", 10), "cafe\u0301 cafe\u0301s\r\n  x\r\n");
    assert_string_equal(shown("{red}one{/} two th{bold}ree{/}", 10),
                        "\033[0;31mone\033[0m two\r\n  th\033[0;1mree\033[0m\r\n");
}

TEST(exits_stay_on_one_plain_line)
{
    assert_string_equal(shown("{nowrap}Exits: {exit}east{/}, {thing}west{/}{/}\na", 10),
                        "Exits: east, west\r\na\r\n");
}

TEST(spans_nest_and_never_leak)
{
    assert_string_equal(
        shown("{bold}{red}a{bright_blue}b{/}c\nd", 80),
        "\033[0;1;31ma\033[0;1;94mb\033[0;1;31mc\033[0m\r\n\033[0;1;31md\033[0m\r\n");
    assert_string_equal(shown("\002a\001Bb", 80), "a\033[0;31mb\033[0m\r\n");
}

TEST(a_script_cannot_send_controls)
{
    assert_string_equal(shown("a\033[2J\r\377\371\302\233\tb", 80), "a[2J\uFFFD\uFFFD b\r\n");
}

static void add_without_spaces(Buffer *out, const char *text)
{
    for (; *text; text++)
        if (!strchr(" \r\n", *text))
            buffer_add_byte(out, *text);
}

TEST(wrapping_keeps_every_letter_within_the_width)
{
    static const char *const parts[] = {
        "a", " ", "  ", "word ", "\n", "longerthanten", "火", "。", "e\u0301", "é", "{exit}x{/}"};
    Random random = {7};
    for (int round = 0; round < 300; round++) {
        Buffer markup = {0}, styled = {0}, plain = {0}, before = {0}, after = {0};
        for (int i = 0; i < 60; i++)
            buffer_add_text(&markup, parts[random_below(&random, COUNT(parts))]);
        int width = 10 + (int)random_below(&random, 30), column = 0;
        const char *text = shown(markup.data, width);
        add_without_spaces(&after, text);
        for (int32_t character; *text;) {
            text += text_decode(text, strlen(text), &character);
            column = character == '\n' ? 0 : column + utf8proc_charwidth(character);
            assert_in_range(column, 0, width);
        }
        styled_from_markup(&styled, markup.data);
        styled_plain(&plain, styled.data);
        add_without_spaces(&before, plain.data);
        assert_string_equal(before.data, after.data);
        Buffer *all[] = {&markup, &styled, &plain, &before, &after};
        for (size_t i = 0; i < COUNT(all); i++)
            buffer_free(all[i]);
    }
}

TEST(one_message_suits_each_listener)
{
    Peer *narrow = netcat(), *plain = netcat(), *usual = netcat();
    net_prefer(rig.players.items[0], (NetPreferences){COLOUR_OFF, 10});
    net_prefer(rig.players.items[1], (NetPreferences){COLOUR_OFF});
    net_tell(rig.net, rig.players.items, 3, "\001Bone two three\002");
    assert_string_equal(peer_take(narrow), "\r\none two\r\n  three\r\n> ");
    assert_string_equal(peer_take(plain), "\r\none two three\r\n> ");
    assert_string_equal(peer_take(usual), "\r\n\033[0;31mone two three\033[0m\r\n> ");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SERVED(messages_are_whole_lines),
        SERVED(lines_break_between_words),
        SERVED(width_is_counted_in_columns),
        SERVED(exits_stay_on_one_plain_line),
        SERVED(spans_nest_and_never_leak),
        SERVED(a_script_cannot_send_controls),
        SERVED(wrapping_keeps_every_letter_within_the_width),
        SERVED(one_message_suits_each_listener),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
