/* event.h - events, and the conditions and actions that they are made of. All three are one kind
 * of record. docs/scripters/events.md says who is asked and told, in what order. */
#pragma once
#include "content/content.h"
#include "world/world.h"

typedef enum {
    /* Conditions */
    CAN_CHAT,
    CAN_SAY,
    CAN_EMOTE,
    CAN_TELL,
    CAN_HEAR,
    CAN_GET_ITEM,
    CAN_DROP_ITEM,
    CAN_GIVE_ITEM,
    CAN_RECEIVE_ITEM,
    CAN_LEAVE_REGION,
    CAN_ENTER_REGION,
    CAN_LEAVE_ROOM,
    CAN_ENTER_ROOM,
    CAN_ENTER_PORTAL,
    CAN_LOOK,
    CAN_SEE,
    CAN_SEE_AROUND,
    CAN_NOTICE,
    CAN_QUIT,

    /* Actions */
    ON_ENTER_REGION,
    ON_LEAVE_REGION,
    ON_ENTER_ROOM,
    ON_LEAVE_ROOM,
    ON_ENTER_PORTAL,
    ON_WELCOME,
    ON_NEWS,
    ON_BYE,
    ON_SAY,
    ON_EMOTE,
    ON_TELL,
    ON_GET_ITEM,
    ON_DROP_ITEM,
    ON_GIVE_ITEM,
    ON_ERROR,
    ON_START,
    ON_LOOK,
    ON_LOOK_FOR,
    ON_NAME_FOR,
    ON_SHOW_ROOM,
    ON_INPUT,
    ON_INTERPRET,
    ON_UNKNOWN_COMMAND,

    /* Events whose action has the same name */
    ENTER_WORLD,
    LEAVE_WORLD,
    ANNOUNCE,
    CHAT,
    VISION,
    SPAWN_CHARACTER,
    SPAWN_ITEM,
    MOVE_ITEM,
    DESTROY_CHARACTER,
    DESTROY_ITEM,
    ADD_LOGIC,
    DEL_LOGIC,
    MODIFY_ATTRIBUTE,

    /* Other events */
    ATTEMPT_SAY,
    ATTEMPT_EMOTE,
    ATTEMPT_TELL,
    ATTEMPT_GET_ITEM,
    ATTEMPT_DROP_ITEM,
    ATTEMPT_GIVE_ITEM,
    ATTEMPT_ENTER_PORTAL,
    ATTEMPT_TRANSPORT,
    FORCE_TRANSPORT,
    MOVE_CHARACTER,
    RUN_COMMAND,
    DO_ACTION,
    MESSAGE_LOGIC,
    RESPAWN,
    SPAWN_ROOM,
    SPAWN_REGION,
    LINK,
    UNLINK,
    DESTROY_ROOM,
    DESTROY_REGION,
    CLEANUP,
    SAVE_DATABASES,
    SAVE_PLAYERS,
    SAVE_REGION,
    RELOAD,
    RELOAD_ITEMS,
    RELOAD_CHARACTERS,
    RELOAD_REGION,
    RELOAD_COMMANDS,
    RELOAD_LOGICS,

    OWN_TYPE, /* a builder's or the stock rules' condition or action */

    FIRST_ACTION = ON_ENTER_REGION,
    FIRST_EVENT = ENTER_WORLD,
    HANDLED_TYPES = ATTEMPT_SAY, /* those below this reach logics */
} EventType;

/* Borrows everything. Absent fields are NULL, 0 or nil. */
typedef struct {
    EventType type;
    const char *name; /* of an OWN_TYPE */
    Entity *who, *giver, *receiver, *character, *item, *room, *region, *portal, *entity, *template;
    Entity *from, *to; /* the rooms of a move, or the holders of an item that moves */
    int64_t quantity;
    const char *content, *direction, *logic, *attribute, *message;
    Value value, old;
    Value action;   /* a table with a type */
    Value table;    /* what this was read from, if anything: it has the builder's own fields too */
    Buffer *answer; /* for the text that a handler returns, where one is wanted */
} Event;

/* The fields above, for code that converts events. Ended by an entry with no name. */
typedef struct {
    const char *name;
    enum { HOLDS_ENTITY, HOLDS_INTEGER, HOLDS_TEXT, HOLDS_VALUE } holds;
    size_t offset;
    Kind kind; /* that an entity must be, unless KIND_NONE */
} EventField;

extern const EventField event_fields[];

/* "CanGetItem" */
const char *event_type_name(EventType type);
const char *event_name(const Event *event);

/* OWN_TYPE for an unknown name. */
EventType event_type_named(const char *name);

/* The table {type: TYPE, FIELD: entity}, as a timer stores an event. The caller owns it. */
Value event_table(EventType type, const char *field, const Entity *entity);

/* Reads a table such as {type: "AttemptSay", who: ..., content: "hi"}, which the event then
 * borrows. In an event that can be raised, a key may stand for a room, region, portal or template.
 * False if there is no type. */
bool event_from_table(const World *world, Value table, Event *event);

/* Whether it can be raised: a known event, with the fields that it needs, of the right types. If
 * not, it is the builder's mistake, and `problem` says which, with a guess from the draft at a
 * misspelt key. */
bool event_check(const Draft *draft, const Event *event, Buffer *problem);

/* Whether the table that it was read from, and any action in that, has only fields that mean
 * something. Conditions and actions that only logics read may have any. For when it is given, not
 * for when a stored timer fires. If not, `problem` says which. */
bool event_check_fields(const Event *event, Buffer *problem);

/* What an event that has happened made or moved, or NULL. */
Entity *event_outcome(const Event *event);

/* Whether the fields that it needs are there, and their entities still exist. */
bool event_is_complete(const Event *event);
