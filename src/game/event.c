#include "event.h"

#include "base/text.h"

#include <math.h>
#include <stddef.h>

/* clang-format off */
#define FIELD(name, holds, kind) {#name, holds, offsetof(Event, name), kind}
const EventField event_fields[] = {
    FIELD(who,       HOLDS_ENTITY, KIND_CHARACTER),
    FIELD(giver,     HOLDS_ENTITY, KIND_CHARACTER),
    FIELD(receiver,  HOLDS_ENTITY, KIND_CHARACTER),
    FIELD(character, HOLDS_ENTITY, KIND_CHARACTER),
    FIELD(item,      HOLDS_ENTITY, KIND_ITEM),
    FIELD(room,      HOLDS_ENTITY, KIND_ROOM),
    FIELD(region,    HOLDS_ENTITY, KIND_REGION),
    FIELD(portal,    HOLDS_ENTITY, KIND_PORTAL),
    FIELD(entity,    HOLDS_ENTITY, KIND_NONE),
    FIELD(template,  HOLDS_ENTITY, KIND_NONE),
    FIELD(from,      HOLDS_ENTITY, KIND_NONE),
    FIELD(to,        HOLDS_ENTITY, KIND_NONE),
    FIELD(quantity,  HOLDS_INTEGER, KIND_NONE),
    FIELD(content,   HOLDS_TEXT, KIND_NONE),
    FIELD(direction, HOLDS_TEXT, KIND_NONE),
    FIELD(logic,     HOLDS_TEXT, KIND_NONE),
    FIELD(attribute, HOLDS_TEXT, KIND_NONE),
    FIELD(message,   HOLDS_TEXT, KIND_NONE),
    FIELD(action,    HOLDS_VALUE, KIND_NONE),
    FIELD(value,     HOLDS_VALUE, KIND_NONE),
    FIELD(old,       HOLDS_VALUE, KIND_NONE),
    {0},
};

/* A bit for each of the above, in the same order. */
enum {
    WHO = 1 << 0, GIVER = 1 << 1, RECEIVER = 1 << 2, CHARACTER = 1 << 3, ITEM = 1 << 4,
    ROOM = 1 << 5, REGION = 1 << 6, PORTAL = 1 << 7, ENTITY = 1 << 8, TEMPLATE = 1 << 9,
    FROM = 1 << 10,
    TO = 1 << 11, QUANTITY = 1 << 12, CONTENT = 1 << 13, DIRECTION = 1 << 14, LOGIC = 1 << 15,
    ATTRIBUTE = 1 << 16, ACTION = 1 << 18,
};

static const struct {
    const char *name;
    unsigned needs, needs_one_of;
} types[OWN_TYPE] = {
    [CAN_CHAT] = {"CanChat"},
    [CAN_SAY] = {"CanSay"},
    [CAN_EMOTE] = {"CanEmote"},
    [CAN_TELL] = {"CanTell"},
    [CAN_HEAR] = {"CanHear"},
    [CAN_GET_ITEM] = {"CanGetItem"},
    [CAN_DROP_ITEM] = {"CanDropItem"},
    [CAN_GIVE_ITEM] = {"CanGiveItem"},
    [CAN_RECEIVE_ITEM] = {"CanReceiveItem"},
    [CAN_LEAVE_REGION] = {"CanLeaveRegion"},
    [CAN_ENTER_REGION] = {"CanEnterRegion"},
    [CAN_LEAVE_ROOM] = {"CanLeaveRoom"},
    [CAN_ENTER_ROOM] = {"CanEnterRoom"},
    [CAN_ENTER_PORTAL] = {"CanEnterPortal"},
    [CAN_LOOK] = {"CanLook"},
    [CAN_SEE] = {"CanSee"},
    [CAN_SEE_AROUND] = {"CanSeeAround"},
    [CAN_NOTICE] = {"CanNotice"},
    [CAN_QUIT] = {"CanQuit"},

    [ON_ENTER_REGION] = {"EnterRegion"},
    [ON_LEAVE_REGION] = {"LeaveRegion"},
    [ON_ENTER_ROOM] = {"EnterRoom"},
    [ON_LEAVE_ROOM] = {"LeaveRoom"},
    [ON_ENTER_PORTAL] = {"EnterPortal"},
    [ON_WELCOME] = {"Welcome"},
    [ON_NEWS] = {"News"},
    [ON_BYE] = {"Bye"},
    [ON_SAY] = {"Say"},
    [ON_EMOTE] = {"Emote"},
    [ON_TELL] = {"Tell"},
    [ON_GET_ITEM] = {"GetItem"},
    [ON_DROP_ITEM] = {"DropItem"},
    [ON_GIVE_ITEM] = {"GiveItem"},
    [ON_ERROR] = {"Error"},
    [ON_START] = {"Start"},
    [ON_LOOK] = {"Look"},
    [ON_LOOK_FOR] = {"LookFor"},
    [ON_NAME_FOR] = {"NameFor"},
    [ON_SHOW_ROOM] = {"ShowRoom"},
    [ON_INPUT] = {"Input"},
    [ON_INTERPRET] = {"Interpret"},
    [ON_UNKNOWN_COMMAND] = {"UnknownCommand"},

    [ENTER_WORLD] =          {"EnterWorld", WHO},
    [LEAVE_WORLD] =          {"LeaveWorld", WHO},
    [ANNOUNCE] =             {"Announce", CONTENT},
    [CHAT] =                 {"Chat", WHO | CONTENT},
    [VISION] =               {"Vision", ROOM | CONTENT},
    [SPAWN_CHARACTER] =      {"SpawnCharacter", TEMPLATE | ROOM},
    [SPAWN_ITEM] =           {"SpawnItem", TEMPLATE, ROOM | WHO | TO},
    [MOVE_ITEM] =            {"MoveItem", ITEM | TO},
    [DESTROY_CHARACTER] =    {"DestroyCharacter", CHARACTER},
    [DESTROY_ITEM] =         {"DestroyItem", ITEM},
    [ADD_LOGIC] =            {"AddLogic", ENTITY | LOGIC},
    [DEL_LOGIC] =            {"DelLogic", ENTITY | LOGIC},
    [MODIFY_ATTRIBUTE] =     {"ModifyAttribute", ENTITY | ATTRIBUTE},
    [ATTEMPT_SAY] =          {"AttemptSay", WHO | CONTENT},
    [ATTEMPT_EMOTE] =        {"AttemptEmote", WHO | CONTENT},
    [ATTEMPT_TELL] =         {"AttemptTell", WHO | RECEIVER | CONTENT},
    [ATTEMPT_GET_ITEM] =     {"AttemptGetItem", WHO | ITEM},
    [ATTEMPT_DROP_ITEM] =    {"AttemptDropItem", WHO | ITEM},
    [ATTEMPT_GIVE_ITEM] =    {"AttemptGiveItem", GIVER | RECEIVER | ITEM},
    [ATTEMPT_ENTER_PORTAL] = {"AttemptEnterPortal", WHO, PORTAL | DIRECTION},
    [ATTEMPT_TRANSPORT] =    {"AttemptTransport", WHO | ROOM},
    [FORCE_TRANSPORT] =      {"ForceTransport", WHO | ROOM},
    [MOVE_CHARACTER] =       {"MoveCharacter", WHO | ROOM},
    [RUN_COMMAND] =          {"Command", WHO | CONTENT},
    [DO_ACTION] =            {"Do", ENTITY | ACTION},
    [MESSAGE_LOGIC] =        {"MessageLogic", ENTITY | LOGIC | ACTION},
    [RESPAWN] =              {"Respawn", ROOM},
    [SPAWN_ROOM] =           {"SpawnRoom", REGION},
    [SPAWN_REGION] =         {"SpawnRegion"},
    [LINK] =                 {"Link", FROM | DIRECTION | TO},
    [UNLINK] =               {"Unlink", FROM | DIRECTION},
    [DESTROY_ROOM] =         {"DestroyRoom", ROOM},
    [DESTROY_REGION] =       {"DestroyRegion", REGION},
    [CLEANUP] =              {"cleanup"},
    [SAVE_DATABASES] =       {"savedatabases"},
    [SAVE_PLAYERS] =         {"saveplayers"},
    [SAVE_REGION] =          {"saveregion", REGION},
    [RELOAD] =               {"reload"},
    [RELOAD_ITEMS] =         {"reloaditems"},
    [RELOAD_CHARACTERS] =    {"reloadcharacters"},
    [RELOAD_REGION] =        {"reloadregion", 0, REGION | CONTENT},
    [RELOAD_COMMANDS] =      {"reloadcommands"},
    [RELOAD_LOGICS] =        {"reloadlogics"},
};
/* clang-format on */

const char *event_type_name(EventType type)
{
    return type < OWN_TYPE ? types[type].name : "";
}

const char *event_name(const Event *event)
{
    return event->type == OWN_TYPE ? event->name : types[event->type].name;
}

EventType event_type_named(const char *name)
{
    EventType type = 0;
    while (type < OWN_TYPE && (*types[type].name != *name || strcmp(types[type].name, name)))
        type++;
    return type;
}

/* The kind of place that this type of event makes, if any. */
static Kind kind_made(EventType type)
{
    return type == SPAWN_ROOM     ? KIND_ROOM
           : type == SPAWN_REGION ? KIND_REGION
           : type == LINK         ? KIND_PORTAL
                                  : KIND_NONE;
}

/* The original of a copy is its template. */
static const EventField like_field = {"like", HOLDS_ENTITY, offsetof(Event, template)};

static Kind kind_wanted(const Event *event, const EventField *field)
{
    if (field == &like_field)
        return kind_made(event->type);
    if ((event->type == LINK || event->type == UNLINK) &&
        (field->offset == offsetof(Event, from) || field->offset == offsetof(Event, to)))
        return KIND_ROOM;
    if (field->offset != offsetof(Event, template))
        return field->kind;
    if (event->type == SPAWN_ITEM)
        return KIND_ITEM_TEMPLATE;
    return event->type == SPAWN_CHARACTER ? KIND_CHARACTER_TEMPLATE : KIND_NONE;
}

static bool is_raisable(const Event *event)
{
    return event->type >= FIRST_EVENT && event->type < OWN_TYPE;
}

static bool suits(Kind wanted, EntityId id)
{
    return wanted ? id_kind(id) == wanted : kind_has_logics(id_kind(id));
}

/* In Lua, 10 / 2 is 5.0. */
static Value made_whole(Value value)
{
    bool is_whole = value.type == VALUE_NUMBER && fabs(value.number) < 0x1p53 &&
                    value.number == floor(value.number);
    return is_whole ? value_integer((int64_t)value.number) : value;
}

static void read_field(const World *world, Event *event, const EventField *field, Value value)
{
    void *slot = (char *)event + field->offset;
    Kind kind = kind_wanted(event, field);
    if (field->holds == HOLDS_VALUE)
        *(Value *)slot = value;
    else if (field->holds == HOLDS_TEXT)
        *(const char **)slot = as_text(value);
    else if (field->holds == HOLDS_INTEGER)
        *(int64_t *)slot = as_integer(made_whole(value));
    else if (value.type == VALUE_TEXT && kind_is_defined(kind) && is_raisable(event))
        *(Entity **)slot = world_find_key(world, kind, as_text(value));
    else if (suits(kind, as_entity(value)))
        *(Entity **)slot = world_find(world, value.entity);
}

Value event_table(EventType type, const char *field, const Entity *entity)
{
    Value table = NIL;
    table_set(&table, "type", value_text(event_type_name(type)));
    table_set(&table, field, entity_value(entity));
    return table;
}

bool event_from_table(const World *world, Value table, Event *event)
{
    const char *name = as_text(table_get(table, "type"));
    if (!name)
        return false;
    *event = (Event){event_type_named(name), name, .table = table};
    EACH (pair, *table.table) {
        const char *key = as_text(pair->key);
        for (const EventField *field = event_fields; key && field->name; field++)
            if (*field->name == *key && !strcmp(field->name, key))
                read_field(world, event, field, pair->value);
    }
    if (kind_made(event->type)) {
        event->template = NULL;
        read_field(world, event, &like_field, table_get(table, "like"));
    }
    return true;
}

static bool has_field(const Event *event, const EventField *field)
{
    const void *slot = (const char *)event + field->offset;
    switch (field->holds) {
    case HOLDS_ENTITY:
        return entity_exists(*(Entity *const *)slot);
    case HOLDS_TEXT:
        return *(const char *const *)slot;
    case HOLDS_INTEGER:
        return *(const int64_t *)slot;
    default:
        return ((const Value *)slot)->type != VALUE_NIL;
    }
}

static unsigned fields_present(const Event *event, unsigned wanted)
{
    unsigned present = 0;
    for (; wanted; wanted &= wanted - 1) {
        int index = __builtin_ctz(wanted);
        present |= (unsigned)has_field(event, &event_fields[index]) << index;
    }
    return present;
}

/* For a field that was given but could not be read. An entity that is gone, and a quantity of
 * zero, are left for event_raise to refuse, since play can cause those. */
static bool check_unread(const Draft *draft, const Event *event, const EventField *field,
                         Value given, Buffer *problem)
{
    Kind kind = kind_wanted(event, field);
    if (field->holds == HOLDS_ENTITY
            ? suits(kind, as_entity(given))
            : field->holds == HOLDS_INTEGER && made_whole(given).type == VALUE_INTEGER)
        return true;
    if (given.type == VALUE_TEXT && kind_is_defined(kind)) {
        buffer_printf(problem, "%s: there is no %s \"%s\"", event_name(event), kind_name(kind),
                      as_text(given));
        const char *guess = draft_nearest_key(draft, kind, as_text(given));
        if (guess)
            buffer_printf(problem, "; did you mean \"%s\"?", guess);
        return false;
    }
    buffer_printf(problem, "%s: \"%s\" must be of the kind %s", event_name(event), field->name,
                  field->holds == HOLDS_TEXT      ? "text"
                  : field->holds == HOLDS_INTEGER ? "integer"
                  : kind                          ? kind_name(kind)
                                                  : "entity");
    return false;
}

static bool complain_of_type(const Event *event, Buffer *problem)
{
    Nearest nearest = {event_name(event)};
    for (EventType type = FIRST_EVENT; type < OWN_TYPE; type++)
        nearest_offer(&nearest, types[type].name);
    buffer_printf(problem, "\"%s\" is not an event", event_name(event));
    if (nearest.best)
        buffer_printf(problem, "; did you mean \"%s\"?", nearest.best);
    else
        buffer_add_text(problem, "; to send an action, raise Do");
    return false;
}

static bool complain_of_lack(const Event *event, unsigned fields, const char *joint,
                             Buffer *problem)
{
    buffer_printf(problem, "%s needs ", event_name(event));
    for (; fields; fields &= fields - 1)
        buffer_printf(problem, "\"%s\"%s", event_fields[__builtin_ctz(fields)].name,
                      fields & (fields - 1) ? joint : "");
    return false;
}

/* The optional fields of an event that makes a place. */
static bool check_place(const Draft *draft, const Event *event, Buffer *problem)
{
    const EventField *entities[] = {&like_field, &event_fields[__builtin_ctz(PORTAL)],
                                    &event_fields[__builtin_ctz(ENTITY)]};
    for (size_t i = 0; i < COUNT(entities); i++) {
        Value given = table_get(event->table, entities[i]->name);
        if (given.type != VALUE_NIL && !has_field(event, entities[i]) &&
            !check_unread(draft, event, entities[i], given, problem))
            return false;
    }
    static const char *const texts[] = {"name", "description", "keywords", "logics"};
    for (size_t i = 0; i < COUNT(texts); i++) {
        Value given = table_get(event->table, texts[i]);
        bool wants_list = i >= 2;
        if (given.type == VALUE_NIL || (wants_list ? is_list_of_texts(given) : !!as_text(given)))
            continue;
        buffer_printf(problem, "%s: \"%s\" must be %s", event_name(event), texts[i],
                      wants_list ? "a list of texts" : "a text");
        return false;
    }
    return true;
}

bool event_check(const Draft *draft, const Event *event, Buffer *problem)
{
    if (!is_raisable(event))
        return complain_of_type(event, problem);

    unsigned needs = types[event->type].needs, one_of = types[event->type].needs_one_of;
    unsigned given = fields_present(event, needs | one_of | QUANTITY);
    for (unsigned rest = (needs | one_of | QUANTITY) & ~given; rest; rest &= rest - 1) {
        const EventField *field = &event_fields[__builtin_ctz(rest)];
        Value value = table_get(event->table, field->name);
        if (value.type == VALUE_NIL)
            continue;
        if (!check_unread(draft, event, field, value, problem))
            return false;
        given |= rest & -rest;
    }
    if (needs & ~given)
        return complain_of_lack(event, needs & ~given, " and ", problem);
    if (one_of && !(one_of & given))
        return complain_of_lack(event, one_of, " or ", problem);
    if (needs & ACTION && !as_text(table_get(event->action, "type"))) {
        buffer_printf(problem, "%s: \"action\" must be a table with a type", event_name(event));
        return false;
    }
    return !kind_made(event->type) || check_place(draft, event, problem);
}

/* Beside event_fields: what any record may have, and what only a spawn may. */
static const char *const other_fields[] = {"type",        "data",     "attributes", "like", "name",
                                           "description", "keywords", "logics",     "back"};

static bool takes_field(EventType type, const char *name)
{
    if (*name == 'a' && !strcmp(name, "attributes"))
        return type == SPAWN_ITEM || type == SPAWN_CHARACTER || kind_made(type);
    for (size_t i = 0; kind_made(type) && i < COUNT(other_fields); i++)
        if (!strcmp(name, other_fields[i]))
            return type == LINK || strcmp(name, "back");
    if (*name == 'q' && !strcmp(name, "quietly"))
        return type == SPAWN_CHARACTER;
    if (*name == 'q' && !strcmp(name, "quantity"))
        return type == SPAWN_ITEM || type == SPAWN_CHARACTER || types[type].needs & ITEM;
    for (const EventField *field = event_fields; field->name; field++)
        if (*field->name == *name && !strcmp(field->name, name))
            return true;
    return !strcmp(name, "type") || !strcmp(name, "data");
}

static bool complain_of_field(EventType type, Value key, Buffer *problem)
{
    if (key.type != VALUE_TEXT) {
        buffer_printf(problem, "%s: every field needs a name", types[type].name);
        return false;
    }
    Nearest nearest = {as_text(key)};
    for (const EventField *field = event_fields; field->name; field++)
        if (takes_field(type, field->name))
            nearest_offer(&nearest, field->name);
    for (size_t i = 0; i < COUNT(other_fields); i++)
        if (takes_field(type, other_fields[i]))
            nearest_offer(&nearest, other_fields[i]);
    buffer_printf(problem, "%s has no field \"%s\"", types[type].name, nearest.wanted);
    if (nearest.best)
        buffer_printf(problem, "; did you mean \"%s\"?", nearest.best);
    else
        buffer_add_text(problem, "; put values of your own in \"data\"");
    return false;
}

static bool check_fields(EventType type, Value table, Buffer *problem)
{
    if (type == OWN_TYPE || (type < FIRST_EVENT && type != ON_ERROR))
        return true;
    EACH (pair, *as_table(table))
        if (pair->key.type != VALUE_TEXT || !takes_field(type, as_text(pair->key)))
            return complain_of_field(type, pair->key, problem);
    if (takes_field(type, "attributes")) {
        ValueType given = table_get(table, "attributes").type;
        if (given != VALUE_NIL && given != VALUE_TABLE) {
            buffer_printf(problem, "%s: \"attributes\" must be a table", types[type].name);
            return false;
        }
    }
    Value action = types[type].needs & ACTION ? table_get(table, "action") : NIL;
    const char *name = as_text(table_get(action, "type"));
    return !name || check_fields(event_type_named(name), action, problem);
}

bool event_check_fields(const Event *event, Buffer *problem)
{
    return check_fields(event->type, event->table, problem);
}

Entity *event_outcome(const Event *event)
{
    switch (event->type) {
    case SPAWN_CHARACTER:
        return event->character;
    case SPAWN_ROOM:
        return event->room;
    case SPAWN_REGION:
        return event->region;
    case LINK:
        return event->portal;
    default:
        return event->item;
    }
}

bool event_is_complete(const Event *event)
{
    unsigned needs = types[event->type].needs, one_of = types[event->type].needs_one_of;
    unsigned present = fields_present(event, needs | one_of);
    return !(needs & ~present) && (!one_of || one_of & present);
}
