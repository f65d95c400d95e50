/* convert.c - entities, values and events, to Lua and from it. */
#include "vm.h"

#include "base/styled.h"
#include "base/text.h"
#include "game/sight.h"

#include <assert.h>
#include <math.h>

static_assert(sizeof(void *) >= sizeof(EntityId), "a light userdata must hold an id");

static void push_id(lua_State *L, EntityId id)
{
    lua_pushlightuserdata(L, (void *)(uintptr_t)id); // NOLINT(performance-no-int-to-ptr)
}

void script_push_entity(lua_State *L, const Entity *entity)
{
    if (entity)
        push_id(L, entity->id);
    else
        lua_pushnil(L);
}

void script_push_entities(lua_State *L, const EntityList *list)
{
    lua_createtable(L, (int)list->count, 0);
    for (uint32_t i = 0; i < list->count; i++) {
        push_id(L, list->items[i]->id);
        lua_rawseti(L, -2, i + 1);
    }
}

EntityId script_check_id(lua_State *L, int index)
{
    luaL_argexpected(L, lua_islightuserdata(L, index), index, "entity");
    return (uintptr_t)lua_touserdata(L, index);
}

Entity *script_find(lua_State *L, EntityId id)
{
    Vm *vm = vm_of(L);
    IdList *reads = vm->reads;
    if (reads && (!reads->count || reads->items[reads->count - 1] != id))
        ARRAY_PUSH(*reads) = id;
    if (!vm->game) {
        luaL_error(L, "entities need the world, so use them from a handler or a command");
        return NULL;
    }
    return world_find(vm->game->world, id);
}

void script_note_contents(lua_State *L, const Entity *holder)
{
    EACH (item, *entity_items(holder)) {
        script_find(L, (*item)->id);
        script_note_contents(L, *item);
    }
}

Entity *script_check_entity(lua_State *L, int index)
{
    EntityId id = script_check_id(L, index);
    Entity *entity = script_find(L, id);
    return !entity && record_key(L, id) ? world_obtain(script_game(L)->world, id) : entity;
}

EntityList script_check_entities(lua_State *L, int index)
{
    luaL_checktype(L, index, LUA_TTABLE);
    script_unseal(L, index);
    lua_Unsigned length = lua_rawlen(L, index);
    script_charge(L, (int64_t)length);
    EntityList list = {script_hold_block(L, memory_zeroed((length + 1) * sizeof(Entity *)))};
    for (lua_Unsigned i = 1; i <= length; i++) {
        if (lua_rawgeti(L, index, (lua_Integer)i) != LUA_TLIGHTUSERDATA)
            luaL_error(L, "expected a list of entities, but found a %s in it",
                       luaL_typename(L, -1));
        Entity *entity = script_check_entity(L, -1);
        if (entity)
            list.items[list.count++] = entity;
        lua_pop(L, 1);
    }
    return list;
}

void script_push_table(lua_State *L, const Table *table)
{
    luaL_checkstack(L, 4, NULL);
    if (table->count > 16)
        script_charge(L, table->count);
    bool is_list = table->count && as_integer(table->items[table->count - 1].key) == table->count;
    lua_createtable(L, is_list ? (int)table->count : 0, is_list ? 0 : (int)table->count);
    EACH (pair, *table) {
        script_push_value(L, pair->key);
        script_push_value(L, pair->value);
        lua_rawset(L, -3);
    }
}

void script_push_value(lua_State *L, Value value)
{
    switch (value.type) {
    case VALUE_BOOLEAN:
        lua_pushboolean(L, value.boolean);
        break;
    case VALUE_INTEGER:
        lua_pushinteger(L, value.integer);
        break;
    case VALUE_NUMBER:
        lua_pushnumber(L, value.number);
        break;
    case VALUE_TEXT:
        lua_pushlstring(L, value.text->data, value.text->length);
        break;
    case VALUE_TABLE:
        script_push_table(L, value.table);
        break;
    case VALUE_ENTITY:
        push_id(L, value.entity);
        break;
    default:
        lua_pushnil(L);
    }
}

static void push_field(lua_State *L, const Event *event, const EventField *field)
{
    const void *place = (const char *)event + field->offset;
    if (field->holds == HOLDS_ENTITY)
        script_push_entity(L, *(Entity *const *)place);
    else if (field->holds == HOLDS_INTEGER)
        lua_pushinteger(L, *(const int64_t *)place);
    else if (field->holds == HOLDS_TEXT)
        lua_pushstring(L, *(const char *const *)place);
    else
        script_push_value(L, *(const Value *)place);
}

/* A bit for each of event_fields that the event has. */
static uint64_t fields_given(const Event *event)
{
    uint64_t given = 0, bit = 1;
    for (const EventField *field = event_fields; field->name; field++, bit <<= 1) {
        const void *place = (const char *)event + field->offset;
        uint64_t word; /* a pointer or an integer */
        memcpy(&word, place, sizeof word);
        if (field->holds == HOLDS_VALUE ? ((const Value *)place)->type != VALUE_NIL : word != 0)
            given |= bit;
    }
    return given;
}

void script_push_event(lua_State *L, const Event *event)
{
    uint64_t given = fields_given(event);
    if (event->table.type == VALUE_TABLE)
        script_push_table(L, event->table.table);
    else
        lua_createtable(L, 0, 1 + __builtin_popcountll(given));
    if (event->type != OWN_TYPE || event->table.type != VALUE_TABLE) {
        lua_pushstring(L, event_name(event));
        lua_setfield(L, -2, "type");
    }
    for (; given; given &= given - 1) {
        const EventField *field = &event_fields[__builtin_ctzll(given)];
        push_field(L, event, field);
        lua_setfield(L, -2, field->name);
    }
}

/* Converting raises no error until it has let go of what it made. */
typedef struct {
    int64_t bytes;
    const char *problem;
    Entity *reader; /* or NULL */
} Conversion;

enum { USUAL_PAIRS = 8 };

/* What is kept has no one reader, so it takes the true names of what it mentions. */
static Value to_text(lua_State *L, const char *text, size_t length, Entity *reader)
{
    if (!memchr(text, SPAN_OPEN, length) || !styled_has_mention(text))
        return value_text_sized(text, length);
    Buffer bare = {0};
    if (reader)
        sight_resolve(vm_of(L)->game, &bare, &(Viewer){reader}, text);
    else
        styled_drop_mentions(&bare, text);
    Value value = value_text(buffer_text(&bare));
    buffer_free(&bare);
    return value;
}

static Value to_value(lua_State *L, int index, int depth, Conversion *conversion);

static Value to_table(lua_State *L, int index, int depth, Conversion *conversion)
{
    if (depth == VALUE_MAX_DEPTH || !lua_checkstack(L, 5)) {
        conversion->problem = "a table that contains itself, or is nested more than 32 deep,";
        return NIL;
    }
    ARRAY(Pair) pairs = {0};
    ARRAY_RESERVE(pairs, USUAL_PAIRS);
    lua_pushvalue(L, index);
    script_unseal(L, -1);
    int top = lua_gettop(L);
    for (lua_pushnil(L); !conversion->problem && lua_next(L, top); lua_pop(L, 1)) {
        if (lua_type(L, top + 1) != LUA_TSTRING && !lua_isinteger(L, top + 1)) {
            conversion->problem = "a table whose keys are not all texts or whole numbers";
            break;
        }
        Value key = to_value(L, top + 1, depth + 1, conversion);
        Value value = to_value(L, top + 2, depth + 1, conversion);
        ARRAY_PUSH(pairs) = (Pair){key, value};
    }
    lua_settop(L, top - 1);
    Value table = table_from_pairs(pairs.items, pairs.count);
    ARRAY_FREE(pairs);
    return table;
}

static Value to_value(lua_State *L, int index, int depth, Conversion *conversion)
{
    int type = lua_type(L, index);
    size_t length = type == LUA_TSTRING ? lua_rawlen(L, index) : 0;
    conversion->bytes += (int64_t)(sizeof(int64_t) + length);
    if (conversion->bytes > VALUE_MAX_BYTES)
        conversion->problem = "a value larger than 1 MiB";
    if (conversion->problem)
        return NIL;

    switch (type) {
    case LUA_TNONE:
    case LUA_TNIL:
        return NIL;
    case LUA_TBOOLEAN:
        return value_boolean(lua_toboolean(L, index));
    case LUA_TNUMBER:
        return lua_isinteger(L, index) ? value_integer(lua_tointeger(L, index))
                                       : value_number(lua_tonumber(L, index));
    case LUA_TSTRING:
        if (strlen(lua_tostring(L, index)) == length)
            return to_text(L, lua_tostring(L, index), length, conversion->reader);
        conversion->problem = "a text with a zero byte in it";
        return NIL;
    case LUA_TLIGHTUSERDATA:
        record_make(L, (uintptr_t)lua_touserdata(L, index));
        return value_entity((uintptr_t)lua_touserdata(L, index));
    case LUA_TTABLE:
        return to_table(L, index, depth, conversion);
    default:
        conversion->problem = "a function or a coroutine";
        return NIL;
    }
}

Value script_check_value(lua_State *L, int index)
{
    return script_check_value_for(L, index, NULL);
}

Value script_check_value_for(lua_State *L, int index, Entity *reader)
{
    Conversion conversion = {.reader = reader};
    Value value = to_value(L, lua_absindex(L, index), 0, &conversion);
    if (value.type == VALUE_TEXT || value.type == VALUE_TABLE) {
        script_hold(L, value);
        script_charge(L, conversion.bytes / 4);
    }
    if (conversion.problem)
        luaL_error(L, "%s cannot be stored or sent", conversion.problem);
    return value;
}

const char *script_check_text(lua_State *L, int index)
{
    size_t length;
    const char *text = luaL_checklstring(L, index, &length);
    luaL_argcheck(L, strlen(text) == length, index, "it has a zero byte in it");
    if (length > 256)
        script_charge(L, (int64_t)length / 4);
    return text;
}

int64_t script_check_duration(lua_State *L, int index)
{
    static const double century = 100 * 365 * 86400.0;
    int64_t milliseconds = 0;
    if (lua_type(L, index) == LUA_TNUMBER) {
        double seconds = lua_tonumber(L, index);
        luaL_argcheck(L, seconds >= 0 && seconds <= century, index,
                      "a duration is from 0 seconds to 100 years");
        return llround(seconds * 1000);
    }
    luaL_argcheck(L, lua_isstring(L, index) && text_duration(lua_tostring(L, index), &milliseconds),
                  index, "expected seconds, or a duration such as \"15m\"");
    return milliseconds;
}
