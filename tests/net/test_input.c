/* What players type, however it arrives. */
#include "wire.h"

static void send_byte_by_byte(Peer *peer, const char *bytes, size_t size)
{
    for (size_t i = 0; i < size; i++) {
        peer_write(peer, bytes + i, 1);
        rig_settle();
    }
}

TEST(every_line_ending_ends_one_line)
{
    static const struct {
        const char *bytes;
        size_t size;
    } lines[] = {{"look\n", 5}, {"look\r\n", 6}, {"look\r\0", 6}, {"look\r", 5}};
    for (size_t i = 0; i < COUNT(lines); i++) {
        Peer *peer = netcat();
        peer_write(peer, lines[i].bytes, lines[i].size);
        assert_string_equal(peer_take(peer), "ran look\r\n> ");
        send_byte_by_byte(peer, lines[i].bytes, lines[i].size);
        assert_string_equal(peer_take(peer), "ran look\r\n> ");
    }
}

TEST(blank_lines_are_lines)
{
    SEND(netcat(), "\r\n\r\n\n\r\r\0a\n");
    assert_string_equal(heard(), "line \nline \nline \nline \nline \nline a\n");
}

TEST(erasing_takes_one_character)
{
    static const char typed[] = "\blox\bok\r\nsay 火\177a\r\né\377\367e\n";
    send_byte_by_byte(netcat(), typed, sizeof typed - 1);
    assert_string_equal(heard(), "line look\nline say a\nline e\n");
}

TEST(controls_and_escape_sequences_are_dropped)
{
    SEND(netcat(), "a\033[2Jb\ac\302\233d\033OAe\033]0;title\af\033]x\033\\g\001A\033(Bh\ti\n"
                   "\033[1\nj%s%n\200\377\377\n");
    assert_string_equal(heard(), "line abcdefgAh i\nline \nline j%s%n\uFFFD\uFFFD\n");
}

TEST(a_line_over_the_limit_is_dropped_whole)
{
    Peer *peer = netcat();
    send_repeated(peer, "a", 4096);
    SEND(peer, "\n");
    assert_int_equal(strlen(heard()), strlen("line \n") + 4096);
    send_repeated(peer, "a", 4097);
    SEND(peer, "\b\bquit\nlook\n");
    assert_string_equal(heard(), "too long\nline look\n");
}

TEST(an_endless_subnegotiation_never_becomes_commands)
{
    Peer *flooder = netcat(), *other = netcat();
    SEND(flooder, DO GMCP SB GMCP);
    send_repeated(flooder, "aaaaaaaaa\n", 1000000);
    SEND(other, "look\n");
    assert_true(peer_sees(other, "ran look"));
    SEND(flooder, SE "after\n");
    assert_true(rig_hears("line after"));
    assert_string_equal(heard(), "line look\nline after\n");
}

TEST(input_sent_before_the_greeting_is_kept)
{
    Peer *peer = peer_connect(net_options(rig.net)->telnet_port);
    SEND(peer, "login\r\nright\r\nlook\r\n");
    assert_contains(peer_take(peer), "Password: ran right\r\n> ran look\r\n> ");
}

TEST(a_client_that_half_closes_gets_every_answer_across_a_pause)
{
    Peer *peer = netcat();
    send_repeated(peer, "look\n", 50);
    SEND(peer, "wait\nlast\nwait\nunfinished");
    shutdown(peer->socket, SHUT_WR);
    assert_true(rig_hears("line wait"));
    assert_lacks(heard(), "last");
    net_pause(rig_newest(), false);
    assert_string_equal(heard(), "line last\nline wait\n");
    rig_tell("done");
    net_pause(rig_newest(), false);
    assert_true(peer_ends(peer));
    assert_int_equal(occurrences(peer->got.data, "ran look\r\n> "), 50);
    assert_contains(peer->got.data, "ran last\r\n> done\r\n");
    assert_string_equal(heard(), "closed\n");
}

TEST(one_connection_gets_only_a_few_lines_a_turn)
{
    send_repeated(netcat(), "look\n", 100);
    rig_turn();
    assert_in_range(rig.lines, 1, 8);
    rig_settle();
    assert_int_equal(rig.lines, 100);
}

TEST(a_full_queue_stops_reading_and_loses_nothing)
{
    Peer *peer = netcat();
    SEND(peer, "wait\n");
    setsockopt(peer->socket, SOL_SOCKET, SO_SNDBUF, &(int){16384}, sizeof(int));
    char block[1000];
    memset(block, 'a', sizeof block);
    for (size_t i = 99; i < sizeof block; i += 100)
        block[i] = '\n';
    size_t sent = 0;
    for (ssize_t size = 0; size >= 0 && sent < 50000000; rig_settle()) {
        size_t at = sent % sizeof block;
        size = send(peer->socket, block + at, sizeof block - at, MSG_DONTWAIT);
        sent += size > 0 ? size : 0;
    }
    assert_in_range(sent, 16384, 20000000);
    assert_int_equal(rig.lines, 1);
    shutdown(peer->socket, SHUT_WR);
    net_pause(rig_newest(), false);
    assert_true(peer_ends(peer));
    assert_int_equal(rig.lines, 1 + sent / 100);
}

TEST(a_paste_past_the_burst_is_slowed_and_kept)
{
    rig_start((NetOptions){.commands_per_second = 50});
    Peer *peer = netcat();
    uint64_t began = uv_now(&rig.loop);
    send_repeated(peer, "look\n", 159);
    SEND(peer, "last\n");
    assert_true(peer_sees(peer, "ran last"));
    assert_int_equal(rig.lines, 160);
    assert_true(uv_now(&rig.loop) - began >= 10 * 1000 / 50);
}

TEST(nothing_runs_after_hanging_up)
{
    Peer *peer = netcat();
    SEND(peer, "quit\nlook\n");
    assert_true(peer_ends(peer));
    assert_string_equal(peer->got.data, "ran quit\r\n");
    assert_string_equal(heard(), "line quit\nclosed\n");
    peer_close(peer);
    assert_string_equal(heard(), "");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SERVED(every_line_ending_ends_one_line),
        SERVED(blank_lines_are_lines),
        SERVED(erasing_takes_one_character),
        SERVED(controls_and_escape_sequences_are_dropped),
        SERVED(a_line_over_the_limit_is_dropped_whole),
        SERVED(an_endless_subnegotiation_never_becomes_commands),
        SERVED(input_sent_before_the_greeting_is_kept),
        SERVED(a_client_that_half_closes_gets_every_answer_across_a_pause),
        SERVED(one_connection_gets_only_a_few_lines_a_turn),
        SERVED(a_full_queue_stops_reading_and_loses_nothing),
        STARTING(a_paste_past_the_burst_is_slowed_and_kept),
        SERVED(nothing_runs_after_hanging_up),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
