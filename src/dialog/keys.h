/* keys.h - the keys of a dialog file. These tables drive reading, hints and the JSON Schema. */
#pragma once
#include "base/buffer.h"

/* What a key's value looks like. */
typedef enum {
    SHAPE_TEXT,
    SHAPE_LINES, /* text, or a list of texts */
    SHAPE_BOOLEAN,
    SHAPE_WORD, /* one of the key's `words` */
    SHAPE_NAME,
    SHAPE_NAMES, /* a name, or a list of names */
    SHAPE_NUMBER,
    SHAPE_AMOUNTS, /* {name: number}, or names, each of which stands for 1 */
    SHAPE_NUMBERS, /* {attribute: number} */
    SHAPE_VALUES,  /* {attribute: anything} */
    SHAPE_ANY,
    SHAPE_COUNTER,
    SHAPE_SIGNAL,
    SHAPE_CONDITIONS, /* a condition, or a list of them */
    SHAPE_CHOICES,
} KeyShape;

typedef enum {
    OP_NONE, /* the key describes its object, and makes no term */

    OP_ALL,
    OP_ANY,
    OP_NOT,
    OP_IS_SET,
    OP_IS_NOT_SET,
    OP_AT_LEAST,
    OP_AT_MOST,
    OP_EQUALS,
    OP_CARRIES,
    OP_HAS_KILLED,

    OP_FIRST_EFFECT,
    OP_PAY = OP_FIRST_EFFECT,
    OP_RECEIVE,
    OP_SET,
    OP_CLEAR,
    OP_ADD,
    OP_QUEST,
    OP_NOTIFY,
    OP_TRIGGER,
    OP_SIGNAL,
} Operation;

/* What the names in a key's value are names of. */
typedef enum {
    TOPIC_NONE,
    TOPIC_VIEW,
    TOPIC_ITEM,
    TOPIC_FLAG,
    TOPIC_COUNTER,
    TOPIC_QUEST,
    TOPIC_ATTRIBUTE,
} Topic;

typedef struct {
    const char *name;
    const char *help;
    KeyShape shape;
    Operation operation;
    Topic topic;
    bool is_required;
    const char *pattern; /* the attribute that it tests or changes: see dialog/path.h */
    const char *words;   /* of SHAPE_WORD, separated by spaces; else the operation's own text */
} DialogKey;

/* Where a player's progress is kept. */
#define FLAGS_ATTRIBUTE "flags"
#define COUNTERS_ATTRIBUTE "kill_counters"
#define STANDING_ATTRIBUTE "reputation"
#define DIALOGS_ATTRIBUTE "dialogs"
#define STANDING_PATTERN STANDING_ATTRIBUTE ".@"
#define OPENING_PATTERN DIALOGS_ATTRIBUTE ".@.opening"
#define VISITS_PATTERN DIALOGS_ATTRIBUTE ".@.visits.*"
#define CHOSEN_PATTERN DIALOGS_ATTRIBUTE ".@.chosen.*"
#define PICKED_AT_PATTERN DIALOGS_ATTRIBUTE ".@.picked_at.*"

/* Each table ends in a key with no name. The keys that have no operation come first, in the order
 * of these numbers. A choice's other keys take effect in the order of its table. */
extern const DialogKey view_keys[], choice_keys[], condition_keys[], counter_keys[], signal_keys[];

enum { VIEW_TEXT, VIEW_VARY, VIEW_CHOICES, VIEW_EXIT };
enum {
    CHOICE_TEXT,
    CHOICE_ID,
    CHOICE_VIEW,
    CHOICE_EXIT,
    CHOICE_ONCE,
    CHOICE_EVERY,
    CHOICE_CONDITION,
    CHOICE_SHOW_DISABLED,
    CHOICE_CAN_PROVIDE,
};
enum { CONDITION_LOGIC, CONDITION_HAS_ITEM };
enum { COUNTER_NAME, COUNTER_TARGET, COUNTER_NUMBER };
enum { SIGNAL_NAME, SIGNAL_DATA };
enum { MAX_KEYS = 32 }; /* in one table */

void dialog_write_schema(Buffer *out);
