/* inspect.c - shows a builder an entity's values, and where each comes from. */
#include "commands.h"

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
    {FIELD_QUANTITY, "quantity"},
    {FIELD_STACKABLE, "stackable"},
    {FIELD_DIALOG, "dialog"},
    {FIELD_LOGICS, "logics"},
    {FIELD_COMMANDS, "commands"},
    {FIELD_CLOSED, "closed"},
};

static void add_source(Game *game, Buffer *out, const Entity *entity, Value key)
{
    const Entity *source = entity;
    while (table_find(source->own, key).type == VALUE_NIL &&
           table_find(source->definition, key).type == VALUE_NIL)
        source = source->template;
    bool is_play = table_find(source->own, key).type != VALUE_NIL;
    const char *label = source == entity ? is_play ? "inspect.from_play" : "inspect.from_file"
                        : is_play        ? "inspect.from_template_in_play"
                                         : "inspect.from_template";
    messages_format(game->messages, out, label,
                    ARGUMENTS({"template", source == entity ? "" : entity_key(source)}));
}

static void show_value(Game *game, const Call *call, const Entity *entity, const char *name,
                       Value key)
{
    Value value = entity_lookup(entity, key);
    if (value.type == VALUE_NIL)
        return;
    Buffer text = {0}, source = {0};
    const Entity *referent = world_find(game->world, as_entity(value));
    if (referent)
        entity_describe(&text, referent);
    else
        value_print(&text, value);
    add_source(game, &source, entity, key);
    tell(game, call->who, "inspect.value",
         ARGUMENTS({"name", name}, {"value", text.data}, {"source", buffer_text(&source)}));
    buffer_free(&text);
    buffer_free(&source);
}

static void show_related(Game *game, const Call *call, const char *name, const Entity *related)
{
    Buffer text = {0};
    entity_describe(&text, related);
    tell(game, call->who, "inspect.value",
         ARGUMENTS({"name", name}, {"value", text.data}, {"source", ""}));
    buffer_free(&text);
}

static Entity *find_subject(Game *game, const Call *call)
{
    Entity *entity = match_anywhere(game, call->who, *call->text ? call->text : "here");
    for (Kind kind = KIND_CHARACTER_TEMPLATE; !entity && kind <= KIND_ITEM_TEMPLATE; kind++)
        entity = world_find_key(game->world, kind, call->text);
    return entity;
}

Reply run_inspect(Game *game, const Call *call)
{
    enum { MAX_RELATED = 200 };
    const Entity *entity = find_subject(game, call);
    if (!entity)
        return REPLY_REFUSED;
    Buffer title = {0};
    entity_describe(&title, entity);
    tell(game, call->who, entity_is_dormant(entity) ? "inspect.dormant" : "inspect.title",
         ARGUMENTS({"name", title.data}));
    buffer_free(&title);

    for (size_t i = 0; i < COUNT(shown_fields); i++)
        show_value(game, call, entity, shown_fields[i].name, value_integer(shown_fields[i].field));
    Value attributes = entity_attributes(entity);
    EACH (pair, *as_table(attributes))
        show_value(game, call, entity, as_text(pair->key), pair->key);
    value_release(attributes);

    const ExitList *exits = room_exits(game->world, entity);
    for (uint32_t i = 0; i < exits->count && i < MAX_RELATED; i++)
        show_related(game, call, exits->items[i].direction, exits->items[i].to);
    const EntityList *held[] = {entity_characters(entity), entity_items(entity)};
    for (size_t list = 0; list < COUNT(held); list++)
        for (uint32_t i = 0; i < held[list]->count && i < MAX_RELATED; i++)
            show_related(game, call, "holds", held[list]->items[i]);
    return REPLY_HANDLED;
}
