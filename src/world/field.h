/* field.h - the fields that the server itself gives entities.
 *
 * An entity is a table. Its integer keys are these fields. Its text keys are the attributes of a
 * character, item, room, portal, region or template, or the named fields of an account or record.
 * These numbers are stored: never change one.
 */
#pragma once

typedef enum {
    FIELD_KEY = 1,      /* text that the id was made from */
    FIELD_TEMPLATE = 2, /* what an instance was made from, or what a template extends */
    FIELD_PLACE = 3,    /* the room, character or item that holds this */
    FIELD_QUANTITY = 4, /* absent for 1 */
    FIELD_ACCOUNT = 5,  /* only a player's character has one */
    FIELD_RESTING = 6,  /* the room where a character who is offline will come back */
    FIELD_REGION = 7,   /* of a room or portal */
    FIELD_PATHS = 8,    /* of a portal, a flat list: from, direction, to, from, direction, to... */
    FIELD_CLOSED = 9,   /* true for a region that admits only builders */
    FIELD_BUILT = 10,   /* true for a room, portal, region or template made in play */
    FIELD_SPAWNED = 11, /* of a room: what its spawns have done; see game/spawn.c */
    FIELD_ORIGIN = 12,  /* the room whose spawn made this */
    FIELD_DUE = 13,     /* of a timer, on the world's clock */
    FIELD_EVERY = 14,   /* of a timer that repeats, in milliseconds */
    FIELD_EVENT = 15,   /* of a timer: a table */
    FIELD_OWNER = 16,   /* of a named timer */
    FIELD_STARTED = 17, /* list of the names of those of its logics that have had Start */
    FIELD_NUMBER = 18,  /* of a room, for mappers; see gmcp/gmcp.c */
    FIELD_EDITS = 19,   /* the built layer: a table from keys to edits; see entity.h */
    FIELD_SAVED = 20,   /* what built files have said of it; see content/saved.h */
    FIELD_PACKED = 30,  /* of a pack: its things, as bytes; see pack_format.c */

    /* See game/dynamic.h. The first must stay above FIELD_REGION and FIELD_PATHS. */
    FIELD_DYNAMIC = 24,  /* true for a room, portal or region that a script made */
    FIELD_INSIDE = 25,   /* of an item or character: a region */
    FIELD_OUTSIDE = 26,  /* of that region: the item or character */
    FIELD_WAY_OUT = 27,  /* where a character who is offline comes back if their room has gone */
    FIELD_SCRIPTED = 28, /* true for a room or region that scripts lead to and from */

    /* From here on, an entity inherits from its template, as it does attributes. */
    FIELD_FIRST_INHERITED = 32,
    FIELD_NAME = 32,
    FIELD_PLURAL = 33,
    FIELD_DESCRIPTION = 34,
    FIELD_ROOM_LINE = 35,
    FIELD_KEYWORDS = 36,  /* list of texts */
    FIELD_LOGICS = 37,    /* list of names; in play, a patch to that list */
    FIELD_COMMANDS = 38,  /* list of the names of commands that this grants */
    FIELD_STACKABLE = 39, /* boolean */
    FIELD_DIALOG = 40,    /* name */
    FIELD_SPAWNS = 41,    /* list of spawns: a room's, or what a template's instances start with */

    FIELD_FIRST_WORD = 1000, /* from here on, the words of the packs' dictionary */
} Field;

/* The keys of one edit's table. Among an entity's own fields, FIELD_EDITS has what was built and is
 * in no loaded file yet. In a definition, it has the keys that a built file replaces. */
enum {
    EDIT_VALUE = 1,    /* in state: what the builder gave, or absent for nothing */
    EDIT_SEEN = 2,     /* the fingerprint of what the person's file had at the time */
    EDIT_FOLLOWS = 3,  /* in state: true for "as the person's file says", despite any built file */
    EDIT_ORIGINAL = 4, /* in a definition: what the person's file has now */
    EDIT_MIGRATED = 5, /* in state, until the next load: see store/migration.c */
};

/* The keys of one spawn's table. */
enum {
    SPAWN_TEMPLATE = 1,   /* entity */
    SPAWN_ID = 2,         /* text, or absent; with the template, unique in its list */
    SPAWN_QUANTITY = 3,   /* absent for 1 */
    SPAWN_RESPAWN = 4,    /* milliseconds; absent for once in the life of the world */
    SPAWN_ATTRIBUTES = 5, /* table */
    SPAWN_SPAWNS = 6,     /* list of spawns of items: what it holds */
};

enum {
    MAX_QUANTITY = 2147483647,  /* of one stack */
    MAX_LOOSE_QUANTITY = 10000, /* of items that do not stack, made at once */
    MAX_NESTING = 16,           /* of items in items */
    MAX_TEMPLATE_DEPTH = 16,    /* of templates that extend templates */
};
