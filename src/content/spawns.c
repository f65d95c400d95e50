/* spawns.c - reads what rooms spawn and what templates start with. */
#include "spawns.h"

#include "content/reader.h"

#include <inttypes.h>

enum { SHORTEST_RESPAWN_MS = 100 };

static bool is_held(const Reader *reader)
{
    return reader->spawn_depth > 1 || id_kind(reader->subject.id) != KIND_ROOM;
}

static Value read_item(Reader *reader, const Node *node)
{
    return reader_refer(reader, node, KIND_ITEM_TEMPLATE);
}

static Value read_character(Reader *reader, const Node *node)
{
    if (!is_held(reader))
        return reader_refer(reader, node, KIND_CHARACTER_TEMPLATE);
    FAULT(reader, node, "only a room can hold a character");
    return NIL;
}

static Value read_quantity(Reader *reader, const Node *node)
{
    int64_t quantity;
    bool ok = reader_integer(reader, node, 1, MAX_QUANTITY, &quantity);
    return ok && quantity > 1 ? value_integer(quantity) : NIL;
}

static Value read_respawn(Reader *reader, const Node *node)
{
    Value delay = read_duration(reader, node);
    if (is_held(reader))
        FAULT(reader, node, "only a room's own spawns take \"respawn\"");
    else if (delay.type != VALUE_NIL && delay.integer < SHORTEST_RESPAWN_MS)
        FAULT(reader, node, "\"respawn\" must be at least %dms; leave it out to spawn once",
              SHORTEST_RESPAWN_MS);
    return delay;
}

static const Key spawn_keys[] = {
    {"item", read_item, SPAWN_TEMPLATE, .is_required = true},
    {"character", read_character, SPAWN_TEMPLATE},
    {"id", read_word, SPAWN_ID},
    {"quantity", read_quantity, SPAWN_QUANTITY},
    {"respawn", read_respawn, SPAWN_RESPAWN},
    {"attributes", read_attributes, SPAWN_ATTRIBUTES},
    {"spawns", read_spawns, SPAWN_SPAWNS},
    {0},
};

const Shape spawn_shape = {"a spawn", spawn_keys};

/* The first spawn of a template that has no id stays without, so adding a second changes nothing
 * for it. The second is "#2", and so on. */
static void identify(Reader *reader, const Node *node, Value *spawn, Map *counts)
{
    const char *id = as_text(table_at(*spawn, SPAWN_ID));
    uint64_t key =
        id_from_owner(KIND_RECORD, as_entity(table_at(*spawn, SPAWN_TEMPLATE)), id ? id : "");
    int64_t *count = map_get(counts, key);
    if (!count)
        map_put(counts, key, count = arena_copy(&reader->tree, &(int64_t){0}, sizeof *count));
    ++*count;
    if (id && *id == '#' && !reader->is_built) {
        FAULT(reader, node, "a spawn's id cannot start with \"#\"");
    } else if (id && *count > 1) {
        FAULT(reader, node, "two spawns of one template have the id \"%s\"", id);
    } else if (*count > 1) {
        char *occurrence = memory_printf("#%" PRId64, *count);
        table_put(spawn, value_integer(SPAWN_ID), reader_share(reader, occurrence));
        free(occurrence);
    }
}

Value read_spawns(Reader *reader, const Node *node)
{
    uint32_t first = reader->pairs.count;
    Node list = reader_list(node);
    Map counts = {0};
    reader->spawn_depth++;
    EACH (item, list) {
        uint32_t keys = reader->pairs.count;
        reader_push_keys(reader, item, &spawn_shape);
        Value spawn = reader_pop_shared(reader, keys);
        if (table_at(spawn, SPAWN_TEMPLATE).type == VALUE_NIL) {
            value_release(spawn);
            continue;
        }
        identify(reader, item, &spawn, &counts);
        reader_push(reader, keys - first + 1, spawn);
    }
    reader->spawn_depth--;
    map_free(&counts);
    return reader_pop_shared(reader, first);
}

Value read_held_items(Reader *reader, const Node *node)
{
    uint32_t first = reader->pairs.count;
    if (!reader_expect(reader, node, NODE_MAP))
        return NIL;
    const char *label = reader->label;
    EACH_KEY (name, node) {
        uint32_t keys = reader->pairs.count;
        reader->label = label;
        reader_push(reader, SPAWN_TEMPLATE, read_item(reader, name));
        reader->label = name->text;
        reader_push(reader, SPAWN_QUANTITY, read_quantity(reader, name + 1));
        Value spawn = reader_pop_shared(reader, keys);
        reader_push(reader, keys - first + 1, spawn);
    }
    return reader_pop_shared(reader, first);
}

bool spawns_are_same(Value a, Value b)
{
    return value_equal(table_at(a, SPAWN_TEMPLATE), table_at(b, SPAWN_TEMPLATE)) &&
           value_equal(table_at(a, SPAWN_ID), table_at(b, SPAWN_ID));
}

bool spawns_include(Value list, Value spawn)
{
    EACH (listed, *as_table(list))
        if (spawns_are_same(listed->value, spawn))
            return true;
    return false;
}
