/* websocket_client.h - a WebSocket client's bytes, for the tests and benchmarks that are in C.
 * It does no I/O, and checks nothing, so that tests can send what a library would refuse to. */
#pragma once
#include <stddef.h>
#include <stdint.h>

/* A format that takes the path and more whole header lines. */
#define WEBSOCKET_REQUEST                                                                          \
    "GET %s HTTP/1.1\r\nHost: mud.example:4001\r\nConnection: Upgrade\r\nUpgrade: websocket\r\n"   \
    "Sec-WebSocket-Version: 13\r\nSec-WebSocket-Key: dGhlIHNhbXBsZSBub25jZQ==\r\n%s\r\n"

/* The first byte of a final frame. */
enum { FRAME_TEXT = 0x81, FRAME_BINARY, FRAME_CLOSE = 0x88, FRAME_PING, FRAME_PONG };
enum { FRAME_HEAD_LIMIT = 14 };

/* Writes a masked frame, of at most FRAME_HEAD_LIMIT + size bytes, and returns its size. */
static inline size_t frame_write(uint8_t *frame, int first_byte, const void *payload, size_t size)
{
    int extra = size < 126 ? 0 : size < 65536 ? 2 : 8;
    uint8_t *at = frame;
    *at++ = first_byte;
    *at++ = 0x80 | (!extra ? size : extra == 2 ? 126 : 127);
    while (extra--)
        *at++ = size >> 8 * extra;
    for (int i = 0; i < 4; i++)
        *at++ = "mask"[i];
    for (size_t i = 0; i < size; i++)
        *at++ = ((const uint8_t *)payload)[i] ^ "mask"[i % 4];
    return at - frame;
}

/* Returns the size of the head of a server's frame, or 0 if the head is not all there. */
static inline size_t frame_read_head(const uint8_t *bytes, size_t size, size_t *payload_size)
{
    size_t head = size < 2 || bytes[1] < 126 ? 2 : bytes[1] == 126 ? 4 : 10;
    if (size < head)
        return 0;
    *payload_size = head == 2 ? bytes[1] : 0;
    for (size_t i = 2; i < head; i++)
        *payload_size = *payload_size << 8 | bytes[i];
    return head;
}
