/* requests.c - checks a script's request, and puts it in the queue. */
#include "internal.h"

#include "base/text.h"
#include "game/sight.h"
#include "http/libcurl.h"

#include <ctype.h>

enum { USUAL_TRIES = 3, REQUEST_COST = 2000 };

static const char METHODS[] = "GET HEAD POST PUT PATCH DELETE";

static void check_fields(lua_State *L, Value request)
{
    static const char *const known[] = {"url",  "query",  "method", "headers", "body",
                                        "json", "answer", "data",   "tries"};
    EACH (field, *as_table(request)) {
        Nearest nearest = {as_text(field->key) ? as_text(field->key) : DECIMAL(field->key.integer)};
        for (size_t i = 0; i < COUNT(known); i++)
            nearest_offer(&nearest, known[i]);
        if (!nearest.best)
            luaL_error(L, "a request has no field \"%s\"", nearest.wanted);
        else if (strcmp(nearest.best, nearest.wanted) != 0)
            luaL_error(L, "a request has no field \"%s\"; did you mean \"%s\"?", nearest.wanted,
                       nearest.best);
    }
}

static void check_line(lua_State *L, const char *text, const char *what)
{
    if (!text)
        luaL_error(L, "%s should be text, or a list of texts and {secret = NAME}", what);
    for (; text && *text; text++)
        if (iscntrl((uint8_t)*text))
            luaL_error(L, "%s cannot hold a line break or a colour", what);
}

/* A secret is a table in a list, so no text that a player typed can ever name one. */
static void check_parts(lua_State *L, Value parts, const char *what)
{
    if (!as_table(parts)->count && !is_numeric(parts))
        check_line(L, as_text(parts), what);
    EACH (part, *as_table(parts)) {
        Value text =
            part->value.type == VALUE_TABLE ? table_get(part->value, "secret") : part->value;
        check_line(L, as_integer(part->key) ? as_text(text) : NULL, what);
    }
}

static void check_url(lua_State *L, Value url)
{
    check_parts(L, url, "url");
    const char *start = as_text(url.type == VALUE_TABLE ? table_at(url, 1) : url);
    const char *origin = start ? script_hold_block(L, http_origin(start)) : NULL;
    if (libcurl_open())
        luaL_error(L, "%s", libcurl_open());
    else if (start && strchr(start, ' '))
        luaL_error(L, "url cannot hold a space; give such text in query, as in query = {q = text}");
    else if (!origin)
        luaL_error(L, "url should start as in \"https://example.org/\"");
    else if (!http_is_listed(script_game(L)->settings, origin))
        luaL_error(L, "%s is not in the setting http.hosts", origin);
}

static void check_query(lua_State *L, Value query)
{
    static const char FORM[] = "query should be a table of names, such as {city = \"Le Mans\"}";
    if (query.type != VALUE_NIL && query.type != VALUE_TABLE)
        luaL_error(L, FORM);
    EACH (field, *as_table(query)) {
        if (!as_text(field->key))
            luaL_error(L, FORM);
        if (field->value.type != VALUE_TEXT && field->value.type != VALUE_BOOLEAN)
            check_parts(L, field->value, as_text(field->key));
    }
}

static void check_headers(lua_State *L, Value headers)
{
    if (headers.type != VALUE_NIL && headers.type != VALUE_TABLE)
        luaL_error(L, "headers should be a table, such as {Accept = \"text/plain\"}");
    EACH (header, *as_table(headers)) {
        const char *name = as_text(header->key) ? as_text(header->key) : "";
        bool is_name = *name;
        for (const char *letter = name; *letter; letter++)
            is_name &= isalnum((uint8_t)*letter) || *letter == '-' || *letter == '_';
        /* These could steer a request to another site behind a listed one. */
        if (!is_name || !strcasecmp(name, "Host") || !strcasecmp(name, "Content-Length") ||
            !strcasecmp(name, "Transfer-Encoding"))
            luaL_error(L, "a request cannot have a header called \"%s\"", name);
        check_parts(L, header->value, name);
    }
}

/* Held. */
static Value check_body(lua_State *L, Value request)
{
    Value body = table_get(request, "body"), json = table_get(request, "json");
    if (body.type != VALUE_NIL && (body.type != VALUE_TEXT || json.type != VALUE_NIL))
        luaL_error(L, "give a request either a body of text, or json");
    if (json.type == VALUE_NIL)
        return body;
    Buffer encoded = {0};
    sight_add_json(script_game(L), &encoded, NULL, json);
    body = value_text(buffer_text(&encoded));
    buffer_free(&encoded);
    return script_hold(L, body);
}

static void check_size(lua_State *L, Value request)
{
    Buffer *printed = script_scratch(L);
    value_print(printed, request);
    if (printed->length > HTTP_MAX_REQUEST)
        luaL_error(L, "a request can have at most %d KiB", HTTP_MAX_REQUEST >> 10);
}

static int enqueue(lua_State *L, int index, const Entity *asker)
{
    Game *game = script_game(L);
    script_charge(L, REQUEST_COST);
    luaL_checktype(L, index, LUA_TTABLE);
    Value given = script_check_value(L, index);
    check_fields(L, given);
    check_size(L, given);
    check_url(L, table_get(given, "url"));
    check_query(L, table_get(given, "query"));
    check_headers(L, table_get(given, "headers"));
    Value body = check_body(L, given), method = table_get(given, "method");
    Value tries = table_get(given, "tries"), answer = table_get(given, "answer");
    if (method.type != VALUE_NIL && !(as_text(method) && text_lists(METHODS, as_text(method))))
        return luaL_error(L, "method should be one of %s", METHODS);
    if (tries.type != VALUE_NIL && (as_integer(tries) < 1 || tries.integer > HTTP_MAX_TRIES))
        return luaL_error(L, "tries should be from 1 to %d", HTTP_MAX_TRIES);
    if (answer.type != VALUE_NIL &&
        (!asker || !as_text(answer) || event_type_named(as_text(answer)) != OWN_TYPE))
        return luaL_error(L, "answer should name an action of your own, in entity:request");

    Entity *queue = entity_keyed(game->world, KIND_RECORD, HTTP_QUEUE);
    if (as_table(queue->own)->count > HTTP_MAX_WAITING) { /* one key is its name */
        game_refuse(game, "http.too_many", NULL);
        return script_push_refusal(L, false);
    }
    Value request = value_retain(given);
    if (method.type == VALUE_NIL)
        table_set(&request, "method", value_text(body.type == VALUE_NIL ? "GET" : "POST"));
    if (table_get(given, "json").type != VALUE_NIL)
        table_set(&request, "json", value_boolean(true));
    table_set(&request, "body", value_retain(body));
    table_set(&request, "tries", tries.type == VALUE_NIL ? value_integer(USUAL_TRIES) : tries);
    table_set(&request, "asker", answer.type == VALUE_NIL ? NIL : entity_value(asker));

    char key[DECIMAL_SIZE]; /* padded, so that the oldest request comes first */
    const Pair *newest = &queue->own.table->items[queue->own.table->count - 1];
    snprintf(key, sizeof key, "%012lld",
             as_text(newest->key) ? atoll(as_text(newest->key)) + 1 : 1);
    entity_set(game->world, queue, key, request);
    void *http = script_context(L);
    task_defer(game, http_wake, NULL, &http, sizeof http);
    return script_push_boolean(L, true);
}

static int entity_request(lua_State *L)
{
    const Entity *asker = script_check_entity(L, 1);
    return asker ? enqueue(L, 2, asker) : script_push_boolean(L, false);
}

static int world_request(lua_State *L)
{
    return enqueue(L, 1, NULL);
}

const Library http_entity_library = {
    "Entity",
    "HTTP",
    (const Binding[]){
        {"request", "request Request", "boolean queued; string? reason",
         "Sends an [HTTP request](http.md#sending-a-request) once this task has ended well. The "
         "entity later gets the action that `request.answer` names. Returns false if too many "
         "requests are waiting.",
         entity_request},
        {0},
    },
};

const Library http_world_library = {
    "world",
    "HTTP",
    (const Binding[]){
        {"request", "request Request", "boolean queued; string? reason",
         "Like `Entity:request`, when you need no answer. A failure is written to the log.",
         world_request},
        {0},
    },
};
