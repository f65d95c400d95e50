/* vocabulary.c - what editors complete and offer, from the records that the server itself uses. */
#include "files.h"

#include "content/schema.h"
#include "dialog/keys.h"

static void put_word(Buffer *out, const char *owner, const char *name, const char *form,
                     const char *about)
{
    studio_open(out, NULL, '{');
    studio_put_text(out, "owner", owner);
    studio_put_text(out, "name", name);
    studio_put_text(out, "form", form);
    studio_put_text(out, "about", about);
    buffer_add_byte(out, '}');
}

static bool run_words(StudioCall *call)
{
    Buffer *out = &call->out;
    studio_open(out, "words", '[');
    const Library *library;
    for (size_t i = 0; (library = script_library(call->engine->script, i)); i++)
        for (const Binding *binding = library->bindings; binding->name; binding++)
            put_word(out, library->name, binding->name, binding->parameters, binding->about);
    for (const Property *property = script_properties; property->name; property++)
        put_word(out, "property", property->name, property->type, property->about);
    for (const EventField *field = event_fields; field->name; field++)
        put_word(out, "event", field->name, NULL, NULL);
    for (EventType type = 0; type < OWN_TYPE; type++)
        put_word(out, type < HANDLED_TYPES ? "handler" : "type", event_type_name(type), NULL, NULL);
    Value declarations = schema_list_all(content_current(call->game->content));
    EACH (pair, *as_table(declarations))
        put_word(out, "attribute", as_text(table_get(pair->value, "name")),
                 as_text(table_get(pair->value, "type")), as_text(table_get(pair->value, "about")));
    value_release(declarations);
    buffer_add_byte(out, ']');
    return true;
}

static void put_dialog_keys(Buffer *out, const char *name, const DialogKey *keys)
{
    static const char *const shapes[SHAPE_CHOICES + 1] = {
        [SHAPE_TEXT] = "text",       [SHAPE_NAME] = "name",       [SHAPE_NAMES] = "names",
        [SHAPE_NUMBER] = "number",   [SHAPE_AMOUNTS] = "amounts", [SHAPE_NUMBERS] = "numbers",
        [SHAPE_VALUES] = "values",   [SHAPE_COUNTER] = "counter", [SHAPE_SIGNAL] = "signal",
        [SHAPE_CONDITIONS] = "group"};
    static const char *const topics[] = {
        [TOPIC_VIEW] = "view",       [TOPIC_ITEM] = "item",   [TOPIC_FLAG] = "flag",
        [TOPIC_COUNTER] = "counter", [TOPIC_QUEST] = "quest", [TOPIC_ATTRIBUTE] = "attribute"};
    studio_open(out, name, '[');
    for (const DialogKey *key = keys; key->name; key++) {
        if (key->operation == OP_NONE)
            continue;
        studio_open(out, NULL, '{');
        studio_put_text(out, "name", key->name);
        studio_put_text(out, "help", key->help);
        studio_put_text(out, "shape", shapes[key->shape]);
        studio_put_text(out, "topic", topics[key->topic]);
        buffer_add_byte(out, '}');
    }
    buffer_add_byte(out, ']');
}

static bool run_dialog_keys(StudioCall *call)
{
    put_dialog_keys(&call->out, "effects", choice_keys);
    put_dialog_keys(&call->out, "tests", condition_keys);
    return true;
}

const StudioRequest vocabulary_requests[] = {
    {"file_words", run_words, LEVEL_BUILDER},
    {"dialog_keys", run_dialog_keys, LEVEL_BUILDER, .is_unconfined = true},
    {0},
};
