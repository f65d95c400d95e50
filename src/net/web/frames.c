/* frames.c - a WebSocket's waiting messages, and the frames that carry them.
 *
 * Messages are framed only as their batch is sent, when it is known which share a frame.
 */
#include "site.h"

enum { FINAL = 0x80, LONGEST_SHORT = 125, LENGTH_16 = 126, LENGTH_64 = 127 };

/* In the queue, each is followed by its bytes. */
typedef struct {
    uint32_t kind, size;
} Header;

void frames_queue(Buffer *queue, MessageKind kind, const void *bytes, size_t size)
{
    buffer_add(queue, &(Header){kind, size}, sizeof(Header));
    buffer_add(queue, bytes, size);
}

/* {0} at the end of the queue. */
static Header header_at(const Buffer *queue, size_t offset)
{
    Header header = {0};
    if (offset < queue->length)
        memcpy(&header, queue->data + offset, sizeof header);
    return header;
}

static void start_frame(Buffer *wire, MessageKind opcode, uint64_t size)
{
    int extra = size <= LONGEST_SHORT ? 0 : size <= UINT16_MAX ? 2 : 8;
    buffer_add(wire,
               (uint8_t[]){FINAL | opcode, !extra       ? size
                                           : extra == 2 ? LENGTH_16
                                                        : LENGTH_64},
               2);
    while (extra--)
        buffer_add_byte(wire, (char)(size >> 8 * extra));
}

/* Returns the offset after the last element. */
static size_t encode_array(Buffer *wire, const Buffer *queue, size_t start)
{
    size_t size = 1, at = start;
    Header header;
    for (; (header = header_at(queue, at)).kind == MESSAGE_ELEMENT;
         at += sizeof header + header.size)
        size += header.size + 1;
    start_frame(wire, MESSAGE_TEXT, size);
    size_t end = at;
    for (at = start; at < end; at += sizeof header + header.size) {
        header = header_at(queue, at);
        buffer_add_byte(wire, at == start ? '[' : ',');
        buffer_add(wire, queue->data + at + sizeof header, header.size);
    }
    buffer_add_byte(wire, ']');
    return end;
}

void frames_encode(Buffer *wire, const Buffer *queue)
{
    for (size_t at = 0; at < queue->length;) {
        Header header = header_at(queue, at);
        if (header.kind == MESSAGE_ELEMENT) {
            at = encode_array(wire, queue, at);
            continue;
        }
        if (header.kind != MESSAGE_FRAMED)
            start_frame(wire, header.kind, header.size);
        buffer_add(wire, queue->data + at + sizeof header, header.size);
        at += sizeof header + header.size;
    }
}
