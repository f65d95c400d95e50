/* id.h - what entities are held by.
 *
 * The top bits of an id are its kind. The rest is a serial that is never used again, or, for
 * what files and players name, the hash of a text key. So stored state means "town/square"
 * wherever the files put it, and a file can refer to an entity without a world to ask.
 */
#pragma once
#include "base/memory.h"

typedef uint64_t EntityId; /* 0 is none; the sign bit is never set */
typedef ARRAY(EntityId) IdList;

/* These numbers are stored: add only at the end. */
typedef enum {
    KIND_NONE,
    KIND_ACCOUNT,
    KIND_CHARACTER,
    KIND_ITEM,
    KIND_ROOM,
    KIND_PORTAL,
    KIND_REGION,
    KIND_CHARACTER_TEMPLATE,
    KIND_ITEM_TEMPLATE,
    KIND_TIMER,
    KIND_RECORD,  /* any other stored state: a highscore table, a login token */
    KIND_SCRATCH, /* the same, but kept in memory only: a conversation, an open window */
    KIND_PACK,    /* what an absent player carries; see pack.h */
    KIND_COUNT,
} Kind;

enum { SERIAL_BITS = 59 };

static inline Kind id_kind(EntityId id)
{
    return (Kind)(id >> SERIAL_BITS);
}

static inline uint64_t id_serial(EntityId id)
{
    return id & ((UINT64_C(1) << SERIAL_BITS) - 1);
}

static inline EntityId id_make(Kind kind, uint64_t serial)
{
    return (EntityId)kind << SERIAL_BITS | id_serial(serial);
}

EntityId id_from_key(Kind kind, const char *key);

/* For what belongs to an entity, such as its timer of this name. */
EntityId id_from_owner(Kind kind, EntityId owner, const char *name);

/* "room", "item template" */
const char *kind_name(Kind kind);

/* Whether files define this kind, under keys such as "town/square" and "lantern". */
static inline bool kind_is_defined(Kind kind)
{
    return kind >= KIND_ROOM && kind <= KIND_ITEM_TEMPLATE;
}

static inline bool kind_is_template(Kind kind)
{
    return kind == KIND_CHARACTER_TEMPLATE || kind == KIND_ITEM_TEMPLATE;
}

/* The kind of template that this kind is made from, or KIND_COUNT, which is no entity's. */
static inline Kind kind_template(Kind kind)
{
    return kind == KIND_ITEM        ? KIND_ITEM_TEMPLATE
           : kind == KIND_CHARACTER ? KIND_CHARACTER_TEMPLATE
                                    : KIND_COUNT;
}

/* Whether builders and scripts may give this kind attributes and logics. */
static inline bool kind_has_logics(Kind kind)
{
    return kind >= KIND_CHARACTER && kind <= KIND_REGION;
}
