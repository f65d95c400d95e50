/* Telnet's options, byte for byte. */
#include "wire.h"

#include <zlib.h>

TEST(offers_and_the_greeting_go_out_together_and_netcat_gets_no_more)
{
    Peer *peer = peer_connect(net_options(rig.net)->telnet_port);
    assert_string_equal(peer_take(peer),
                        WILL EOR DO TTYPE DO NAWS WILL CHARSET WILL MSSP WILL MCCP2 WILL GMCP
                        "Welcome\r\n> ");
    SEND(peer, "login\nright\n");
    assert_string_equal(peer_take(peer), "Password: ran right\r\n> ");
}

TEST(only_changes_are_answered)
{
    Peer *peer = netcat();
    SEND(peer, DO "\003" WILL "\042" DONT "\003" WONT "\042" DO ECHO_OPTION WILL MCCP2);
    assert_string_equal(peer_take(peer), WONT "\003" DONT "\042" WONT ECHO_OPTION DONT MCCP2);
    SEND(peer, WILL NAWS WILL NAWS DONT GMCP DONT GMCP);
    assert_string_equal(peer_take(peer), "");
    SEND(peer, WONT NAWS DO GMCP DO "\000" DO "\000" WILL "\000");
    assert_string_equal(peer_take(peer), DONT NAWS WILL GMCP WILL "~" DO "~");
}

TEST(every_prompt_is_marked_the_first_one_too)
{
    Peer *peer = netcat();
    SEND(peer, DO EOR "login\n");
    assert_string_equal(peer_take(peer), MARK WILL ECHO_OPTION "Password: " MARK);
}

TEST(without_eor_go_ahead_follows_prompts_only)
{
    Peer *speaker = netcat(), *peer = netcat();
    SEND(peer, DONT EOR);
    assert_string_equal(peer_take(peer), GA);
    SEND(speaker, "say one\nsay two\nsay three\n");
    assert_string_equal(peer_take(peer), "\r\none\r\ntwo\r\nthree\r\n> " GA);
}

TEST(echo_is_off_for_each_password_and_on_after_it)
{
    Peer *peer = netcat();
    SEND(peer, DONT EOR "login\n");
    assert_string_equal(peer_take(peer), GA WILL ECHO_OPTION "Password: " GA);
    SEND(peer, DO ECHO_OPTION "wrong\n");
    assert_string_equal(peer_take(peer), "\r\nPassword: " GA);
    SEND(peer, "right\n");
    assert_string_equal(peer_take(peer), "\r\nran right\r\n" WONT ECHO_OPTION "> " GA);
}

TEST(the_window_size_may_come_a_byte_at_a_time)
{
    static const char size[] = SB NAWS "\000\050\000\030" SE;
    Peer *peer = netcat();
    for (size_t i = 0; i < sizeof size - 1; i++) {
        peer_write(peer, size + i, 1);
        rig_settle();
    }
    SEND(peer, "123456789 123456789 123456789 123456 x\n");
    assert_string_equal(peer_take(peer),
                        "ran 123456789 123456789 123456789 123456\r\n  x\r\n> " GA);
    assert_int_equal(rig.lines, 1);

    SEND(peer, SB NAWS "\000\377\377\000\030" SE);
    send_repeated(peer, "a", 251);
    SEND(peer, " b\n");
    assert_contains(peer_take(peer), "aaa\r\n  b\r\n");
}

static const char *orange_for(Peer *peer)
{
    peer_take(peer);
    rig_tell("{#ff8700}x");
    return peer_take(peer);
}

TEST(terminal_types_choose_the_colours)
{
    Peer *peer = netcat();
    assert_contains(orange_for(peer), "\033[0;33mx\033[0m");
    SEND(peer, WILL TTYPE);
    assert_string_equal(peer_take(peer), SB TTYPE "\001" SE);
    SEND(peer, SB TTYPE "\000TINTIN++" SE SB TTYPE "\000XTERM-256COLOR" SE);
    assert_string_equal(peer_take(peer), SB TTYPE "\001" SE SB TTYPE "\001" SE);
    assert_contains(orange_for(peer), "\033[0;38;5;208mx");
    SEND(peer, SB TTYPE "\000MTTS 269" SE);
    assert_string_equal(peer_take(peer), "");
    assert_contains(orange_for(peer), "\033[0;38;2;255;135;0mx");
    net_prefer(rig_newest(), (NetPreferences){.colour = COLOUR_OFF});
    assert_lacks(orange_for(peer), "\033");

    peer = netcat();
    SEND(peer, WILL TTYPE SB TTYPE "\000dumb" SE SB TTYPE "\000dumb" SE);
    assert_int_equal(occurrences(peer_take(peer), SB), 2);
    assert_lacks(orange_for(peer), "\033");
}

TEST(a_screen_reader_gets_no_art_wrapping_or_repeated_prompts)
{
    Peer *peer = netcat();
    SEND(peer, SB TTYPE "\000MTTS 68" SE SB NAWS "\000\012\000\030" SE);
    peer_take(peer);
    assert_true(net_uses_screen_reader(rig_newest()));
    rig_tell("{art}~~~{/}");
    rig_tell("{art}><>\n<><{/}\nA fish swims by.");
    assert_string_equal(peer_take(peer), "\r\nA fish swims by.\r\n");
    SEND(peer, "look\n");
    assert_string_equal(peer_take(peer), "ran look\r\n> " GA);
}

TEST(refusing_utf8_gives_ascii)
{
    Peer *peer = netcat();
    SEND(peer, DO CHARSET);
    assert_string_equal(peer_take(peer), SB CHARSET "\001;UTF-8" SE);
    SEND(peer, SB CHARSET "\002 UTF-8 " SE "é\n");
    assert_contains(peer_take(peer), "ran é\r\n");
    SEND(peer, SB CHARSET "\003" SE "“Café” — 火…\n");
    assert_contains(peer_take(peer), "ran \"Cafe\" - ?...\r\n");
}

TEST(crawlers_get_the_status)
{
    Peer *peer = netcat();
    SEND(peer, DO MSSP);
    const char *status = peer_take(peer);
    assert_contains(status, SB MSSP "\001NAME\002Testing\001PLAYERS\0021\001UPTIME\002");
    assert_in_range(strtoll(strstr(status, "UPTIME") + 7, NULL, 10), time(NULL) - 600, time(NULL));
    assert_lacks(status, "TLS");
}

TEST(gmcp_follows_what_the_client_supports)
{
    Peer *peer = netcat();
    Connection *player = rig_newest();
    assert_false(net_wants(player, "Char.Vitals"));
    SEND(peer, DO GMCP SB GMCP "core.ping" SE SB GMCP "Core.KeepAlive" SE SB GMCP "\001 x" SE);
    assert_string_equal(peer_take(peer), SB GMCP "Core.Ping" SE);
    assert_string_equal(heard(), "");
    assert_true(net_wants(player, "Comm.Channel.Text"));

    SEND(peer, SB GMCP "Core.Supports.Set [\"char 1\",\"Room 1\",7]" SE SB GMCP
                       "Core.Supports.Remove [\"Room\"]" SE SB GMCP "Core.Supports.Set [" SE);
    assert_contains(heard(), "data Core.Supports.Remove [\"Room\"]\n");
    net_data(player, "Char.Vitals", "{\"hp\":\"\377\"}");
    net_data(player, "Character", "1");
    net_data(player, "Char.\377\360", "1");
    net_data(player, "Room.Info", "{}");
    assert_string_equal(peer_take(peer), SB GMCP "Char.Vitals {\"hp\":\"\uFFFD\"}" SE);

    SEND(peer, SB GMCP "Core.Supports.Add [\"Comm.Channel 1\"]" SE "quit\n");
    rig_turn();
    assert_true(net_wants(player, "Comm.Channel.Text"));
    assert_contains(peer_take(peer), SB GMCP "Core.Goodbye \"See \\\"you\\\"\"" SE);
}

TEST(a_client_subscribes_to_so_many_modules_at_most)
{
    Peer *peer = netcat();
    Buffer message = {0};
    buffer_add_text(&message, DO GMCP SB GMCP "Core.Supports.Set [\"M0 1\"");
    for (int i = 1; i <= 64; i++)
        buffer_printf(&message, ",\"M%d 1\"", i);
    buffer_add_text(&message, "]" SE);
    peer_write(peer, message.data, message.length);
    buffer_free(&message);
    rig_settle();
    assert_true(net_wants(rig_newest(), "M63"));
    assert_false(net_wants(rig_newest(), "M64"));
}

/* Inflates what has come, and returns zlib's result. */
static int expand(z_stream *stream, Peer *peer, char text[static 256])
{
    rig_settle();
    peer_read(peer);
    stream->next_in = (Bytef *)peer->got.data;
    stream->avail_in = peer->got.length;
    stream->next_out = (Bytef *)text;
    stream->avail_out = 255;
    int result = inflate(stream, Z_SYNC_FLUSH);
    *stream->next_out = '\0';
    buffer_consume(&peer->got, peer->got.length - stream->avail_in);
    return result;
}

TEST(compression_is_one_stream_that_ends_on_dont_or_close)
{
    for (int quitting = 0; quitting < 2; quitting++) {
        Peer *peer = netcat();
        char text[256];
        z_stream stream = {0};
        inflateInit(&stream);
        SEND(peer, DO MCCP2);
        assert_string_equal(peer_take(peer), SB MCCP2 SE);
        SEND(peer, "look\n");
        assert_int_equal(expand(&stream, peer, text), Z_OK);
        assert_string_equal(text, "ran look\r\n> " GA);
        if (quitting)
            SEND(peer, "quit\n");
        else
            SEND(peer, DONT MCCP2);
        assert_int_equal(expand(&stream, peer, text), Z_STREAM_END);
        assert_string_equal(text, quitting ? "ran quit\r\n" : WONT MCCP2);
        inflateEnd(&stream);
        SEND(peer, DO MCCP2 SB MCCP2 SE "look\n");
        assert_string_equal(peer_take(peer), quitting ? "" : WONT MCCP2 "ran look\r\n> " GA);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SERVED(offers_and_the_greeting_go_out_together_and_netcat_gets_no_more),
        SERVED(only_changes_are_answered),
        SERVED(every_prompt_is_marked_the_first_one_too),
        SERVED(without_eor_go_ahead_follows_prompts_only),
        SERVED(echo_is_off_for_each_password_and_on_after_it),
        SERVED(the_window_size_may_come_a_byte_at_a_time),
        SERVED(terminal_types_choose_the_colours),
        SERVED(a_screen_reader_gets_no_art_wrapping_or_repeated_prompts),
        SERVED(refusing_utf8_gives_ascii),
        SERVED(crawlers_get_the_status),
        SERVED(gmcp_follows_what_the_client_supports),
        SERVED(a_client_subscribes_to_so_many_modules_at_most),
        SERVED(compression_is_one_stream_that_ends_on_dont_or_close),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
