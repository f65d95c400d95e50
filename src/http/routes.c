/* routes.c - answers /world/NAME with the script routes/NAME.lua. */
#include "internal.h"

#include "base/styled.h"
#include "base/text.h"
#include "game/sight.h"
#include "gmcp/gmcp.h"
#include "net/address.h"
#include "net/web/web.h"

#include <ctype.h>
#include <sodium.h>

#define PREFIX "/world/"

enum { VISITS_PER_SECOND = 10, VISITS_AT_ONCE = 30 };

static const char *const methods[] = {"GET", "POST", "PUT", "PATCH", "DELETE"};

void http_check_route(lua_State *L, const SourceFile *file)
{
    (void)file;
    if (!lua_istable(L, -1))
        luaL_error(L, "a route should return a table, such as { GET = function(request) ... end }");
    for (lua_pushnil(L); lua_next(L, -2); lua_pop(L, 1)) {
        const char *key = lua_type(L, -2) == LUA_TSTRING ? lua_tostring(L, -2) : "";
        int type = !strcmp(key, "secret") ? LUA_TSTRING : !strcmp(key, "cors") ? LUA_TBOOLEAN : 0;
        for (size_t i = 0; i < COUNT(methods); i++)
            type = strcmp(key, methods[i]) ? type : LUA_TFUNCTION;
        if (!type)
            luaL_error(L,
                       "a route has no field \"%s\", only GET, POST, PUT, PATCH, DELETE, secret "
                       "and cors",
                       key);
        if (lua_type(L, -1) != type)
            luaL_error(L, "a route's %s should be a %s", key, lua_typename(L, type));
    }
}

static void refuse(WebReply *reply, int status, const char *text)
{
    *reply = (WebReply){status, "text/plain; charset=utf-8", reply->headers, reply->body};
    buffer_truncate(&reply->body, 0);
    buffer_add_text(&reply->body, text);
}

/* Takes the same time however much of the header is right. */
static bool header_is(const WebRequest *request, const char *name, const char *kind,
                      const char *proof)
{
    const char *given = web_header(request, name);
    if (!given || strncasecmp(given, kind, strlen(kind)) != 0)
        return false;
    given += strlen(kind);
    return strlen(given) == strlen(proof) && !sodium_memcmp(given, proof, strlen(proof));
}

/* By sending it, or by signing the body with it as GitHub's webhooks do. */
static bool proves_secret(const WebRequest *request, const char *secret)
{
    uint8_t digest[crypto_auth_hmacsha256_BYTES];
    char signature[2 * sizeof digest + 1];
    crypto_auth_hmacsha256_state state;
    crypto_auth_hmacsha256_init(&state, (const uint8_t *)secret, strlen(secret));
    crypto_auth_hmacsha256_update(&state, (const uint8_t *)request->body, request->body_size);
    crypto_auth_hmacsha256_final(&state, digest);
    sodium_bin2hex(signature, sizeof signature, digest, sizeof digest);
    return header_is(request, "Authorization", "Bearer ", secret) ||
           header_is(request, "X-Hub-Signature-256", "sha256=", signature);
}

static Value decode_part(const char *text)
{
    Buffer decoded = {0};
    for (uint8_t byte; (byte = *text); text++) {
        if (byte == '%' && isxdigit((uint8_t)text[1]) && isxdigit((uint8_t)text[2])) {
            sodium_hex2bin(&byte, 1, text + 1, 2, NULL, NULL, NULL);
            text += 2;
        }
        buffer_add_byte(&decoded, (char)byte);
    }
    Value value = gmcp_clean_text(buffer_text(&decoded), decoded.length);
    buffer_free(&decoded);
    return value;
}

static Value decode_query(const char *query)
{
    Value table = table_new();
    char *copy = memory_string(query), *rest = copy;
    for (char *plus = copy; (plus = strchr(plus, '+'));)
        *plus = ' ';
    for (char *text; (text = strsep(&rest, "&"));) {
        Value name = decode_part(strsep(&text, "="));
        if (*as_text(name))
            table_put(&table, name, decode_part(text ? text : ""));
        value_release(name);
    }
    free(copy);
    return table;
}

typedef struct {
    const WebRequest *request;
    WebReply *reply;
    char *file;       /* "routes/NAME" */
    const char *rest; /* of the path */
    bool only_reads;
} Visit;

static void push_request(lua_State *L, const Visit *visit)
{
    const WebRequest *request = visit->request;
    Value table = NIL;
    table_set(&table, "path", gmcp_clean_text(visit->rest, strlen(visit->rest)));
    table_set(&table, "query", decode_query(request->query));
    http_describe(&table, request->headers, request->body, request->body_size);
    script_push_value(L, script_hold(L, table));
}

static void take_reply(lua_State *L, WebReply *reply, Value answer)
{
    Value status = table_get(answer, "status"), json = table_get(answer, "json");
    Value page = table_get(answer, "page"), text = table_get(answer, "text");
    int bodies = (json.type != VALUE_NIL) + (page.type != VALUE_NIL) + !!as_text(text);
    bool is_empty = answer.type == VALUE_NIL || status.type != VALUE_NIL;
    if (bodies > 1 || (!bodies && !is_empty))
        luaL_error(L, "%s",
                   "a route should answer with one of {text = …}, {json = …} and {page = …}");
    if (status.type != VALUE_NIL &&
        (as_integer(status) < 200 || status.integer > 599 || status.integer / 100 == 3))
        luaL_error(L, "status should be from 200 to 299, or from 400 to 599");
    reply->status = status.type == VALUE_NIL ? 200 : (int)status.integer;
    if (reply->status == 204)
        return;
    if (json.type != VALUE_NIL) {
        reply->type = "application/json";
        sight_add_json(script_game(L), &reply->body, NULL, json);
    } else if (page.type != VALUE_NIL) {
        reply->type = "text/html; charset=utf-8";
        http_put_page(L, &reply->body, table_get(answer, "title"), page);
    } else if (as_text(text)) {
        styled_plain(&reply->body, as_text(text));
    }
}

static int take_reply_protected(lua_State *L)
{
    take_reply(L, lua_touserdata(L, 1), script_check_value(L, 2));
    return 0;
}

/* The script has returned by now, so an error would not say which it was. */
static void take_reply_of(lua_State *L, const Visit *visit)
{
    lua_pushcfunction(L, take_reply_protected);
    lua_pushlightuserdata(L, visit->reply);
    lua_rotate(L, -3, 2);
    if (lua_pcall(L, 2, 0, 0) != LUA_OK)
        luaL_error(L, "%s.lua: %s", visit->file, lua_tostring(L, -1));
}

static void list_methods(lua_State *L, int route, WebReply *reply, const char *header)
{
    Buffer *allowed = script_scratch(L);
    for (size_t i = 0; i < COUNT(methods); i++)
        if (lua_getfield(L, route, methods[i]))
            buffer_printf(allowed, "%s%s", allowed->length ? ", " : "", methods[i]);
    web_add_header(reply, header, buffer_text(allowed));
}

/* A browser asks first, with no secret, before a page on another site may send JSON. */
static void allow_other_sites(lua_State *L, int route, WebReply *reply)
{
    list_methods(L, route, reply, "Access-Control-Allow-Methods");
    web_add_header(reply, "Access-Control-Allow-Headers", "Authorization, Content-Type");
    reply->status = 204;
}

static Reply run_route(lua_State *L, void *context)
{
    const Visit *visit = context;
    const char *method = visit->only_reads ? "GET" : visit->request->method;
    script_push_file(L, visit->file);
    int route = lua_gettop(L);
    if (lua_isnil(L, route)) {
        refuse(visit->reply, 404, "This world has no such route.\n");
        return REPLY_NONE;
    }
    bool is_shared = lua_getfield(L, route, "cors") && lua_toboolean(L, -1);
    if (is_shared)
        web_add_header(visit->reply, "Access-Control-Allow-Origin", "*");
    if (is_shared && !strcmp(method, "OPTIONS")) {
        allow_other_sites(L, route, visit->reply);
        return REPLY_NONE;
    }
    const char *name = lua_getfield(L, route, "secret") ? lua_tostring(L, -1) : NULL;
    if (name && !http_secret(name))
        luaL_error(L, "%s.lua needs the secret \"%s\", which the server has not been given",
                   visit->file, name);
    if (name && !proves_secret(visit->request, http_secret(name))) {
        web_add_header(visit->reply, "WWW-Authenticate", "Bearer");
        refuse(visit->reply, 401, "This route needs its secret.\n");
        return REPLY_NONE;
    }
    if (lua_getfield(L, route, method) != LUA_TFUNCTION) {
        list_methods(L, route, visit->reply, "Allow");
        refuse(visit->reply, 405, "This route does not take that method.\n");
        return REPLY_NONE;
    }
    push_request(L, visit);
    lua_call(L, 1, 2);
    if (lua_isboolean(L, -2) && !lua_toboolean(L, -2))
        return script_reply(L);
    lua_pop(L, 1);
    take_reply_of(L, visit);
    return REPLY_HANDLED;
}

static bool is_within_rate(Game *game, const char *visitor)
{
    Rate rate = {game->settings->commands_per_second ? 1000000 / VISITS_PER_SECOND : 0,
                 VISITS_AT_ONCE};
    return game_allow(game, "route", address_group_of(visitor), rate);
}

static void answer(void *context, const WebRequest *request, WebReply *reply)
{
    Http *http = context;
    Game *game = http->game;
    http->begin_turn(http->context);
    if (!is_within_rate(game, request->address)) {
        web_add_header(reply, "Retry-After", "1");
        refuse(reply, 429, "Too many requests.\n");
        return;
    }
    const char *name = request->path + strlen(PREFIX), *end = strchrnul(name, '/');
    Visit visit = {request, reply, memory_printf("routes/%.*s", (int)(end - name), name),
                   end + !!*end, text_lists("GET HEAD", request->method)};

    task_begin(game, NULL);
    Mark start = task_mark(game);
    Reply result = script_call(http->script, (ScriptCall){"routes", run_route, &visit});
    if (visit.only_reads) /* any crawler or other site can cause a GET */
        task_rewind(game, start);
    if (result == REPLY_REFUSED) {
        refuse(reply, 409, "");
        styled_plain(&reply->body, buffer_text(&game->refusal));
    }
    if (!task_end(game) || result == REPLY_FAILED)
        refuse(reply, 500, "The world's script failed. The server's log says why.\n");
    free(visit.file);
}

void http_add_routes(Http *http, Net *net)
{
    web_route(net, (WebRoute){NULL, PREFIX, HTTP_MAX_REQUEST, http, answer, .is_prefix = true});
}
