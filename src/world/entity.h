/* entity.h - reading and changing entities.
 *
 * A key is looked for in three layers, and then in those of the entity's template:
 *   1. play: the table `own`. VALUE_ERASED there ends the search with nothing.
 *   2. built: the edits under FIELD_EDITS in `own`. An edit with no value hides the definition, but
 *      not the template. Only rooms, portals, regions and templates have edits.
 *   3. the files: its definition, which is a person's file with any built file merged into it.
 * A copy of a room, portal or region does not inherit the play layer of its original.
 * A value is stored in one layer only. Play stores only what differs from the layers below it. Of
 * FIELD_LOGICS that is a patch (list_patch.h), so ask entity_logics or entity_has_logic for those.
 *
 * Lifetimes: an Entity pointer stays safe to read until the turn ends, even if the entity is
 * destroyed; entity_exists tells. Anything that outlives the turn holds the id. A borrowed value
 * lasts until the turn ends or a rollback passes the change that stored it. A borrowed list of
 * entities lasts until the world next changes, which any logic can cause.
 */
#pragma once
#include "world/field.h"
#include "world/types.h"
#include "world/value.h"

typedef struct World World;
typedef struct Entity Entity;
typedef ARRAY(Entity *) EntityList;

typedef struct {
    const char *direction;
    Entity *portal, *to;
} Exit;

typedef ARRAY(Exit) ExitList;

/* The game's note of which types of event an entity's logics handle. It is good while `stamp` is
 * the world's `cache_stamp`. */
typedef struct __attribute__((packed, aligned(4))) {
    const TypeSet *types;
    uint32_t stamp;
} TypeCache;

/* Read freely; write only through the functions below. */
struct Entity {
    EntityId id;
    Entity *template, *place;
    struct Session *session;   /* the game's, for a player who is online */
    struct Contents *contents; /* its indexes, or NULL; see index.h */
    TypeCache handled;
    uint32_t list_place : 30; /* a timer's in the heap, from 1; any other's in census.c's roll */
    bool has_edits : 1;       /* whether `own` has FIELD_EDITS, so that lookups need not search */
    bool is_from_pack : 1;    /* stored in a pack, and not as rows; see pack.c */
    Value own;                /* a table of what play has changed, or nil */
    enum __attribute__((packed)) { UNDEFINED, DEFINITION_UNREAD, DEFINITION_READ } definition_state;
    bool is_queued : 1;             /* see definitions.c */
    bool is_member : 1, is_way : 1; /* see layout.c */
    union {
        Table *table; /* once it is read */
        World *world; /* until then */
    } filed;          /* see entity_definition */
};

_Static_assert(sizeof(Entity) <= 80, "a world may have millions");

static inline Kind entity_kind(const Entity *entity)
{
    return id_kind(entity->id);
}

/* Whether the files give it a table. */
static inline bool entity_is_defined(const Entity *entity)
{
    return entity->definition_state != UNDEFINED;
}

/* That table if it has been read, or nil. This is enough for FIELD_EDITS, FIELD_BUILT and
 * FIELD_TEMPLATE, since a definition that has one of them is always read. */
static inline Value entity_definition_in_hand(const Entity *entity)
{
    return entity->definition_state == DEFINITION_READ
               ? (Value){.type = VALUE_TABLE, .table = entity->filed.table}
               : NIL;
}

__attribute__((cold)) void entity_read_definition(const Entity *unread);

/* That table, or nil. */
static inline Value entity_definition(const Entity *entity)
{
    if (entity->definition_state == DEFINITION_UNREAD)
        entity_read_definition(entity);
    return entity_definition_in_hand(entity);
}

/* False for NULL, and for what has been destroyed in this turn. */
static inline bool entity_exists(const Entity *entity)
{
    return entity && (entity->own.type != VALUE_NIL || entity_is_defined(entity));
}

/* Nil for NULL. */
static inline Value entity_value(const Entity *entity)
{
    return value_entity(entity ? entity->id : 0);
}

/* The one walk of inheritance: an entity, its template, what that extends, and so on.
 *     for (Ancestry at = {entity}; at.entity; ancestry_next(&at))
 * It is bounded, because building and edits to the files could together close a circle. */
typedef struct {
    const Entity *entity;
    int depth;
} Ancestry;

static inline void ancestry_next(Ancestry *at)
{
    at->entity = at->depth++ <= MAX_TEMPLATE_DEPTH ? at->entity->template : NULL;
}

Value entity_field(const Entity *entity, Field field);
Value entity_get(const Entity *entity, const char *attribute);

/* By a key of either sort. */
Value entity_lookup(const Entity *entity, Value key);

/* As entity_lookup, but a patch is applied. The caller owns it. */
Value entity_resolve(const Entity *entity, Value key);

/* The names of its logics, in order. The caller owns the list. */
static inline Value entity_logics(const Entity *entity)
{
    return entity_resolve(entity, value_integer(FIELD_LOGICS));
}

bool entity_has_logic(const Entity *entity, const char *name);

/* What the entity would have if play had not changed it. */
Value entity_default(const Entity *entity, Value key);

/* What building and the files together give a key, with no regard to play or to templates. */
Value entity_design(const Entity *entity, Value key);

/* The nearest of it and its templates that has the key, in any layer; or else the last of them. */
const Entity *entity_source(const Entity *entity, Value key);

/* The edit of a key in an entity's own table or in a definition, or nil. */
static inline Value edit_find(Value table, Value key)
{
    return table_find(table_at(table, FIELD_EDITS), key);
}

/* What the person's file gives a key, whatever a built file puts over it. */
Value edit_original(Value definition, Value key);

/* A table of all its attributes, inherited ones too. The caller owns it. */
Value entity_attributes(const Entity *entity);

/* These store only what differs from the default. They take the value over, and may free it
 * at once. It must fit: see value_fits. */
void entity_set_field(World *world, Entity *entity, Field field, Value value);
void entity_set(World *world, Entity *entity, const char *attribute, Value value);
void entity_change(World *world, Entity *entity, Value key, Value value);

/* Makes a character or an item that is nowhere yet. */
Entity *entity_instantiate(World *world, Entity *template);

/* Finds the account, record or scratch record with this key, or makes it. */
Entity *entity_keyed(World *world, Kind kind, const char *key);

/* Forgets all that play has stored in the entity, and destroys the items inside it. */
void entity_destroy(World *world, Entity *entity);

/* NULL for what has none. */
const char *entity_key(const Entity *entity);

/* Never NULL: what has lost its template goes by the template's key. */
const char *entity_name(const Entity *entity);
int64_t entity_quantity(const Entity *entity);
bool entity_is_player(const Entity *entity);

/* Whether it is a room, portal or region that a script made. False for NULL. */
bool entity_is_dynamic(const Entity *entity);

/* What play has tied to a room, portal or region, in order of id: its timers, a region's dynamic
 * rooms and portals, and for a room a portal once for each end of a path that play has set. */
const EntityList *entity_dependents(const Entity *entity);

/* The room that this is, or is in however deeply; or NULL. */
Entity *entity_room(const Entity *entity);

/* The region that this is, or is in; or NULL. */
Entity *entity_region(World *world, const Entity *entity);

/* Whether `inner` is `outer`, or is inside it however deeply. */
bool entity_is_within(const Entity *inner, const Entity *outer);

/* Whether the files no longer define it, its template or the room that it is in. It is kept as it
 * is until they do again. A player's character is never dormant. */
bool entity_is_dormant(const Entity *entity);

/* What it holds, oldest first. */
const EntityList *entity_characters(const Entity *room);
const EntityList *entity_items(const Entity *holder);

/* The sum of an attribute, times the quantity, over every item inside it however deeply. */
double entity_total(World *world, const Entity *holder, const char *attribute);

/* Covers at least the items that it holds. */
TypeSet *entity_items_cache(Entity *holder);

/* In compass order, then by name. Paths to dormant rooms are left out. */
const ExitList *room_exits(World *world, const Entity *room);

/* Appends the portals with a path to or from it, even if it is dormant. Some may come twice. */
void room_portals(World *world, const Entity *room, EntityList *portals);

/* In order of key. */
const EntityList *region_rooms(World *world, const Entity *region);
const EntityList *region_portals(World *world, const Entity *region);

/* Appends "room town/square" or "item #12 (a lantern)", for builders and logs. */
void entity_describe(Buffer *out, const Entity *entity);
