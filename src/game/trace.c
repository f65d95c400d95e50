#include "trace.h"

enum { MAX_TASK_BYTES = 8000 };

typedef struct Trace {
    uint64_t session;
    EntityId entity;
    Buffer lines;
} Trace;

static void add_line(Game *game, Trace *trace, const char *key, const Argument *arguments)
{
    if (trace->lines.length >= MAX_TASK_BYTES)
        return;
    if (trace->lines.length)
        buffer_add_byte(&trace->lines, '\n');
    messages_format(game->messages, &trace->lines, key, arguments);
    if (trace->lines.length >= MAX_TASK_BYTES)
        buffer_add_text(&trace->lines, "\n...");
}

static const Entity *entity_in(const Event *event, const EventField *field)
{
    return field->holds == HOLDS_ENTITY ? *(Entity *const *)((const char *)event + field->offset)
                                        : NULL;
}

static bool is_named_by(const Event *event, EntityId id)
{
    for (const EventField *field = event_fields; field->name; field++)
        if (entity_in(event, field) && entity_in(event, field)->id == id)
            return true;
    EACH (pair, *as_table(event->table))
        if (as_entity(pair->value) == id)
            return true;
    return false;
}

static void add_field(Buffer *out, const char *name, const Entity *entity)
{
    if (entity)
        buffer_printf(out, " %s=%s", name, entity_name(entity));
}

static void describe_fields(Game *game, Buffer *out, const Event *event)
{
    for (const EventField *field = event_fields; field->name; field++)
        if (table_get(event->table, field->name).type == VALUE_NIL)
            add_field(out, field->name, entity_in(event, field));
    EACH (pair, *as_table(event->table)) {
        if (!as_text(pair->key))
            continue;
        if (pair->value.type == VALUE_ENTITY) {
            add_field(out, as_text(pair->key), world_find(game->world, as_entity(pair->value)));
        } else if (pair->value.type != VALUE_TEXT && pair->value.type != VALUE_TABLE) {
            buffer_printf(out, " %s=", as_text(pair->key));
            value_print(out, pair->value);
        }
    }
}

bool trace_follows(const Game *game, const Entity *entity)
{
    EACH (each, game->traces)
        if ((*each)->entity == entity->id)
            return true;
    return false;
}

void trace_arrival(Game *game, const Entity *entity, const Event *event)
{
    EACH (each, game->traces) {
        if (!entity || (*each)->entity != entity->id)
            continue;
        Buffer fields = {0};
        describe_fields(game, &fields, event);
        add_line(game, *each, "trace.gets",
                 ARGUMENTS({"type", event_name(event)}, {"fields", buffer_text(&fields)}));
        buffer_free(&fields);
    }
}

void trace_reply(Game *game, const Entity *entity, const Logic *logic, const Event *event,
                 Reply reply)
{
    const char *key = reply == REPLY_REFUSED  ? "trace.refused"
                      : reply == REPLY_FAILED ? "trace.failed"
                                              : "trace.ran";
    EACH (each, game->traces) {
        EntityId id = (*each)->entity;
        if (id == entity->id || (reply >= REPLY_REFUSED && is_named_by(event, id)))
            add_line(game, *each, key,
                     ARGUMENTS({"type", event_name(event)}, {"logic", logic->name},
                               {"owner", entity_name(entity)},
                               {"reason", buffer_text(&game->refusal)}));
    }
}

static void end_trace(Game *game, uint32_t place)
{
    buffer_free(&game->traces.items[place]->lines);
    free(game->traces.items[place]);
    ARRAY_REMOVE(game->traces, place);
}

void trace_deliver(Game *game)
{
    for (uint32_t i = game->traces.count; i--;) {
        Trace *trace = game->traces.items[i];
        Session *session = session_find(game, trace->session);
        if (!session || !session->character ||
            !level_allows(account_level(session->account), LEVEL_BUILDER)) {
            end_trace(game, i);
        } else if (trace->lines.length) {
            game->host.tell(game->host.context, &session->connection, 1, trace->lines.data, NULL);
            buffer_truncate(&trace->lines, 0);
        }
    }
}

void trace_switch(Game *game, Session *session, const char *bytes, size_t size)
{
    Trace trace = {session->number};
    memcpy(&trace.entity, bytes, size);
    for (uint32_t i = game->traces.count; i--;)
        if (game->traces.items[i]->session == trace.session)
            end_trace(game, i);
    if (trace.entity)
        *(ARRAY_PUSH(game->traces) = NEW(Trace)) = trace;
}

void trace_free_all(Game *game)
{
    while (game->traces.count)
        end_trace(game, 0);
    ARRAY_FREE(game->traces);
}
