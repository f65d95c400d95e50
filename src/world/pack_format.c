/* pack_format.c - things as the bytes of a pack. docs/operators/storage.md has the format.
 *
 * What many things have in common is written as the number of a word in the world's dictionary.
 * The dictionary is an ordinary entity, and every mention of what files can define goes through it.
 * So a rename changes the dictionary and no pack.
 *
 * What must stay true:
 * - Words are only ever added, at the end.
 * - No byte of a pack is 0, because it is kept as a text.
 */
#include "base/text.h"
#include "world/index.h"
#include "world/packs.h"

#include <assert.h>

enum { TAG_WORD = VALUE_NIL, TAG_SMALL_INTEGER = 8, MAX_SMALL_INTEGER = 1 << 30, MAX_DEPTH = 256 };

enum { MAX_WORDS = 1 << 24 };

static const Field shape_fields[] = {FIELD_TEMPLATE, FIELD_STARTED, FIELD_LOGICS};

const Table *pack_words(const World *world)
{
    const Entity *dictionary = world_find(world, DICTIONARY_ID);
    return as_table(dictionary ? dictionary->own : NIL);
}

static uint64_t hash_value(Value value)
{
    uint64_t hash = value.type == VALUE_TEXT     ? text_hash(value.text->data)
                    : value.type == VALUE_ENTITY ? value.entity
                                                 : value.type;
    EACH (pair, *as_table(value))
        hash = (hash * 31 + hash_value(pair->key)) * 0x9e3779b97f4a7c15 + hash_value(pair->value);
    return hash ? hash : 1;
}

/* Adds the word if need be. After a rename or a clash of hashes it may be added twice, which does
 * no harm. */
static uint64_t number_of(World *world, Value word)
{
    Packs *packs = world->packs;
    const Table *words = pack_words(world);
    while (packs->words_hashed < words->count) {
        uint64_t hash = hash_value(words->items[packs->words_hashed++].value);
        /* NOLINTNEXTLINE(performance-no-int-to-ptr) */
        map_put(&packs->word_numbers, hash, (void *)(uintptr_t)packs->words_hashed);
    }
    uintptr_t known = (uintptr_t)map_get(&packs->word_numbers, hash_value(word));
    if (known && value_equal(words->items[known - 1].value, word))
        return known - 1;
    uint32_t number = words->count;
    assert(number < MAX_WORDS);
    world_write(world, world_obtain(world, DICTIONARY_ID), value_integer(FIELD_FIRST_WORD + number),
                value_retain(word));
    return number;
}

static void put_number(Buffer *out, uint64_t number)
{
    for (; number >= 0x7f; number >>= 7)
        buffer_add_byte(out, (char)(number | 0x80));
    buffer_add_byte(out, (char)(number + 1));
}

/* What scripts have made is never renamed, and would fill the dictionary in time. */
static bool may_be_renamed(const World *world, EntityId id)
{
    const Entity *entity = kind_is_defined(id_kind(id)) ? world_find(world, id) : NULL;
    return entity && !entity_is_dynamic(entity);
}

static void put_value(World *world, Buffer *out, Value value)
{
    if (may_be_renamed(world, as_entity(value))) {
        put_number(out, TAG_WORD);
        put_number(out, number_of(world, value));
        return;
    }
    if (value.type == VALUE_INTEGER && (uint64_t)value.integer < MAX_SMALL_INTEGER) {
        put_number(out, TAG_SMALL_INTEGER + value.integer);
        return;
    }
    put_number(out, value.type);
    switch (value.type) {
    case VALUE_NIL:
    case VALUE_ERASED:
        break;
    case VALUE_BOOLEAN:
        put_number(out, value.boolean);
        break;
    case VALUE_INTEGER:
    case VALUE_NUMBER:
    case VALUE_ENTITY:
        put_number(out, value.entity);
        break;
    case VALUE_TEXT:
        put_number(out, value.text->length);
        buffer_add(out, value.text->data, value.text->length);
        break;
    case VALUE_TABLE:
        put_number(out, value.table->count);
        EACH (pair, *value.table) {
            put_value(world, out, pair->key);
            put_value(world, out, pair->value);
        }
        break;
    }
}

static bool is_in_front(Value key)
{
    for (size_t i = 0; i < COUNT(shape_fields); i++)
        if (as_integer(key) == shape_fields[i])
            return true;
    return as_integer(key) == FIELD_PLACE;
}

static uint64_t shape_of(World *world, const Entity *thing)
{
    Value shape = table_new();
    for (size_t i = 0; i < COUNT(shape_fields); i++)
        table_put(&shape, value_integer(shape_fields[i]),
                  value_retain(table_at(thing->own, shape_fields[i])));
    uint64_t number = number_of(world, shape);
    value_release(shape);
    return number;
}

static uint64_t place_of(const EntityList *things, const Entity *thing)
{
    return entity_kind(thing->place) == KIND_ITEM ? position_by_id(things, thing->place->id) + 1
                                                  : 0;
}

static void put_rest(World *world, Buffer *out, const Entity *thing)
{
    EACH (pair, *as_table(thing->own)) {
        if (is_in_front(pair->key))
            continue;
        put_number(out, as_text(pair->key) ? 2 * number_of(world, pair->key) + 1
                                           : 2 * (uint64_t)pair->key.integer);
        put_value(world, out, pair->value);
    }
    put_number(out, 0);
}

Value pack_encode(World *world, const EntityList *things)
{
    if (!things->count)
        return NIL;
    Buffer out = {0};
    put_number(&out, things->count);
    uint64_t last = 0;
    EACH (thing, *things) {
        put_number(&out, id_serial((*thing)->id) - last);
        last = id_serial((*thing)->id);
    }
    EACH (thing, *things) {
        put_number(&out, shape_of(world, *thing));
        put_number(&out, place_of(things, *thing));
    }
    EACH (thing, *things)
        put_rest(world, &out, *thing);
    Value bytes = value_text_sized(out.data, out.length);
    buffer_free(&out);
    return bytes;
}

/* Stays at the text's final NUL, and reads that as 0. */
static inline uint64_t take_number(const char **at)
{
    uint64_t number = 0;
    for (unsigned shift = 0; **at; shift += 7) {
        uint8_t byte = *(*at)++;
        number |= (uint64_t)(byte < 0x80 ? byte - 1 : byte & 0x7f) << shift % 64;
        if (byte < 0x80)
            break;
    }
    return number;
}

const char *pack_decode_front(const Text *bytes, PackedThings *things)
{
    const char *at = bytes->data;
    things->count = 0;
    for (uint64_t left = take_number(&at), serial = 0; left && *at; left--)
        ARRAY_PUSH(*things).id = id_make(KIND_ITEM, serial += take_number(&at));
    EACH (thing, *things) {
        thing->shape = take_number(&at) % MAX_WORDS;
        thing->place = take_number(&at);
    }
    return at;
}

bool pack_has(const Text *bytes, EntityId id)
{
    const char *at = bytes->data;
    uint64_t serial = 0;
    for (uint64_t left = take_number(&at); left && *at && serial < id_serial(id); left--)
        serial += take_number(&at);
    return serial && serial == id_serial(id);
}

static Value word_at(const Table *words, uint64_t number)
{
    return number < words->count ? words->items[number].value : NIL;
}

static Value take_value(const Table *words, const char **at, int depth);

static Value take_table(const Table *words, const char **at, int depth)
{
    Value table = table_new();
    for (uint64_t left = take_number(at); left && **at && depth < MAX_DEPTH; left--) {
        Value key = take_value(words, at, depth + 1);
        if (key.type == VALUE_TEXT || key.type == VALUE_INTEGER)
            table_put(&table, key, take_value(words, at, depth + 1));
        value_release(key);
    }
    return table;
}

static Value take_value(const Table *words, const char **at, int depth)
{
    uint64_t tag = take_number(at);
    switch (tag) {
    case TAG_WORD:
        return value_retain(word_at(words, take_number(at)));
    case VALUE_ERASED:
        return (Value){.type = VALUE_ERASED};
    case VALUE_BOOLEAN:
        return value_boolean(take_number(at));
    case VALUE_INTEGER:
    case VALUE_NUMBER:
    case VALUE_ENTITY:
        return (Value){.type = (ValueType)tag, .entity = take_number(at)};
    case VALUE_TEXT: {
        uint64_t stated = take_number(at);
        size_t length = strnlen(*at, stated);
        *at += length;
        return value_text_sized(*at - length, length);
    }
    case VALUE_TABLE:
        return take_table(words, at, depth);
    default:
        return value_integer((int64_t)(tag - TAG_SMALL_INTEGER));
    }
}

static bool may_follow_front(Value key)
{
    return as_text(key) ||
           (as_integer(key) && as_integer(key) != FIELD_PACKED && !is_in_front(key));
}

/* Even if the bytes are damaged, nothing ends up inside itself. */
void pack_decode(World *world, const Pack *pack)
{
    const Table *words = pack_words(world);
    PackedThings things = {0};
    const char *at = pack_decode_front(pack->bytes, &things);
    EACH (thing, things) {
        Entity *entity = world_obtain(world, thing->id);
        entity->is_from_pack = true;
        EACH (pair, *as_table(word_at(words, thing->shape)))
            world_apply(world, entity, pair->key, value_retain(pair->value));
        for (uint64_t code; (code = take_number(&at));) {
            Value key = code % 2 ? word_at(words, code / 2) : value_integer((int64_t)(code / 2));
            if (may_follow_front(key))
                world_apply(world, entity, key, take_value(words, &at, 0));
        }
        bool is_nested = thing->place && thing->place <= things.count;
        Entity *holder = is_nested ? world_obtain(world, things.items[thing->place - 1].id) : NULL;
        if (!holder || entity_is_within(holder, entity))
            holder = pack->owner;
        world_apply(world, entity, value_integer(FIELD_PLACE), value_entity(holder->id));
    }
    ARRAY_FREE(things);
}
