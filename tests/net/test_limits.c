/* The network's deadlines, on a clock that jumps, and the limits that no other test meets. */
#include "wire.h"

#include "net/connection.h"
#include "net/web/backlog.h"

static uint64_t skipped_ms;

/* In place of libuv's. */
uint64_t uv_now(const uv_loop_t *loop)
{
    return skipped_ms;
}

static size_t open_sockets(void)
{
    size_t count = 0;
    for (const ListNode *node = rig.net->sockets.next; node != &rig.net->sockets; node = node->next)
        count += OWNER(node, Socket, all)->state != SOCKET_CLOSED;
    return count;
}

static void skip_time(uint64_t milliseconds)
{
    rig_settle();
    skipped_ms += milliseconds;
    rig.net->deadline_timer.timer_cb(&rig.net->deadline_timer);
    rig_settle();
}

static void assert_lasts(uint64_t milliseconds)
{
    skip_time(milliseconds - 1);
    assert_int_equal(open_sockets(), 1);
    skip_time(2);
    assert_int_equal(open_sockets(), 0);
}

static void answer(void *context, const WebRequest *request, WebReply *reply)
{
    buffer_add_text(&reply->body, "taken");
}

TEST(each_step_of_a_request_has_its_time)
{
    static const struct {
        const char *sent, *reply;
        uint64_t lasts;
    } cases[] = {
        {"GET / HTTP/1.1\r\n", "", 10000},
        {"POST /in HTTP/1.1\r\nContent-Length: 1\r\n\r\n", "", 10000},
        {"POST /in HTTP/1.1\r\nContent-Length: 48000\r\n\r\n", "", 13000},
        {"POST /in HTTP/1.1\r\nContent-Length: 48001\r\n\r\n", "413", 10000},
        {"POST /in HTTP/1.1\r\nContent-Length: 1\r\n\r\nx", "taken", 15000},
    };
    web_route(rig.net, (WebRoute){"POST", "/in", 48000, .handle = answer});
    for (size_t i = 0; i < COUNT(cases); i++) {
        Peer *peer = visitor();
        peer_write(peer, cases[i].sent, strlen(cases[i].sent));
        assert_contains(peer_take(peer), cases[i].reply);
        assert_lasts(cases[i].lasts);
    }
}

TEST(a_player_has_ten_seconds_to_read_the_last_output)
{
    netcat();
    char *long_line = memory_printf("%0*d", 100000, 0);
    while (!rig_newest()->socket->blocked) {
        rig_tell(long_line);
        rig_settle();
    }
    free(long_line);
    net_hang_up(rig_newest(), "");
    assert_lasts(10000);
}

TEST(a_subnegotiation_has_16_kib)
{
    Peer *peer = netcat();
    SEND(peer, DO GMCP);
    for (int is_past = 0; is_past < 2; is_past++) {
        SEND(peer, SB GMCP "A.B ");
        send_repeated(peer, "1", 16384 - strlen(GMCP "A.B ") + is_past);
        SEND(peer, SE "look\r\n");
        assert_true(rig_hears("line look"));
        assert_int_equal(occurrences(heard(), "data A.B"), !is_past);
    }
}

/* Returns what a new tab of this login is sent to catch up. */
static const char *catch_up(Peer **peer, uint64_t login)
{
    assert_int_equal(peer_upgrade(*peer = visitor(), "/play", ""), 101);
    peer_take(*peer);
    backlog_follow(rig_newest(), login, "0", 0);
    socket_hurry(rig_newest()->socket);
    return peer_take(*peer);
}

static void leave(Peer *peer)
{
    heard();
    peer_close(peer);
    assert_true(rig_hears("closed"));
}

TEST(a_backlog_keeps_32_to_64_kib)
{
    char *line = memory_printf("kept%0*d", 1024 - (int)sizeof "[\"Text\",[\"kept\"]]", 0);
    Peer *peer;
    catch_up(&peer, 1);
    for (int lines = 1; lines <= 100; lines++) {
        rig_tell(line);
        peer_take(peer);
        leave(peer);
        assert_in_range(occurrences(catch_up(&peer, 1), "kept"), lines < 32 ? lines : 32, 64);
    }
    free(line);
}

TEST(the_backlogs_of_256_absent_logins_are_kept)
{
    Peer *peer;
    for (uint64_t login = 1; login <= 257; login++) {
        catch_up(&peer, login);
        rig_tell("kept");
        leave(peer);
    }
    assert_contains(catch_up(&peer, 2), "kept");
    assert_lacks(catch_up(&peer, 1), "kept");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SERVED(each_step_of_a_request_has_its_time),
        SERVED(a_player_has_ten_seconds_to_read_the_last_output),
        SERVED(a_subnegotiation_has_16_kib),
        SERVED(a_backlog_keeps_32_to_64_kib),
        SERVED(the_backlogs_of_256_absent_logins_are_kept),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
