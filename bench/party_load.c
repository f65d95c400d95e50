/* party_load.c - plays many party games against a server on loopback, and times each step from when
 * it was due to be sent until its Move reaches the display.
 *
 *     party_load PORT channel|room GAMES SECONDS
 *
 * Every game has eight players, who each step five times a second. They turn about each time, so
 * that every step is announced. Timing starts once obstacles are hitting. Prints one line of JSON.
 */
#include "../tests/net/websocket_client.h"

#include <arpa/inet.h>
#include <err.h>
#include <netinet/tcp.h>
#include <sodium.h>
#include <stdbool.h>
#include <stdio.h>
#include <string.h>
#include <sys/epoll.h>
#include <time.h>
#include <unistd.h>

enum { PLAYERS = 8, STEPS_PER_SECOND = 5, WARM_UP_SECONDS = 7, BACKLOG = 256 };
enum { JOIN = 1, NAME = 2, CLOCKWISE = 8, START = 6, MOVE = 7 };

typedef struct Peer {
    int socket;
    struct Game *game;
    uint8_t input[2048];
    size_t input_size;
    int64_t due[BACKLOG]; /* of a player's steps, by their number */
    unsigned planned, sent, answered, seen;
} Peer;

typedef struct Game {
    Peer display, players[PLAYERS];
    uint8_t name[6]; /* a channel's byte, or a room's code */
} Game;

typedef struct {
    int port, poller;
    bool rooms;
    int started;
    int64_t timed_from;
    int64_t *delays;
    size_t timed;
} Run;

static int64_t now_us(void)
{
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    return time.tv_sec * 1000000 + time.tv_nsec / 1000;
}

static void put(const Peer *peer, const void *bytes, size_t size)
{
    if (send(peer->socket, bytes, size, MSG_NOSIGNAL) != (ssize_t)size)
        err(1, "send");
}

static void receive(Peer *peer)
{
    ssize_t size =
        read(peer->socket, peer->input + peer->input_size, sizeof peer->input - peer->input_size);
    if (size <= 0)
        errx(1, "the server closed a connection, or did not answer");
    peer->input_size += size;
}

static void consume(Peer *peer, size_t size)
{
    memmove(peer->input, peer->input + size, peer->input_size -= size);
}

/* The size of the HTTP head that the input starts with, or 0 if it is not all there. */
static size_t head_size(const Peer *peer)
{
    const uint8_t *end = memmem(peer->input, peer->input_size, "\r\n\r\n", 4);
    return end ? end + 4 - peer->input : 0;
}

/* Opens a WebSocket, or with no path a plain connection. */
static void dial(const Run *run, Game *game, Peer *peer, const char *path)
{
    struct sockaddr_in address = {AF_INET, htons(run->port), {htonl(INADDR_LOOPBACK)}};
    *peer = (Peer){socket(AF_INET, SOCK_STREAM, 0), game};
    if (connect(peer->socket, (struct sockaddr *)&address, sizeof address))
        err(1, "connect");
    setsockopt(peer->socket, IPPROTO_TCP, TCP_NODELAY, &(int){1}, sizeof(int));
    setsockopt(peer->socket, SOL_SOCKET, SO_RCVTIMEO, &(struct timeval){10},
               sizeof(struct timeval));
    epoll_ctl(run->poller, EPOLL_CTL_ADD, peer->socket, &(struct epoll_event){EPOLLIN, {peer}});
    if (!path)
        return;
    dprintf(peer->socket, WEBSOCKET_REQUEST, path, "");
    while (!head_size(peer))
        receive(peer);
    if (memcmp(peer->input, "HTTP/1.1 101", 12))
        errx(1, "the server refused a WebSocket: %.12s", peer->input);
    consume(peer, head_size(peer));
}

static void send_frame(const Peer *peer, int opcode, const uint8_t *bytes, size_t size)
{
    uint8_t frame[FRAME_HEAD_LIMIT + 125];
    put(peer, frame, frame_write(frame, opcode, bytes, size));
}

/* Takes one whole frame, if there is one. No message is long enough for an extended length. */
static bool take_message(Peer *peer, uint8_t message[static 125])
{
    size_t size;
    if (frame_read_head(peer->input, peer->input_size, &size) != 2 || peer->input_size < 2 + size)
        return false;
    int opcode = peer->input[0];
    message[0] = 0;
    if (opcode == FRAME_TEXT && sodium_base642bin(message, 125, (char *)peer->input + 2, size, NULL,
                                                  NULL, NULL, sodium_base64_VARIANT_ORIGINAL))
        errx(1, "a message is not base64");
    if (opcode == FRAME_BINARY)
        memcpy(message, peer->input + 2, size);
    else if (opcode == FRAME_PING)
        send_frame(peer, FRAME_PONG, peer->input + 2, size);
    consume(peer, 2 + size);
    return true;
}

static void act(const Run *run, Peer *player, uint8_t action)
{
    if (run->rooms) {
        send_frame(player, FRAME_BINARY, &action, 1);
        return;
    }
    uint8_t bytes[] = {player->game->name[0], player - player->game->players + 1, action};
    char request[] = "POST /?t=1700000000000 HTTP/1.1\r\nHost: localhost\r\n"
                     "Content-Type: text/plain\r\nContent-Length: 4\r\n\r\n....";
    sodium_bin2base64(request + sizeof request - 5, 5, bytes, 3, sodium_base64_VARIANT_ORIGINAL);
    put(player, request, sizeof request - 1);
}

static bool take_reply(Peer *player, size_t body_size)
{
    size_t head = head_size(player);
    if (!head || player->input_size < head + body_size)
        return false;
    consume(player, head + body_size);
    return true;
}

static void set_up(const Run *run, Game *game)
{
    uint8_t message[125];
    dial(run, game, &game->display, run->rooms ? "/party/socket" : "/");
    if (run->rooms)
        send_frame(&game->display, FRAME_BINARY, (uint8_t[]){1}, 1);
    while (!take_message(&game->display, message))
        receive(&game->display);
    memcpy(game->name, message + 1, run->rooms ? sizeof game->name : 1);

    for (Peer *player = game->players; player < game->players + PLAYERS; player++) {
        dial(run, game, player, run->rooms ? "/party/socket" : NULL);
        if (run->rooms) {
            uint8_t hello[1 + 6 + 16] = {3, [7] = player - game->players};
            memcpy(hello + 1, game->name, 6);
            send_frame(player, FRAME_BINARY, hello, sizeof hello);
        }
        act(run, player, JOIN);
        /* Waiting for the reply keeps the ids in this order. */
        while (run->rooms ? message[0] != 16 : !take_reply(player, 8))
            if (!run->rooms || !take_message(player, message))
                receive(player);
        message[0] = 0;
    }
}

/* As in a browser, a POST waits until its connection is free. */
static void send_steps(const Run *run, Peer *player)
{
    while (player->sent < player->planned && (run->rooms || player->answered > player->sent))
        act(run, player, CLOCKWISE + player->sent++ % 2);
}

static void read_display(Run *run, Game *game)
{
    for (uint8_t message[125]; take_message(&game->display, message);) {
        run->started += message[0] == START;
        if (message[0] == MOVE) {
            Peer *player = &game->players[message[1] - 1];
            int64_t due = player->due[player->seen++ % BACKLOG];
            if (due >= run->timed_from)
                run->delays[run->timed++] = now_us() - due;
        }
    }
}

static void serve_until(Run *run, int64_t until)
{
    do {
        struct epoll_event events[64];
        int64_t wait = until - now_us();
        int count = epoll_wait(run->poller, events, 64, wait > 0 ? (int)(wait + 999) / 1000 : 0);
        for (int i = 0; i < count; i++) {
            Peer *peer = events[i].data.ptr;
            receive(peer);
            if (peer == &peer->game->display) {
                read_display(run, peer->game);
            } else if (run->rooms) {
                for (uint8_t message[125]; take_message(peer, message);)
                    continue;
            } else if (take_reply(peer, 4)) {
                peer->answered++;
                send_steps(run, peer);
            }
        }
    } while (now_us() < until);
}

/* The games start spread over the time between two waves, as games in different places would. */
static void start(Run *run, Game *games, int count)
{
    for (int i = 0; i < count; i++) {
        for (int player = 1; player < PLAYERS; player++)
            games[i].players[player].answered = 1; /* the first gets its own for the name */
        act(run, games[i].players, NAME);
        serve_until(run, now_us() + 1200000 / count);
    }
    for (int64_t deadline = now_us() + 30000000; run->started < count;) {
        if (now_us() > deadline)
            errx(1, "only %d games started", run->started);
        serve_until(run, now_us() + 10000);
    }
}

static int compare(const void *a, const void *b)
{
    return (*(int64_t *)a > *(int64_t *)b) - (*(int64_t *)a < *(int64_t *)b);
}

int main(int argc, char **argv)
{
    int count = argc == 5 ? atoi(argv[3]) : 0, seconds = argc == 5 ? atoi(argv[4]) : 0;
    if (count < 1 || seconds < 1)
        errx(2, "usage: party_load PORT channel|room GAMES SECONDS");
    int64_t per_second = (int64_t)count * PLAYERS * STEPS_PER_SECOND, steps = per_second * seconds;
    Run run = {atoi(argv[1]), epoll_create1(0), !strcmp(argv[2], "room"),
               .delays = calloc(steps, sizeof(int64_t))};
    Game *games = calloc(count, sizeof *games);
    for (int i = 0; i < count; i++)
        set_up(&run, &games[i]);
    start(&run, games, count);

    int64_t began = now_us();
    run.timed_from = began + WARM_UP_SECONDS * 1000000;
    for (int64_t step = 0; step < per_second * WARM_UP_SECONDS + steps; step++) {
        int64_t due = began + step * 1000000 / per_second;
        if (due > now_us() || step % 64 == 0)
            serve_until(&run, due);
        Peer *player = &games[step % count].players[step / count % PLAYERS];
        player->due[player->planned++ % BACKLOG] = due;
        send_steps(&run, player);
    }
    for (int i = 0; i < 100 && (int64_t)run.timed < steps; i++)
        serve_until(&run, now_us() + 100000);
    if ((int64_t)run.timed < steps)
        errx(1, "only %zu of %ld steps reached a display", run.timed, (long)steps);

    qsort(run.delays, run.timed, sizeof *run.delays, compare);
    int64_t median = run.delays[run.timed / 2], p99 = run.delays[run.timed * 99 / 100];
    printf("{\"steps\": %zu, \"p50_ms\": %.2f, \"p99_ms\": %.2f, \"max_ms\": %.2f}\n", run.timed,
           median / 1e3, p99 / 1e3, run.delays[run.timed - 1] / 1e3);
    free(run.delays);
    free(games);
    return 0;
}
