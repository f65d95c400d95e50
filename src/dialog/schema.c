/* schema.c - the tables of keys as a JSON Schema, for editors. */
#include "keys.h"

#include "base/text.h"

#include <json-c/json.h>

#define REFER(name) "{'$ref': '#/definitions/" name "'}"
#define ONE_OR_LIST(schema) "{'anyOf': [" schema ", {'type': 'array', 'items': " schema "}]}"
#define NUMBERS "{'type': 'object', 'additionalProperties': {'type': 'number'}}"

/* json-c reads single quotes too. */
static const char *const shapes[] = {
    [SHAPE_TEXT] = "{'type': 'string'}",
    [SHAPE_LINES] = ONE_OR_LIST("{'type': 'string'}"),
    [SHAPE_BOOLEAN] = "{'type': 'boolean'}",
    [SHAPE_WORD] = "{'enum': []}",
    [SHAPE_NAME] = "{'allOf': [" REFER("name") "]}",
    [SHAPE_NAMES] = ONE_OR_LIST(REFER("name")),
    [SHAPE_NUMBER] = "{'type': 'number'}",
    [SHAPE_AMOUNTS] = "{'anyOf': [" NUMBERS ", " ONE_OR_LIST(REFER("name")) "]}",
    [SHAPE_NUMBERS] = NUMBERS,
    [SHAPE_VALUES] = "{'type': 'object'}",
    [SHAPE_ANY] = "{}",
    [SHAPE_COUNTER] = ONE_OR_LIST(REFER("counter")),
    [SHAPE_SIGNAL] = ONE_OR_LIST("{'anyOf': [" REFER("name") ", " REFER("signal") "]}"),
    [SHAPE_CONDITIONS] = ONE_OR_LIST(REFER("condition")),
    [SHAPE_CHOICES] = "{'type': 'array', 'items': " REFER("choice") "}",
};

static const char frame[] =
    "{'$schema': 'http://json-schema.org/draft-07/schema#', 'title': 'A Mudlark dialog',"
    " 'type': 'object', 'anyOf': [{'required': ['1']}, {'required': ['start']}],"
    " 'properties': {'$schema': {'type': 'string'}},"
    " 'additionalProperties': {'$ref': '#/definitions/view'},"
    " 'definitions': {'name': {'type': ['string', 'integer'], 'minLength': 1}}}";

static void append(json_object *object, const char *list, const char *text)
{
    json_object_array_add(json_object_object_get(object, list), json_object_new_string(text));
}

static json_object *describe_key(const DialogKey *key)
{
    json_object *schema = json_tokener_parse(shapes[key->shape]);
    Buffer word = {0};
    for (const char *rest = key->words; key->shape == SHAPE_WORD && *rest;) {
        rest = text_word(rest, &word);
        append(schema, "enum", word.data);
    }
    buffer_free(&word);
    json_object_object_add(schema, "description", json_object_new_string(key->help));
    return schema;
}

static void define(json_object *root, const char *name, const DialogKey *keys)
{
    json_object *schema = json_tokener_parse(
        "{'type': 'object', 'additionalProperties': false, 'required': [], 'properties': {}}");
    for (const DialogKey *key = keys; key->name; key++) {
        json_object_object_add(json_object_object_get(schema, "properties"), key->name,
                               describe_key(key));
        if (key->is_required)
            append(schema, "required", key->name);
    }
    json_object_object_add(json_object_object_get(root, "definitions"), name, schema);
}

void dialog_write_schema(Buffer *out)
{
    json_object *root = json_tokener_parse(frame);
    define(root, "view", view_keys);
    define(root, "choice", choice_keys);
    define(root, "condition", condition_keys);
    define(root, "counter", counter_keys);
    define(root, "signal", signal_keys);
    int style = JSON_C_TO_STRING_PRETTY | JSON_C_TO_STRING_SPACED | JSON_C_TO_STRING_NOSLASHESCAPE;
    buffer_printf(out, "%s\n", json_object_to_json_string_ext(root, style));
    json_object_put(root);
}
