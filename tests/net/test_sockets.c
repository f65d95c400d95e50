/* When output leaves, and what bounds connections. */
#include "wire.h"

#include <fcntl.h>
#include <sys/resource.h>
#include <unistd.h>

#define LINE "0123456789 0123456789 0123456789 0123456789 0123456789 0123456789 end"

TEST(nothing_leaves_before_the_flush)
{
    Peer *peer = netcat();
    rig.holding = true;
    SEND(peer, "look\n");
    assert_string_equal(peer_take(peer), "");
    assert_int_equal(rig.lines, 1);
    rig.holding = false;
    assert_string_equal(peer_take(peer), "ran look\r\n> ");
}

/* Returns once the server is busy enough to hold a line back. */
static void chatter_until_held(Peer *peer)
{
    do {
        buffer_truncate(&peer->got, 0);
        rig_tell("overheard");
        net_flush(rig.net);
        peer_read(peer);
    } while (peer->got.length);
}

TEST(a_busy_server_holds_overheard_text_but_not_replies)
{
    Peer *peer = netcat();
    chatter_until_held(peer);
    while (!peer->got.length) { /* the loop must wake by itself */
        assert_in_range(uv_backend_timeout(&rig.loop), 0, 100);
        uv_run(&rig.loop, UV_RUN_ONCE);
        net_flush(rig.net);
        peer_read(peer);
    }
    assert_string_equal(peer->got.data, "\r\noverheard\r\n> ");

    chatter_until_held(peer);
    rig_tell("reply");
    net_prompt(rig_newest(), "? ", false);
    net_flush(rig.net);
    peer_read(peer);
    assert_string_equal(peer->got.data, "\r\noverheard\r\nreply\r\n? ");
}

TEST(closing_sends_what_was_released_and_no_more)
{
    Peer *peer = netcat();
    chatter_until_held(peer);
    rig_tell("never saved");
    net_close(rig.net);
    rig.net = NULL;
    assert_true(peer_ends(peer));
    assert_string_equal(peer->got.data, "\r\noverheard\r\n");
    assert_string_equal(heard(), "");
}

static void tell_everyone(size_t lines)
{
    while (lines--)
        net_tell(rig.net, rig.players.items, rig.players.count, LINE);
}

TEST(a_stalled_reader_is_closed_after_whole_messages_and_others_get_all)
{
    Peer *stalled = netcat(), *reader = netcat();
    for (int i = 0; i < 100; i++) {
        tell_everyone(500);
        net_prompt(rig_newest(), "", false);
        net_prompt(rig.players.items[0], "", false);
        rig_turn();
        peer_read(reader);
    }
    SEND(reader, "look\n");
    assert_true(peer_sees(reader, "ran look"));
    assert_int_equal(occurrences(reader->got.data, LINE "\r\n"), 50000);

    assert_true(peer_ends(stalled));
    assert_in_range(stalled->got.length, 1 << 20, 3 << 20);
    assert_int_equal((stalled->got.length - strlen("\r\n")) % strlen(LINE "\r\n"), 0);
    assert_contains(heard(), "closed\n");
}

TEST(a_huge_reply_reaches_a_reader_whole)
{
    Peer *peer = netcat();
    tell_everyone(50000);
    SEND(peer, "look\n");
    rig_turn();
    rig_tell("later");
    assert_true(peer_sees(peer, "later"));
    assert_int_equal(occurrences(peer->got.data, LINE "\r\n"), 50000);
}

TEST(one_turn_cannot_queue_without_end)
{
    Peer *peer = netcat();
    tell_everyone(150000);
    assert_true(peer_ends(peer));
    assert_in_range(peer->got.length, 8 << 20, (8 << 20) + 100);
}

TEST(a_reset_closes_the_player)
{
    Peer *peer = netcat();
    setsockopt(peer->socket, SOL_SOCKET, SO_LINGER, &(struct linger){1, 0}, sizeof(struct linger));
    peer_close(peer);
    rig_tell("too late");
    net_flush(rig.net);
    assert_string_equal(heard(), "closed\n");
}

TEST(an_address_gets_only_so_many_connections)
{
    rig_start((NetOptions){.connections_per_address = 2});
    Peer *first = netcat();
    netcat();
    Peer *third = peer_connect(net_options(rig.net)->telnet_port), *browser = visitor();
    assert_true(peer_ends(third));
    assert_string_equal(third->got.data, "Too many of you.\r\n");
    assert_int_equal(peer_upgrade(browser, "/play", ""), 101);
    assert_true(peer_sees(browser, "[\"Text\",[\"Too many of you.\"]]"));
    assert_string_equal(heard(), "");
    peer_close(first);
    rig_settle();
    netcat();
}

TEST(running_out_of_descriptors_neither_spins_nor_loses_the_caller)
{
    Peer *playing = netcat(), *waiting = peer_connect(net_options(rig.net)->telnet_port);
    struct rlimit usual;
    getrlimit(RLIMIT_NOFILE, &usual);
    int lowest_free = open("/dev/null", O_RDONLY);
    close(lowest_free);
    setrlimit(RLIMIT_NOFILE, &(struct rlimit){lowest_free, usual.rlim_max});
    int turns = 0;
    for (uint64_t end = uv_now(&rig.loop) + 250; uv_now(&rig.loop) < end; turns++)
        uv_run(&rig.loop, UV_RUN_ONCE);
    SEND(playing, "look\n");
    bool answered = peer_sees(playing, "ran look");
    setrlimit(RLIMIT_NOFILE, &usual);
    assert_true(answered);
    assert_in_range(turns, 1, 20);
    assert_true(peer_sees(waiting, "Welcome"));
}

static void assert_refused(NetOptions options, const char *cause)
{
    Buffer problem = {0};
    assert_false(rig_try(options, &problem));
    assert_contains(problem.data, cause);
    buffer_free(&problem);
    rig_stop();
}

TEST(wrong_options_name_their_cause)
{
    assert_refused((NetOptions){.address = "harbour"}, "harbour port 0: that is not an IPv4");
    assert_refused((NetOptions){.web_port = 70000}, "the web on 127.0.0.1 port 70000: a port is");
    assert_refused((NetOptions){.proxy = "nginx"}, "the proxy \"nginx\" is not");
    assert_refused((NetOptions){.tls_port = 1}, "needs a certificate");
    assert_refused((NetOptions){.certificate = "a.pem"}, "needs both");
    assert_refused((NetOptions){.certificate = "a.pem", .private_key = "b"}, "No such file");
    assert_refused((NetOptions){.certificate = "LICENSE", .private_key = "b"}, "LICENSE as a PEM");

    struct sockaddr_in taken;
    uv_ip4_addr("127.0.0.1", 0, &taken);
    int other = socket(AF_INET, SOCK_STREAM, 0);
    assert_false(bind(other, (struct sockaddr *)&taken, sizeof taken) || listen(other, 1) ||
                 getsockname(other, (struct sockaddr *)&taken, &(socklen_t){sizeof taken}));
    assert_refused((NetOptions){.telnet_port = ntohs(taken.sin_port)}, "already in use");
    close(other);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SERVED(nothing_leaves_before_the_flush),
        SERVED(a_busy_server_holds_overheard_text_but_not_replies),
        SERVED(closing_sends_what_was_released_and_no_more),
        SERVED(a_stalled_reader_is_closed_after_whole_messages_and_others_get_all),
        SERVED(a_huge_reply_reaches_a_reader_whole),
        SERVED(one_turn_cannot_queue_without_end),
        SERVED(a_reset_closes_the_player),
        STARTING(an_address_gets_only_so_many_connections),
        SERVED(running_out_of_descriptors_neither_spins_nor_loses_the_caller),
        cmocka_unit_test(wrong_options_name_their_cause),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
