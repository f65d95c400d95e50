/* /play, and other layers' WebSockets. */
#include "wire.h"

static Buffer payload;

static const char *next_text(Peer *peer)
{
    assert_int_equal(peer_frame(peer, &payload), FRAME_TEXT);
    return payload.data;
}

static void send_text(Peer *peer, const char *text)
{
    peer_send_frame(peer, FRAME_TEXT, text, strlen(text));
}

static Peer *browser(void)
{
    Peer *peer = visitor();
    assert_int_equal(peer_upgrade(peer, "/play", "Origin: http://mud.example:4001\r\n"), 101);
    assert_string_equal(next_text(peer), "[[\"Text\",[\"Welcome\"]],"
                                         "[\"Prompt\",{\"spans\":[\"> \"],\"secret\":false}]]");
    heard();
    return peer;
}

TEST(text_data_and_packets_keep_their_order)
{
    Peer *peer = browser();
    assert_true(net_is_browser(rig_newest()));
    rig_tell("\"a\\\n\033\377{red}{bold}{exit}b{/}{#ff8800}c");
    net_data(rig_newest(), "Room.Info", "{\"num\":1}");
    net_packet(rig_newest(), (const uint8_t *)"\0\1", 2);
    net_data(rig_newest(), "Core.Ping", "");
    net_prompt(rig_newest(), "", true);
    assert_string_equal(next_text(peer),
                        "[[\"Text\",[\"\\\"a\\\\\\n\uFFFD\","
                        "{\"text\":\"b\",\"style\":[\"red\",\"bold\",\"exit\"]},"
                        "{\"text\":\"c\",\"style\":[\"bold\"],\"rgb\":\"ff8800\"}]],"
                        "[\"Room.Info\",{\"num\":1}]]");
    assert_int_equal(peer_frame(peer, &payload), FRAME_BINARY);
    assert_memory_equal(payload.data, "\0\1", 2);
    assert_string_equal(next_text(peer),
                        "[[\"Core.Ping\",null],[\"Prompt\",{\"spans\":[],\"secret\":true}]]");
}

TEST(frames_are_lines_data_or_packets_in_one_queue)
{
    Peer *peer = browser();
    const char *frames[] = {"wait",
                            "[\"Line\",\"a\\u0001\\nbé\"]",
                            "[\"A.B\", {\"c\": 1}]",
                            "[\"Line\", 1]",
                            "[ooc] hello",
                            "[1,2]",
                            "",
                            "[\"Line\",\"x\"] y"};
    for (size_t i = 0; i < COUNT(frames); i++)
        send_text(peer, frames[i]);
    peer_send_frame(peer, FRAME_BINARY, "abc", 3);
    peer_send_frame(peer, FRAME_TEXT & 0x7F, "lo", 2);
    peer_send_frame(peer, 0x80, "ok", 2);
    assert_string_equal(heard(), "line wait\n");
    net_pause(rig_newest(), false);
    assert_string_equal(heard(),
                        "line a\nline bé\ndata A.B {\"c\":1}\nline [ooc] hello\n"
                        "line [1,2]\nline \nline [\"Line\",\"x\"] y\npacket 3\nline look\n");
}

TEST(a_paused_browser_loses_nothing_past_a_full_queue)
{
    Peer *peer = browser();
    send_text(peer, "wait");
    for (int i = 0; i < 1000; i++)
        send_text(peer, "a line of some length, to fill the queue sooner");
    send_text(peer, "last");
    for (int i = 0; i < 20; i++)
        rig_settle();
    assert_int_not_equal(uv_backend_timeout(&rig.loop), 0);
    net_pause(rig_newest(), false);
    assert_true(peer_sees(peer, "ran last"));
    assert_int_equal(rig.lines, 1002);
}

TEST(messages_are_bounded)
{
    static char large[65537];
    memset(large, 'a', sizeof large);
    Peer *peer = browser();
    peer_send_frame(peer, FRAME_TEXT, large, 5000);
    assert_true(rig_hears("too long"));
    peer_send_frame(peer, FRAME_BINARY, large, sizeof large - 1);
    assert_int_equal(peer_frame(peer, &payload), FRAME_BINARY);
    assert_int_equal(payload.length, sizeof large - 1);
    peer_send_frame(peer, FRAME_BINARY, large, sizeof large);
    assert_int_equal(peer_frame(peer, &payload), FRAME_CLOSE);
    assert_memory_equal(payload.data, "\003\361", 2); /* 1009 */
    assert_true(rig_hears("closed"));
}

TEST(hanging_up_says_goodbye_and_closes_properly)
{
    Peer *peer = browser();
    send_text(peer, "quit");
    assert_contains(next_text(peer), "[\"Core.Goodbye\",\"See \\\"you\\\"\"]");
    assert_int_equal(peer_frame(peer, &payload), FRAME_CLOSE);
    peer_send_frame(peer, FRAME_CLOSE, payload.data, 2);
    assert_true(peer_ends(peer));
    assert_string_equal(heard(), "line quit\nclosed\n");
}

static void assert_closes_with(Peer *peer, const char *status)
{
    assert_int_equal(peer_frame(peer, &payload), FRAME_CLOSE);
    assert_string_equal(payload.data, status);
    assert_true(peer_ends(peer));
    assert_int_equal(peer->got.length, 0);
}

TEST(a_close_is_answered_and_nothing_follows_it)
{
    Peer *peer = browser();
    rig.holding = true;
    peer_send_frame(peer, FRAME_CLOSE, "\003\351", 2);
    peer_send_frame(peer, FRAME_PING, "", 0);
    send_text(peer, "look");
    rig_settle();
    rig_tell("too late");
    rig.holding = false;
    assert_closes_with(peer, "\003\351");
    assert_string_equal(heard(), "closed\n");

    peer = browser();
    net_hang_up(rig_newest(), "");
    peer_send_frame(peer, FRAME_PING, "", 0);
    assert_contains(next_text(peer), "Goodbye");
    peer_send_frame(peer, FRAME_PING, "", 0);
    assert_closes_with(peer, "\003\350");
}

TEST(unmasked_frames_and_broken_text_are_refused)
{
    Peer *peer = browser();
    SEND(peer, "\201\004look");
    assert_closes_with(peer, "\003\352"); /* 1002 */
    assert_string_equal(heard(), "closed\n");
    send_text(peer = browser(), "caf\351 ");
    assert_closes_with(peer, "\003\357"); /* 1007 */
    assert_string_equal(heard(), "closed\n");
}

TEST(fragments_count_towards_the_limit)
{
    static char part[40000];
    Peer *peer = browser();
    peer_send_frame(peer, FRAME_BINARY & 0x7F, part, sizeof part);
    peer_send_frame(peer, 0x80, part, sizeof part);
    assert_closes_with(peer, "\003\361");
}

TEST(a_message_may_be_cut_anywhere_while_others_talk)
{
    Peer *slow = browser(), *other = browser();
    uint8_t bytes[64];
    size_t size = frame_write(bytes, FRAME_TEXT & 0x7F, "lo", 2);
    size += frame_write(bytes + size, FRAME_PING, "x", 1);
    size += frame_write(bytes + size, 0x80, "ok", 2);
    for (size_t i = 0; i < size - 1; i++) {
        peer_write(slow, bytes + i, 1);
        rig_turn();
        send_text(other, "hi");
        assert_string_equal(heard(), "line hi\n");
    }
    peer_write(slow, bytes + size - 1, 1);
    assert_string_equal(heard(), "line look\n");
}

TEST(a_forwarded_host_may_spell_out_its_port)
{
    rig_start((NetOptions){.proxy = "127.0.0.1"});
    assert_int_equal(
        peer_upgrade(visitor(), "/play", "Origin: https://a\r\nX-Forwarded-Host: a:443\r\n"), 101);
    assert_int_equal(
        peer_upgrade(visitor(), "/play", "Origin: http://a\r\nX-Forwarded-Host: a:443\r\n"), 403);
    assert_int_equal(
        peer_upgrade(visitor(), "/play", "Origin: https://a\r\nX-Forwarded-Host: ab:443\r\n"), 403);
}

TEST(a_foreign_page_is_refused)
{
    assert_int_equal(peer_upgrade(visitor(), "/play", "Origin: http://evil.example:4001\r\n"), 403);
    assert_int_equal(peer_upgrade(visitor(), "/play", "Origin: http://mud.example\r\n"), 403);
    assert_int_equal(peer_upgrade(visitor(), "/play", "Origin: null\r\n"), 403);
    assert_int_equal(
        peer_upgrade(visitor(), "/play", "Origin: http://a\r\nX-Forwarded-Host: a\r\n"), 403);
    assert_int_equal(peer_upgrade(visitor(), "/other", ""), 404);
    assert_string_equal(heard(), "");
    assert_int_equal(peer_upgrade(visitor(), "/play?v=1", ""), 101);
}

TEST(behind_the_proxy_limits_use_the_real_address)
{
    rig_start((NetOptions){.proxy = "127.0.0.1", .connections_per_address = 1});
    const char *addresses[] = {"192.0.2.1", "192.0.2.2", "192.0.2.1", "2001:db8::1", "2001:db8::2"};
    for (size_t i = 0; i < COUNT(addresses); i++) {
        char *headers = memory_printf(
            "Origin: https://a\r\nX-Forwarded-Host: a\r\nX-Forwarded-For: %s\r\n", addresses[i]);
        assert_int_equal(peer_upgrade(visitor(), "/play", headers), 101);
        free(headers);
    }
    assert_string_equal(heard(), "opened 192.0.2.1\nopened 192.0.2.2\nopened 2001:db8::1\n");
}

TEST(a_socket_lives_only_while_it_answers_pings)
{
    rig_start((NetOptions){.ping_ms = 50});
    Peer *peer = browser();
    for (int i = 0; i < 5; i++) {
        assert_int_equal(peer_frame(peer, &payload), FRAME_PING);
        peer_send_frame(peer, FRAME_PONG, payload.data, payload.length);
    }
    assert_int_equal(rig.players.count, 1);
    assert_true(peer_ends(peer));
    assert_string_equal(heard(), "closed\n");
}

static void flood(Peer *reader, int turns)
{
    static uint8_t packet[50000];
    while (turns--) {
        EACH (player, rig.players) {
            net_packet(*player, packet, sizeof packet);
            net_prompt(*player, "", false);
        }
        assert_int_equal(peer_frame(reader, &payload), FRAME_BINARY);
        assert_contains(next_text(reader), "Prompt");
    }
}

TEST(a_slow_browser_catches_up_and_a_stalled_one_is_closed)
{
    Peer *slow = browser(), *reader = browser();
    flood(reader, 20);
    for (int i = 0; i < 40; i++)
        assert_int_equal(peer_frame(slow, &payload), i % 2 ? FRAME_TEXT : FRAME_BINARY);
    flood(reader, 200);
    int frame;
    while ((frame = peer_frame(slow, &payload)) != FRAME_CLOSE)
        assert_in_range(frame, FRAME_TEXT, FRAME_BINARY);
    peer_close(slow);
    assert_string_equal(heard(), "closed\n");
}

static int admit(void *context, const WebRequest *request)
{
    return *(WebSocket **)context ? 503 : 0;
}

static void *opened(void *context, WebSocket *socket, const char *address)
{
    *(WebSocket **)context = socket;
    web_send_text(socket, address, strlen(address));
    return context;
}

static void message(void *peer, const char *bytes, size_t size, bool binary)
{
    web_send_binary(*(WebSocket **)peer, bytes, size);
    if (binary)
        web_close(*(WebSocket **)peer);
}

static void closed(void *peer)
{
    *(WebSocket **)peer = NULL;
}

TEST(another_layer_has_its_own_sockets)
{
    static WebSocket *only;
    web_socket_route(rig.net,
                     (WebSocketRoute){"/", true, 16, &only, admit, opened, message, closed});
    Peer *peer = visitor();
    rig.holding = true;
    assert_int_equal(peer_upgrade(peer, "/", "Origin: null\r\n"), 101);
    assert_string_equal(peer_take(peer), "");
    rig.holding = false;
    assert_string_equal(next_text(peer), "127.0.0.1");
    assert_int_equal(peer_upgrade(visitor(), "/", ""), 503);
    peer_send_frame(peer, FRAME_PING, "hi", 2);
    assert_int_equal(peer_frame(peer, &payload), FRAME_PONG);
    peer_send_frame(peer, FRAME_CLOSE, "\003\350", 2);
    assert_true(peer_ends(peer));
    assert_null(only);

    assert_int_equal(peer_upgrade(peer = visitor(), "/", ""), 101);
    next_text(peer);
    peer_send_frame(peer, FRAME_BINARY, "bye", 3);
    assert_int_equal(peer_frame(peer, &payload), FRAME_BINARY);
    assert_int_equal(peer_frame(peer, &payload), FRAME_CLOSE);
}

TEST(closing_the_server_sends_the_last_words)
{
    Peer *peer = browser();
    SEND(visitor(), "GET / HT");
    rig_settle();
    net_hang_up(rig_newest(), "Restarting");
    net_flush(rig.net);
    net_close(rig.net);
    rig.net = NULL;
    assert_contains(next_text(peer), "Restarting");
    assert_true(peer_ends(peer));
    assert_string_equal(heard(), "");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SERVED(text_data_and_packets_keep_their_order),
        SERVED(frames_are_lines_data_or_packets_in_one_queue),
        SERVED(a_paused_browser_loses_nothing_past_a_full_queue),
        SERVED(messages_are_bounded),
        SERVED(hanging_up_says_goodbye_and_closes_properly),
        SERVED(a_close_is_answered_and_nothing_follows_it),
        SERVED(unmasked_frames_and_broken_text_are_refused),
        SERVED(fragments_count_towards_the_limit),
        SERVED(a_message_may_be_cut_anywhere_while_others_talk),
        STARTING(a_forwarded_host_may_spell_out_its_port),
        SERVED(a_foreign_page_is_refused),
        STARTING(behind_the_proxy_limits_use_the_real_address),
        STARTING(a_socket_lives_only_while_it_answers_pings),
        SERVED(a_slow_browser_catches_up_and_a_stalled_one_is_closed),
        SERVED(another_layer_has_its_own_sockets),
        SERVED(closing_the_server_sends_the_last_words),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
