/* frames.h - a WebSocket's waiting messages, and the frames that carry them.
 *
 * We frame them ourselves so that all of a turn's messages share one write.
 */
#pragma once
#include "base/buffer.h"

typedef enum {
    MESSAGE_TEXT = 1, /* these are the opcodes of RFC 6455 */
    MESSAGE_BINARY = 2,
    MESSAGE_CLOSE = 8,
    MESSAGE_PING = 9,
    MESSAGE_ELEMENT = 16, /* JSON; neighbours share one text frame, as an array */
} MessageKind;

void frames_queue(Buffer *queue, MessageKind kind, const void *bytes, size_t size);

/* Appends the frames for everything in the queue. */
void frames_encode(Buffer *wire, const Buffer *queue);
