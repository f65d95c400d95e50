/* spawn.c - makes what spawns describe, and remembers what each of a room's has made.
 *
 * A spawn fires once. Its record in the room is what keeps a restart or a reload from firing it
 * again, so the record is written in the task that makes the things. A room has one respawn timer
 * for all its spawns.
 */
#include "spawn.h"

#include "content/schema.h"
#include "content/spawns.h"
#include "game/dynamic.h"
#include "game/events/events.h"
#include "game/item.h"
#include "world/census.h"

/* A room's FIELD_SPAWNED lists a record for each spawn that has fired. These keys are stored. */
enum {
    FIRED_TEMPLATE = SPAWN_TEMPLATE,
    FIRED_ID = SPAWN_ID,
    FIRED_MADE = 3,  /* list of entities */
    FIRED_DUE = 4,   /* when what is missing is made again */
    FIRED_STACK = 5, /* how many it makes, if they stack */
};

#define RESPAWN_TIMER "(respawn)"

static void announce_birth(Game *game, Entity *made, int64_t quantity, Value table)
{
    Entity *holder = made->place;
    Event action = {.template = made->template, .room = entity_room(made), .table = table};
    action.region = entity_region(game->world, action.room);
    if (entity_kind(made) == KIND_CHARACTER) {
        action.type = SPAWN_CHARACTER;
        action.character = made;
        if (!is_true(table_get(table, "quietly")))
            tell_audience(game, (Audience){.room = holder}, "spawn.character",
                          ARGUMENTS({"who", .subject = made}));
    } else {
        action.type = SPAWN_ITEM;
        action.item = made;
        action.quantity = quantity;
        action.who = entity_kind(holder) == KIND_CHARACTER ? holder : NULL;
        action.to = holder;
    }
    logic_tell(game, holder, &action);
    if (holder == action.room)
        logic_tell(game, action.region, &action);
    logic_tell(game, made, &action);
    logic_start(game, made);
}

void spawn_give_attributes(Game *game, Entity *made, Value attributes)
{
    EACH (pair, *as_table(attributes))
        if (pair->key.type == VALUE_TEXT)
            entity_change(game->world, made, pair->key,
                          value_retain(schema_switch(content_current(game->content), made,
                                                     as_text(pair->key), pair->value)));
}

/* Makes one character, item or stack, as the spawn says. NULL if it is refused. */
static Entity *make_one(Game *game, Entity *template, int64_t quantity, Entity *holder, Value spawn)
{
    World *world = game->world;
    Mark mark = task_mark(game);
    Entity *made = entity_instantiate(world, template), *fresh = made;
    spawn_give_attributes(game, made, table_at(spawn, SPAWN_ATTRIBUTES));
    if (quantity > 1)
        entity_set_field(world, made, FIELD_QUANTITY, value_integer(quantity));

    if (entity_kind(made) == KIND_CHARACTER) {
        entity_set_field(world, made, FIELD_PLACE, entity_value(holder));
    } else if (item_fits(game, made, quantity, holder)) {
        made = item_move(game, made, quantity, holder);
    } else {
        task_rewind(game, mark);
        return NULL;
    }
    if (made == fresh) {
        spawn_contents(game, made, entity_field(made, FIELD_SPAWNS));
        spawn_contents(game, made, table_at(spawn, SPAWN_SPAWNS));
    }
    return made;
}

/* Appends what it makes to `made`. `table` is the event's, for the builder's own fields. */
static bool make(Game *game, Entity *template, int64_t quantity, Entity *holder, Value spawn,
                 Value table, EntityList *made)
{
    if (!template || entity_is_dormant(template) || !entity_exists(holder) ||
        entity_is_dormant(holder))
        return game_refuse(game, "gone", NULL);
    int64_t each = item_is_stackable(template) ? quantity : 1;
    if (quantity / each > MAX_LOOSE_QUANTITY)
        return game_refuse(game, "quantity.impossible", NULL);

    /* All are made before any is announced, so that a logic cannot leave the spawn half done. */
    Mark mark = task_mark(game);
    uint32_t first = made->count;
    for (; quantity > 0; quantity -= each) {
        game->task.depth++; /* what is spawned may hold more spawns */
        Entity *one =
            task_may_continue(game) ? make_one(game, template, each, holder, spawn) : NULL;
        game->task.depth--;
        if (!one) {
            task_rewind(game, mark);
            made->count = first;
            return false;
        }
        ARRAY_PUSH(*made) = one;
    }
    for (uint32_t i = first; i < made->count; i++)
        if (entity_exists(made->items[i]))
            announce_birth(game, made->items[i], each, table);
    return true;
}

static Entity *template_of(const Game *game, Value spawn)
{
    return world_find(game->world, as_entity(table_at(spawn, SPAWN_TEMPLATE)));
}

static int64_t quantity_of(Value spawn)
{
    int64_t quantity = as_integer(table_at(spawn, SPAWN_QUANTITY));
    return quantity ? quantity : 1;
}

void spawn_contents(Game *game, Entity *holder, Value spawns)
{
    EntityList made = {0};
    EACH (pair, *as_table(spawns))
        make(game, template_of(game, pair->value), quantity_of(pair->value), holder, pair->value,
             NIL, &made);
    ARRAY_FREE(made);
}

static Entity *holder_of(const Event *event)
{
    if (event->type == SPAWN_CHARACTER)
        return event->room;
    return event->to ? event->to : event->who ? event->who : event->room;
}

bool spawn_is_runaway(Game *game, const Event *event, Buffer *problem)
{
    int limit = game->settings->instances;
    if ((event->type != SPAWN_ITEM && event->type != SPAWN_CHARACTER) || !limit ||
        !event->template || census_is_with_player(holder_of(event)))
        return false;
    int64_t more = event->quantity > 1 && !item_is_stackable(event->template) ? event->quantity : 1;
    if (more > MAX_LOOSE_QUANTITY || census_admits(game->world, event->template, more, limit))
        return false;
    const char *key = entity_key(event->template);
    buffer_printf(problem,
                  "stopped \"%s\" from multiplying: scripts may keep %d in the world "
                  "(limits.instances); \"destroyall %s\" removes them",
                  key, limit, key);
    return true;
}

static bool spawn_by_event(Game *game, const Event *event, Entity **last)
{
    Entity *holder = holder_of(event);
    Value spawn = NIL, attributes = table_get(event->table, "attributes");
    if (attributes.type == VALUE_TABLE)
        table_put(&spawn, value_integer(SPAWN_ATTRIBUTES), value_retain(attributes));
    EntityList made = {0};
    bool went_well = make(game, event->template, event->quantity ? event->quantity : 1, holder,
                          spawn, event->table, &made);
    *last = made.count ? made.items[made.count - 1] : NULL;
    ARRAY_FREE(made);
    value_release(spawn);
    return went_well;
}

bool spawn_character(Game *game, Event *event)
{
    return spawn_by_event(game, event, &event->character);
}

bool spawn_item(Game *game, Event *event)
{
    return spawn_by_event(game, event, &event->item);
}

Entity *spawn_origin(Game *game, const Entity *entity)
{
    return world_find(game->world, as_entity(entity_field(entity, FIELD_ORIGIN)));
}

/* The index of the spawn's record, or one past the last. It is usually `likely`. */
static int64_t find_record(Value records, Value spawn, int64_t likely)
{
    if (spawns_are_same(table_at(records, likely), spawn))
        return likely;
    int64_t index = 1;
    while (index <= as_table(records)->count && !spawns_are_same(table_at(records, index), spawn))
        index++;
    return index;
}

static bool is_present(const Game *game, const Entity *room, Value made)
{
    const Entity *entity = world_find(game->world, as_entity(made));
    return entity && (entity_kind(entity) == KIND_CHARACTER || entity->place == room);
}

/* How many to make. A stack is missing only once all of it has gone. */
static int64_t missing(const Game *game, const Entity *room, Value spawn, Value record)
{
    if (record.type == VALUE_NIL)
        return quantity_of(spawn);
    if (!as_integer(table_at(spawn, SPAWN_RESPAWN)))
        return 0;
    int64_t present = 0;
    EACH (made, *as_table(table_at(record, FIRED_MADE)))
        present += is_present(game, room, made->value);
    if (present && item_is_stackable(template_of(game, spawn)))
        return 0;
    return present < quantity_of(spawn) ? quantity_of(spawn) - present : 0;
}

/* When the spawn should next fire, or -1 for never as things stand. */
static int64_t next_firing(const Game *game, const Entity *room, Value spawn, Value record)
{
    if (!missing(game, room, spawn, record))
        return -1;
    if (record.type == VALUE_NIL)
        return game->world->clock;
    int64_t due = as_integer(table_at(record, FIRED_DUE));
    int64_t latest = game->world->clock + as_integer(table_at(spawn, SPAWN_RESPAWN));
    return due && due < latest ? due : latest;
}

bool spawn_is_unsettled(Game *game, const Entity *room)
{
    Value records = entity_field(room, FIELD_SPAWNED);
    EACH (spawn, *as_table(entity_field(room, FIELD_SPAWNS))) {
        int64_t index = find_record(records, spawn->value, spawn->key.integer);
        if (missing(game, room, spawn->value, table_at(records, index)))
            return !entity_is_dormant(room);
    }
    return false;
}

bool spawn_is_stranded(const Game *game, const Entity *room)
{
    EACH (record, *as_table(table_at(room->own, FIELD_SPAWNED)))
        if (table_at(record->value, FIRED_DUE).type != VALUE_NIL)
            return !timer_find(game->world, room, RESPAWN_TIMER);
    return false;
}

static void store_record(Value *records, int64_t index, int64_t key, Value value)
{
    Value record = value_retain(table_at(*records, index));
    table_put(&record, value_integer(key), value);
    table_put(records, value_integer(index), record);
}

void spawn_note_loss(Game *game, Entity *room)
{
    if (!room)
        return;
    Value records = value_retain(entity_field(room, FIELD_SPAWNED));
    const Table *spawns = as_table(entity_field(room, FIELD_SPAWNS));
    int64_t soonest = INT64_MAX;
    EACH (spawn, *spawns) {
        if (!as_integer(table_at(spawn->value, SPAWN_RESPAWN)))
            continue;
        int64_t index = find_record(records, spawn->value, spawn->key.integer);
        Value record = table_at(records, index);
        if (record.type == VALUE_NIL)
            continue;
        int64_t due = next_firing(game, room, spawn->value, record);
        if (due >= 0 && due < soonest)
            soonest = due;
        if (as_integer(table_at(record, FIRED_DUE)) != (due < 0 ? 0 : due))
            store_record(&records, index, FIRED_DUE, due < 0 ? NIL : value_integer(due));
    }
    entity_set_field(game->world, room, FIELD_SPAWNED, records);
    if (soonest == INT64_MAX)
        return;

    Value event = event_table(RESPAWN, "room", room);
    int64_t delay = soonest - game->world->clock;
    timer_start(game->world, (Schedule){delay > 0 ? delay : 0, 0, RESPAWN_TIMER, room}, event);
}

void spawn_destroy(Game *game, Entity *entity)
{
    insides_collapse(game, entity);
    Entity *origin = spawn_origin(game, entity);
    entity_destroy(game->world, entity);
    spawn_note_loss(game, origin);
}

static void fire(Game *game, Entity *room, Value spawn, Value *records, int64_t index)
{
    Value record = table_at(*records, index), present = NIL;
    EntityList made = {0};
    make(game, template_of(game, spawn), missing(game, room, spawn, record), room, spawn, NIL,
         &made);
    EACH (old, *as_table(table_at(record, FIRED_MADE)))
        if (is_present(game, room, old->value))
            table_push(&present, value_retain(old->value));
    EACH (entity, made) {
        if (!is_present(game, room, entity_value(*entity)))
            continue;
        entity_set_field(game->world, *entity, FIELD_ORIGIN, entity_value(room));
        table_push(&present, entity_value(*entity));
    }
    ARRAY_FREE(made);
    store_record(records, index, FIRED_TEMPLATE, table_at(spawn, SPAWN_TEMPLATE));
    store_record(records, index, FIRED_ID, value_retain(table_at(spawn, SPAWN_ID)));
    store_record(records, index, FIRED_MADE, present);
    store_record(records, index, FIRED_DUE, NIL);
    const Entity *template = template_of(game, spawn);
    if (template && item_is_stackable(template))
        store_record(records, index, FIRED_STACK, value_integer(quantity_of(spawn)));
}

bool respawn(Game *game, Event *event)
{
    Entity *room = event->room;
    if (entity_is_dormant(room))
        return game_refuse(game, "gone", NULL);
    Value records = value_retain(entity_field(room, FIELD_SPAWNED));
    EACH (spawn, *as_table(entity_field(room, FIELD_SPAWNS))) {
        int64_t index = find_record(records, spawn->value, spawn->key.integer);
        int64_t due = next_firing(game, room, spawn->value, table_at(records, index));
        if (due >= 0 && due <= game->world->clock)
            fire(game, room, spawn->value, &records, index);
    }
    if (!entity_exists(room)) { /* a logic of what it spawned has destroyed it */
        value_release(records);
        return game_refuse(game, "gone", NULL);
    }
    entity_set_field(game->world, room, FIELD_SPAWNED, records);
    spawn_note_loss(game, room);
    return true;
}

static bool came_with(const Entity *item, const Entity *holder)
{
    EACH (spawn, *as_table(entity_field(holder, FIELD_SPAWNS)))
        if (value_equal(table_at(spawn->value, SPAWN_TEMPLATE), entity_value(item->template)) &&
            entity_quantity(item) <= quantity_of(spawn->value))
            return true;
    return false;
}

/* Destroys what it was made with, which has the ids that follow its own, and moves the rest to the
 * floor. `last` is the latest id so far. */
static void empty_out(Game *game, Entity *holder, Entity *room, EntityId *last)
{
    for (const EntityList *held; (held = entity_items(holder))->count;) {
        Entity *item = held->items[0];
        if (id_serial(item->id) == id_serial(*last) + 1 && came_with(item, holder)) {
            *last = item->id;
            empty_out(game, item, room, last);
            entity_destroy(game->world, item);
        } else {
            item_move(game, item, entity_quantity(item), room);
        }
    }
}

void spawn_withdraw(Game *game, Entity *room, Value record)
{
    EACH (pair, *as_table(table_at(record, FIRED_MADE))) {
        if (!is_present(game, room, pair->value))
            continue;
        Entity *made = world_find(game->world, as_entity(pair->value));
        int64_t quantity = item_is_stackable(made) ? as_integer(table_at(record, FIRED_STACK)) : 1;
        if (quantity > entity_quantity(made))
            quantity = entity_quantity(made);
        empty_out(game, made, made->place, &(EntityId){made->id});
        if (entity_kind(made) == KIND_CHARACTER)
            event_raise(game, &(Event){DESTROY_CHARACTER, .character = made});
        else if (quantity)
            event_raise(game, &(Event){DESTROY_ITEM, .item = made, .quantity = quantity});
    }
}
