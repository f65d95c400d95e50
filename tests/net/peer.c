#include "rig.h"

#include <assert.h>
#include <errno.h>
#include <netinet/tcp.h>
#include <unistd.h>

enum { READ_SIZE = 65536, PATIENCE_MS = 20000 };

static ARRAY(Peer *) peers;
static Buffer taken;

Peer *peer_connect(int port)
{
    struct sockaddr_in server;
    uv_ip4_addr("127.0.0.1", port, &server);
    Peer *peer = ARRAY_PUSH(peers) = NEW(Peer);
    peer->socket = socket(AF_INET, SOCK_STREAM, 0);
    setsockopt(peer->socket, IPPROTO_TCP, TCP_NODELAY, &(int){1}, sizeof(int));
    int failed = connect(peer->socket, (struct sockaddr *)&server, sizeof server);
    assert(!failed || errno == EINTR); /* by the fuzzer's alarm; it connects all the same */
    return peer;
}

void peer_close(Peer *peer)
{
    if (peer->socket >= 0)
        close(peer->socket);
    peer->socket = -1;
}

void peers_free(void)
{
    EACH (peer, peers) {
        peer_close(*peer);
        buffer_free(&(*peer)->got);
        free(*peer);
    }
    ARRAY_FREE(peers);
    buffer_free(&taken);
}

void peer_write(Peer *peer, const void *bytes, size_t size)
{
    for (size_t at = 0; at < size;) {
        ssize_t sent =
            send(peer->socket, (const char *)bytes + at, size - at, MSG_DONTWAIT | MSG_NOSIGNAL);
        if (sent < 0 && errno != EAGAIN)
            return;
        if (sent > 0)
            at += sent;
        else
            rig_turn();
    }
}

void peer_read(Peer *peer)
{
    Buffer *got = &peer->got;
    ssize_t size;
    while ((size = recv(peer->socket, buffer_reserve(got, READ_SIZE), READ_SIZE, MSG_DONTWAIT)) > 0)
        buffer_truncate(got, got->length + size);
    peer->ended |= !size || errno != EAGAIN;
}

const char *peer_take(Peer *peer)
{
    rig_settle();
    peer_read(peer);
    buffer_free(&taken);
    taken = peer->got;
    peer->got = (Buffer){0};
    for (size_t i = 0; i < taken.length; i++)
        if (!taken.data[i])
            taken.data[i] = '~';
    return buffer_text(&taken);
}

/* Takes a turn and reads. False once there is no point in waiting. */
static bool wait_for_more(Peer *peer, uint64_t since)
{
    if (peer->ended || uv_now(&rig.loop) > since + PATIENCE_MS)
        return false;
    rig_turn();
    peer_read(peer);
    return true;
}

bool peer_sees(Peer *peer, const char *text)
{
    size_t length = strlen(text), from = 0;
    uint64_t since = uv_now(&rig.loop);
    while (!memmem(buffer_text(&peer->got) + from, peer->got.length - from, text, length)) {
        from = peer->got.length > length ? peer->got.length - length : 0;
        if (!wait_for_more(peer, since))
            return false;
    }
    return true;
}

bool peer_ends(Peer *peer)
{
    for (uint64_t since = uv_now(&rig.loop); wait_for_more(peer, since);)
        continue;
    return peer->ended;
}

int peer_upgrade(Peer *peer, const char *path, const char *headers)
{
    char *request = memory_printf(WEBSOCKET_REQUEST, path, headers);
    peer_write(peer, request, strlen(request));
    free(request);
    if (!peer_sees(peer, "\r\n\r\n"))
        return 0;
    int status = (int)strtol(peer->got.data + strlen("HTTP/1.1 "), NULL, 10);
    buffer_consume(&peer->got, strstr(peer->got.data, "\r\n\r\n") + 4 - peer->got.data);
    return status;
}

void peer_send_frame(Peer *peer, int first_byte, const void *bytes, size_t size)
{
    uint8_t *frame = memory_zeroed(FRAME_HEAD_LIMIT + size);
    peer_write(peer, frame, frame_write(frame, first_byte, bytes, size));
    free(frame);
}

static int take_frame(Buffer *got, Buffer *payload)
{
    const uint8_t *bytes = (const uint8_t *)got->data;
    size_t size = 0, head = frame_read_head(bytes, got->length, &size);
    if (!head || got->length < head + size)
        return 0;
    int first_byte = bytes[0];
    buffer_truncate(payload, 0);
    buffer_add(payload, bytes + head, size);
    buffer_consume(got, head + size);
    return first_byte;
}

int peer_frame(Peer *peer, Buffer *payload)
{
    int first_byte;
    uint64_t since = uv_now(&rig.loop);
    while (!(first_byte = take_frame(&peer->got, payload)) && wait_for_more(peer, since))
        continue;
    return first_byte;
}
