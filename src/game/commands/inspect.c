/* inspect.c - shows a builder an entity's values, and where each comes from. */
#include "commands.h"

#include "base/text.h"
#include "game/roster.h"
#include "game/trace.h"
#include "world/path.h"

enum { MAX_RELATED = 200 };

static const struct {
    Field field;
    const char *name;
} shown_fields[] = {
    {FIELD_NAME, "name"},
    {FIELD_PLURAL, "plural"},
    {FIELD_DESCRIPTION, "description"},
    {FIELD_ROOM_LINE, "room_line"},
    {FIELD_KEYWORDS, "keywords"},
    {FIELD_TEMPLATE, "template"},
    {FIELD_PLACE, "place"},
    {FIELD_RESTING, "offline in"},
    {FIELD_REGION, "region"},
    {FIELD_DYNAMIC, "dynamic"},
    {FIELD_INSIDE, "inside"},
    {FIELD_OUTSIDE, "outside"},
    {FIELD_QUANTITY, "quantity"},
    {FIELD_STACKABLE, "stackable"},
    {FIELD_DIALOG, "dialog"},
    {FIELD_LOGICS, "logics"},
    {FIELD_COMMANDS, "commands"},
    {FIELD_CLOSED, "closed"},
};

/* The key of the message that says which of the entity's own layers has the value. */
static const char *layer_of(const Entity *entity, Value key)
{
    Value edit = edit_find(entity->own, key);
    if (table_find(entity->own, key).type != VALUE_NIL)
        return "inspect.from_play";
    if (edit.type != VALUE_NIL)
        return is_true(table_at(edit, EDIT_FOLLOWS)) ? "inspect.from_file"
                                                     : "inspect.from_building";
    return is_true(edit_find(entity_definition(entity), key)) ? "inspect.from_built_file"
                                                              : "inspect.from_file";
}

static void add_source(Game *game, Buffer *out, const Entity *entity, Value key)
{
    const Entity *source = entity_source(entity, key);
    const char *layer = layer_of(source, key);
    const char *label = source == entity                      ? layer
                        : !strcmp(layer, "inspect.from_file") ? "inspect.from_template"
                        : !strcmp(layer, "inspect.from_play") ? "inspect.from_template_in_play"
                                                              : "inspect.from_template_built";
    messages_format(game->messages, out, label,
                    ARGUMENTS({"template", source == entity ? "" : entity_key(source)}));
}

/* `key` is the one of `owner` that gives the value. Without an owner, no source is shown. */
static void show_line(Game *game, const Call *call, const char *name, Value value,
                      const Entity *owner, Value key)
{
    if (value.type == VALUE_NIL)
        return;
    Buffer text = {0}, source = {0};
    const Entity *referent = world_find(game->world, as_entity(value));
    if (referent)
        entity_describe(&text, referent);
    else
        value_print(&text, value);
    if (referent && entity_quantity(referent) > 1)
        buffer_printf(&text, ", quantity %lld", (long long)entity_quantity(referent));
    if (owner)
        add_source(game, &source, owner, key);
    tell(game, call->who, "inspect.value",
         ARGUMENTS({"name", name}, {"value", text.data}, {"source", buffer_text(&source)}));
    buffer_free(&text);
    buffer_free(&source);
}

static void show_value(Game *game, const Call *call, const Entity *entity, const char *name,
                       Value key)
{
    Value value = entity_resolve(entity, key);
    show_line(game, call, name, value, entity, key);
    value_release(value);
}

Entity *match_subject(Game *game, Entity *who, const char *words)
{
    static const char *const prefixes[KIND_COUNT] = {
        [KIND_ROOM] = "room:",          [KIND_PORTAL] = "portal:",
        [KIND_REGION] = "region:",      [KIND_CHARACTER_TEMPLATE] = "character:",
        [KIND_ITEM_TEMPLATE] = "item:",
    };
    for (Kind kind = KIND_ROOM; kind_is_defined(kind); kind++)
        if (text_starts_with(words, prefixes[kind]))
            return match_key(game, who, kind, words + strlen(prefixes[kind]));
    Entity *entity = match_anywhere(game, who, words);
    if (entity && entity != match_player(game, words))
        return entity;
    for (Kind kind = KIND_CHARACTER_TEMPLATE; kind <= KIND_ITEM_TEMPLATE; kind++) {
        Entity *template = world_find_key(game->world, kind, words);
        if (template)
            return template;
    }
    return entity;
}

static void show_spawns(Game *game, const Call *call, const Entity *entity)
{
    Buffer source = {0};
    EACH (spawn, *as_table(entity_field(entity, FIELD_SPAWNS))) {
        const Entity *template =
            world_find(game->world, as_entity(table_at(spawn->value, SPAWN_TEMPLATE)));
        if (!template)
            continue;
        if (!source.length)
            add_source(game, &source, entity, value_integer(FIELD_SPAWNS));
        int64_t quantity = as_integer(table_at(spawn->value, SPAWN_QUANTITY));
        int64_t respawn = as_integer(table_at(spawn->value, SPAWN_RESPAWN));
        Buffer text = {0};
        buffer_printf(&text, "%s, quantity %lld", entity_key(template), quantity ? quantity : 1LL);
        if (respawn)
            buffer_printf(&text, ", respawn %gs", (double)respawn / 1000);
        tell(game, call->who, "inspect.value",
             ARGUMENTS({"name", "spawns"}, {"value", text.data}, {"source", source.data}));
        buffer_free(&text);
    }
    buffer_free(&source);
}

static void show_timer(Game *game, const Call *call, const Entity *timer)
{
    Value event = entity_field(timer, FIELD_EVENT), action = table_get(event, "action");
    const char *type = as_text(table_get(action.type == VALUE_NIL ? event : action, "type"));
    int64_t left = timer_due(timer) - game->world->clock,
            every = as_integer(entity_field(timer, FIELD_EVERY));
    char seconds[2][32];
    snprintf(seconds[0], sizeof seconds[0], "%.10g", left > 0 ? (double)left / 1000 : 0);
    snprintf(seconds[1], sizeof seconds[1], "%.10g", (double)every / 1000);
    tell(game, call->who, every ? "inspect.repeating_timer" : "inspect.timer",
         ARGUMENTS({"name", type}, {"left", seconds[0]}, {"every", seconds[1]}));
}

static void show_timers(Game *game, const Call *call, const Entity *owner, int most)
{
    EACH (pending, game->world->timers)
        if (as_entity(entity_field(pending->timer, FIELD_OWNER)) == owner->id && most-- > 0)
            show_timer(game, call, pending->timer);
}

static void show_paths(Game *game, const Call *call, const Entity *portal)
{
    Buffer source = {0};
    for (Path path = {0}; path_next(entity_field(portal, FIELD_PATHS), &path);) {
        const Entity *from = world_find(game->world, path.from);
        const Entity *to = world_find(game->world, path.to);
        if (!from || !to)
            continue;
        if (!source.length)
            add_source(game, &source, portal, value_integer(FIELD_PATHS));
        char *text =
            memory_printf("from %s, %s, to %s", entity_key(from), path.direction, entity_key(to));
        tell(game, call->who, "inspect.value",
             ARGUMENTS({"name", "path"}, {"value", text}, {"source", source.data}));
        free(text);
    }
    buffer_free(&source);
}

static void show_held(Game *game, const Call *call, const EntityList *held)
{
    for (uint32_t i = 0; i < held->count && i < MAX_RELATED; i++)
        show_line(game, call, "holds", entity_value(held->items[i]), NULL, NIL);
    if (held->count > MAX_RELATED)
        tell(game, call->who, "inspect.more",
             ARGUMENTS({"count", DECIMAL(held->count - MAX_RELATED)}));
}

Reply run_inspect(Game *game, const Call *call)
{
    const Entity *entity = match_subject(game, call->who, *call->text ? call->text : "here");
    if (!entity)
        return REPLY_REFUSED;
    Buffer title = {0};
    entity_describe(&title, entity);
    tell(game, call->who, entity_is_dormant(entity) ? "inspect.dormant" : "inspect.title",
         ARGUMENTS({"name", title.data}));
    buffer_free(&title);

    for (size_t i = 0; i < COUNT(shown_fields); i++)
        show_value(game, call, entity, shown_fields[i].name, value_integer(shown_fields[i].field));
    Value logics = value_integer(FIELD_LOGICS);
    if (table_find(entity->own, logics).type != VALUE_NIL)
        show_line(game, call, "logics without play", entity_default(entity, logics), NULL, NIL);
    if (entity_is_player(entity) && !entity_has_logic(entity, PLAYER_LOGIC))
        tell(game, call->who, "inspect.player_logic", NULL);
    Value attributes = entity_attributes(entity);
    EACH (pair, *as_table(attributes))
        show_value(game, call, entity, as_text(pair->key), pair->key);
    value_release(attributes);

    show_spawns(game, call, entity);
    show_timers(game, call, entity, MAX_RELATED);
    const ExitList *exits = room_exits(game->world, entity);
    for (uint32_t i = 0; i < exits->count && i < MAX_RELATED; i++)
        show_line(game, call, exits->items[i].direction, entity_value(exits->items[i].to),
                  exits->items[i].portal, value_integer(FIELD_PATHS));
    show_paths(game, call, entity);
    show_held(game, call, entity_characters(entity));
    show_held(game, call, entity_items(entity));
    return REPLY_HANDLED;
}

Reply run_trace(Game *game, const Call *call)
{
    bool is_ending = !strcmp(call->text, "off");
    const Entity *thing = is_ending ? NULL : match_subject(game, call->who, call->text);
    if (!thing && !is_ending)
        return REPLY_REFUSED;
    EntityId id = thing ? thing->id : 0;
    task_defer(game, trace_switch, call->who->session, &id, sizeof id);
    tell(game, call->who, thing ? "trace.on" : "trace.off",
         ARGUMENTS({"name", thing ? entity_name(thing) : ""}));
    return REPLY_HANDLED;
}
