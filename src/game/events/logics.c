/* logics.c - events that address one entity, or change what it is. */
#include "events.h"

#include "content/schema.h"
#include "game/command.h"

enum { MAX_ATTRIBUTE_NAME = 256, MAX_ATTRIBUTES = 10000, MAX_LOGICS = 64 };

/* The command has told its character why it was refused, so the event gives no reason. */
static bool run_line(Game *game, Entity *who, const char *line, Level level)
{
    if (!who->place || entity_is_dormant(who))
        return game_refuse(game, "gone", NULL);
    command_run(game, who, line, (Authority){level});
    return true;
}

bool run_command(Game *game, Event *event)
{
    return run_line(game, event->who, event->content, LEVEL_PLAYER);
}

bool do_at_level(Game *game, Entity *entity, Value table, Level level)
{
    Event action;
    if (!event_from_table(game->world, table, &action))
        return game_refuse(game, "failure", NULL);
    if (action.type == RUN_COMMAND && action.content && entity_kind(entity) == KIND_CHARACTER)
        return run_line(game, entity, action.content, level);

    const char *text = action.type == ON_ERROR && action.message ? action.message : action.content;
    if (text && (action.type == ON_ERROR || action.type == VISION || action.type == ANNOUNCE))
        tell_text(game, entity, text);
    if (!logic_address(game, entity, NULL, &action))
        return false;
    show_to_extensions(game, entity, &action);
    return true;
}

bool do_action(Game *game, Event *event)
{
    return do_at_level(game, event->entity, event->action, LEVEL_PLAYER);
}

static bool has_logic(const Event *event)
{
    return entity_has_logic(event->entity, event->logic);
}

static bool refuse_logic(Game *game, const Event *event, const char *key)
{
    const char *guess = logic_find(game, event->logic) ? NULL : logic_nearest(game, event->logic);
    if (guess)
        return game_refuse(game, "key.misspelt",
                           ARGUMENTS({"kind", "logic"}, {"key", event->logic}, {"guess", guess}));
    return game_refuse(game, key,
                       ARGUMENTS({"logic", event->logic}, {"name", entity_name(event->entity)}));
}

bool message_logic(Game *game, Event *event)
{
    Event action;
    if (!has_logic(event) &&
        (strcmp(event->logic, PLAYER_LOGIC) || !entity_is_player(event->entity)))
        return refuse_logic(game, event, "logic.absent");
    if (!event_from_table(game->world, event->action, &action))
        return game_refuse(game, "failure", NULL);
    return logic_address(game, event->entity, event->logic, &action);
}

bool add_logic(Game *game, Event *event)
{
    if (!logic_find(game, event->logic))
        return refuse_logic(game, event, "logic.unknown");
    if (has_logic(event))
        return refuse_logic(game, event, "logic.present");
    Value names = entity_logics(event->entity);
    if (as_table(names)->count >= MAX_LOGICS) {
        value_release(names);
        return refuse_logic(game, event, "logic.too_many");
    }
    table_push(&names, value_text(event->logic));
    logic_set_names(game, event->entity, names);
    logic_tell_one(game, event->entity, event->logic, event);
    logic_start(game, event->entity);
    return true;
}

bool del_logic(Game *game, Event *event)
{
    Entity *entity = event->entity;
    if (!has_logic(event))
        return refuse_logic(game, event, "logic.absent");
    logic_tell_one(game, entity, event->logic, event);
    if (!entity_exists(entity))
        return game_refuse(game, "interrupted", NULL);
    Value names = entity_logics(entity);
    logic_set_names(game, entity, table_without(names, event->logic));
    value_release(names);
    logic_start(game, entity); /* forgets that it had started */
    return true;
}

bool modify_attribute(Game *game, Event *event)
{
    Event step = *event;
    Entity *entity = event->entity;
    step.old = entity_get(entity, event->attribute);
    if (!*event->attribute || strlen(event->attribute) > MAX_ATTRIBUTE_NAME)
        return game_refuse(game, "attribute.bad_name", NULL);
    if (!value_fits(event->value))
        return game_refuse(game, "attribute.too_large", NULL);
    if (step.old.type == VALUE_NIL &&
        as_table(entity->own)->count + as_table(table_at(entity->own, FIELD_EDITS))->count >=
            MAX_ATTRIBUTES)
        return game_refuse(game, "attribute.too_many", NULL);
    if (kind_has_logics(entity_kind(entity)))
        step.value =
            schema_switch(content_current(game->content), entity, event->attribute, step.value);
    entity_set(game->world, entity, event->attribute, value_retain(step.value));
    logic_tell(game, entity, &step);
    return true;
}
