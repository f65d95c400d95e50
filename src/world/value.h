/* value.h - what fields and attributes hold.
 *
 * Texts and tables are shared by counting, and a table is copied before a shared one is changed,
 * so a value never changes under whoever holds it. Counts are not atomic: a value belongs to one
 * thread at a time.
 *
 * Ownership: what makes a value returns one that the caller owns, what stores one takes it over,
 * and what looks one up lends it.
 */
#pragma once
#include "base/buffer.h"
#include "world/id.h"

/* These numbers are stored: add only at the end. */
typedef enum __attribute__((packed)) {
    VALUE_NIL,
    VALUE_ERASED, /* only among an entity's own fields, where it hides what would be inherited */
    VALUE_BOOLEAN,
    VALUE_INTEGER,
    VALUE_NUMBER,
    VALUE_TEXT,
    VALUE_TABLE,
    VALUE_ENTITY,
} ValueType;

typedef struct {
    uint32_t holders, length;
    char data[]; /* styled text, ended by its only NUL */
} Text;

typedef struct Table Table;

/* Tables of these are most of a world's memory, so it has no padding. The type comes last, or the
 * whole would not be passed in registers. */
typedef struct __attribute__((packed)) {
    union {
        bool boolean;
        int64_t integer;
        double number;
        Text *text;
        Table *table;
        EntityId entity;
    };
    ValueType type;
} Value;

/* A key is an integer or a text. A list has the keys 1, 2, 3... */
typedef struct {
    Value key, value;
} Pair;

struct Table {
    uint32_t holders, count;
    Pair items[]; /* in order of key, integers first; no value is nil */
};

#define NIL ((Value){.type = VALUE_NIL})

/* What one attribute may hold. */
enum { VALUE_MAX_DEPTH = 32, VALUE_MAX_BYTES = 1 << 20 };

static inline Value value_boolean(bool boolean)
{
    return (Value){.type = VALUE_BOOLEAN, .boolean = boolean};
}

static inline Value value_integer(int64_t integer)
{
    return (Value){.type = VALUE_INTEGER, .integer = integer};
}

static inline Value value_number(double number)
{
    return (Value){.type = VALUE_NUMBER, .number = number};
}

/* Nil for id 0. */
static inline Value value_entity(EntityId id)
{
    return (Value){.type = id ? VALUE_ENTITY : VALUE_NIL, .entity = id};
}

/* Nil for NULL. */
Value value_text(const char *text);
Value value_text_sized(const char *text, size_t length);

/* These give NULL or 0 for a value of another type. */
static inline const char *as_text(Value value)
{
    return value.type == VALUE_TEXT ? value.text->data : NULL;
}

static inline int64_t as_integer(Value value)
{
    return value.type == VALUE_INTEGER ? value.integer : 0;
}

static inline double as_double(Value value)
{
    return value.type == VALUE_NUMBER ? value.number : (double)as_integer(value);
}

static inline EntityId as_entity(Value value)
{
    return value.type == VALUE_ENTITY ? value.entity : 0;
}

/* An empty table for a value of another type, so that EACH (pair, *as_table(value)) always works.
 */
const Table *as_table(Value value);

/* All but nil and false. */
static inline bool is_true(Value value)
{
    return value.type == VALUE_BOOLEAN ? value.boolean : value.type != VALUE_NIL;
}

static inline bool is_numeric(Value value)
{
    return value.type == VALUE_INTEGER || value.type == VALUE_NUMBER;
}

/* Whether it is a table with the keys 1, 2, 3... and no others. An empty table is one too. */
bool is_list(Value value);
bool is_list_of_texts(Value value);

/* Returns the value, which the caller now owns too. */
static inline Value value_retain(Value value)
{
    if (value.type == VALUE_TEXT)
        value.text->holders++;
    else if (value.type == VALUE_TABLE)
        value.table->holders++;
    return value;
}

void value_release(Value value);

/* Deep, and strict about type: 1 is not 1.0. */
bool value_equal(Value a, Value b);

/* Whether it is within VALUE_MAX_DEPTH and VALUE_MAX_BYTES. Quick however large it is. */
bool value_fits(Value value);

/* As YAML's flow style writes it, with spans as markup. */
void value_print(Buffer *out, Value value);

Value table_new(void);
Value table_with_room(uint32_t capacity);

/* Takes over pairs that are in any order, with no key twice. Faster than table_put for many. */
Value table_from_pairs(const Pair *pairs, size_t count);

/* Most entities have fields and no attributes, and names sort last. */
static inline bool table_has_names(Value value)
{
    return value.type == VALUE_TABLE && value.table->count &&
           value.table->items[value.table->count - 1].key.type == VALUE_TEXT;
}

/* Lookups give nil if the key is absent or `table` is no table. */
Value table_find(Value table, Value key);
Value table_get(Value table, const char *name);
Value table_at(Value table, int64_t index);

/* Changes make `*table` a table if it is not one. A nil value removes the key. `key` is lent. */
void table_put(Value *table, Value key, Value value);
void table_set(Value *table, const char *name, Value value);
void table_push(Value *list, Value value);

/* Gives back the room that a table has kept for growing. Does nothing to one that is shared. */
void table_trim(Value *table);

/* Whether a list has this text in it. */
bool table_lists(Value list, const char *text);

/* A new list of texts without this one, or nil if nothing is left. */
Value table_without(Value list, const char *text);
