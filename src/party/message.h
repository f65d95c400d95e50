/* message.h - the bytes that displays and controllers exchange. docs/players/party.md gives each
 * layout. */
#pragma once
#include <assert.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

enum {
    PARTY_MAX_PLAYERS = 8,
    PARTY_MAX_LANES = 16,
    PARTY_MAX_NAME = 10, /* characters */
    PARTY_NAME_BYTES = 4 * PARTY_MAX_NAME + 1,
};

typedef enum {
    PARTY_TAP,
    PARTY_JOIN,
    PARTY_NAME,
    PARTY_ABORT,
    PARTY_RIGHT,
    PARTY_LEFT,
    PARTY_UP,
    PARTY_DOWN,
    PARTY_CLOCKWISE,
    PARTY_ANTICLOCKWISE,
    PARTY_HEAL,
    PARTY_POLL,
} PartyAction;

enum { REPLY_JOINED = 1, REPLY_STATUS };
typedef enum { STATUS_OK, STATUS_OVER, STATUS_BUSY, STATUS_UNKNOWN } PartyStatus;

typedef enum {
    WIRE_KEEP_ALIVE,
    WIRE_INIT,
    WIRE_NAME,
    WIRE_ABORT,
    WIRE_COUNTDOWN,
    WIRE_JOINED,
    WIRE_START,
    WIRE_MOVE,
    WIRE_HEAL,
    WIRE_WAVE,
    WIRE_COLLISION,
    WIRE_END,
    /* The rest are for rooms alone: a channel's display would not know them. */
    WIRE_ROOM,
    WIRE_STATE,
    WIRE_OLD_WAVE,
    WIRE_REVIVAL,
    WIRE_REPLY,
    WIRE_REFUSED,
    WIRE_RESULT,
    WIRE_PLAYED,
    WIRE_RECORD,
} WireType;

enum { CONCERNS_ALL = 0xFFFF };

typedef struct {
    uint8_t bytes[256];
    size_t size;
    unsigned concerns; /* bit N is set if the phone of player N needs it; bit 0 is for onlookers */
} PartyMessage;

/* Where a game's messages go. */
typedef struct {
    void *context;
    void (*take)(void *context, const PartyMessage *message);
} PartySink;

static inline void wire_send(PartySink sink, PartyMessage message)
{
    sink.take(sink.context, &message);
}

static inline PartyMessage wire_begin(int type, unsigned concerns)
{
    return (PartyMessage){.bytes = {(uint8_t)type}, .size = 1, .concerns = concerns};
}

static inline void wire_bytes(PartyMessage *message, const void *bytes, size_t size)
{
    assert(message->size + size <= sizeof message->bytes);
    memcpy(message->bytes + message->size, bytes, size);
    message->size += size;
}

static inline void wire_byte(PartyMessage *message, int64_t value)
{
    wire_bytes(message, &(uint8_t){(uint8_t)value}, 1);
}

/* Larger values go as 65,535. */
static inline void wire_u16(PartyMessage *message, int64_t value)
{
    value = value > UINT16_MAX ? UINT16_MAX : value;
    wire_byte(message, value >> 8);
    wire_byte(message, value);
}

static inline void wire_i32(PartyMessage *message, int64_t value)
{
    for (int shift = 24; shift >= 0; shift -= 8)
        wire_byte(message, (uint32_t)value >> shift);
}

/* Its length, then the name. */
static inline void wire_name(PartyMessage *message, const char *name)
{
    wire_byte(message, (int64_t)strlen(name));
    wire_bytes(message, name, strlen(name));
}
