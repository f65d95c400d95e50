/* studio.c - the table of requests, and the one gate through which all of them pass. */
#include "accounts/sanction.h"
#include "accounts/token.h"
#include "base/log.h"
#include "base/text.h"
#include "game/confinement.h"
#include "studio/files.h"
#include "studio/world.h"

#define API_PATH "/studio/api/"
#define BEARER "Bearer "

enum { MAX_BODY = 4 << 20, MAX_AUDITED = 300 };

struct Studio {
    Engine *engine;
    StudioHost host;
    Trials trials;
};

static bool greet(StudioCall *call);

static const StudioRequest own_requests[] = {
    {"hello", greet, LEVEL_PLAYER, .is_polled = true},
    {0},
};

static const StudioRequest *const tables[] = {
    own_requests,   build_requests, lookup_requests, map_requests,   overview_requests,
    thing_requests, file_requests,  saving_requests, trial_requests, vocabulary_requests,
};

#define EACH_REQUEST                                                                               \
    for (size_t table = 0; table < COUNT(tables); table++)                                         \
        for (const StudioRequest *request = tables[table]; request->name; request++)

static bool has_level(const Entity *account, const StudioRequest *request)
{
    Level level = account_level(account);
    return request->is_for_any_staff ? level != LEVEL_PLAYER : level_allows(level, request->level);
}

/* Who the visitor is, and what they may ask for. */
static bool greet(StudioCall *call)
{
    Buffer *out = &call->out;
    bool is_confined = !confinement_allows_all(call->game, call->who);
    studio_put_text(out, "world", call->game->settings->name);
    studio_put_text(out, "name", entity_name(call->who));
    studio_put_text(out, "account", account_name(call->account));
    studio_put_text(out, "level", level_name(account_level(call->account)));
    studio_put_boolean(out, "isConfined", is_confined);
    studio_open(out, "may", '{');
    EACH_REQUEST
    {
        studio_put_boolean(out, request->name,
                           has_level(call->account, request) &&
                               !(request->is_unconfined && is_confined));
    }
    buffer_add_byte(out, '}');
    return true;
}

static bool is_free_of(StudioCall *call, Value sanction, const char *message)
{
    if (sanction.type == VALUE_NIL)
        return true;
    buffer_truncate(&call->game->refusal, 0);
    sanction_describe(call->game, &call->game->refusal, message, sanction);
    return false;
}

bool studio_admits(StudioCall *call)
{
    Game *game = call->game;
    const char *header = web_header(call->web, "Authorization");
    call->who = header && text_starts_with(header, BEARER)
                    ? token_check(game, header + strlen(BEARER))
                    : NULL;
    call->account = call->who ? account_of(game->world, call->who) : NULL;
    if (!call->who)
        return studio_refuse(call, 401, "You are not logged in.");
    if (!has_level(call->account, call->request))
        return studio_refuse(call, 403, "That is only for %ss.", level_name(call->request->level));
    if (is_free_of(call, sanction_of_address(game, call->web->address), "login.banned") &&
        is_free_of(call, sanction_find(game, call->account, SANCTION_FREEZE), "sanction.frozen") &&
        (!call->request->is_unconfined || confinement_allows_all(game, call->who)))
        return true;
    call->status = 403;
    return false;
}

/* Refusals are limited, so that a player cannot fill the log with them. */
static void audit(const StudioCall *call, bool is_admitted)
{
    if (is_admitted ? call->request->is_polled
                    : !call->who || !game_allow(call->game, "studio refusal", call->account->id,
                                                (Rate){.interval_us = 1000000, .burst = 100}))
        return;
    log_write(LOG_AUDIT, "%s: studio %s%s %.*s", entity_name(call->who), call->request->name,
              is_admitted ? "" : " (refused)", MAX_AUDITED, call->web->body);
}

static void answer(StudioCall *call, bool went_well)
{
    WebReply *reply = call->reply;
    Buffer *body = went_well ? &call->out : &call->details;
    if (!went_well) {
        studio_put_text(body, "error", buffer_text(&call->game->refusal));
        reply->status = call->status ? call->status : 422;
    }
    reply->type = "application/json";
    buffer_add(&reply->body, body->data, body->length);
    buffer_add_byte(&reply->body, '}');
    json_object_put(call->arguments);
    buffer_free(&call->out);
    buffer_free(&call->details);
    free(call);
}

void studio_defer(StudioCall *call)
{
    call->is_deferred = true;
    web_defer(call->reply);
}

void studio_finish(StudioCall *call, bool went_well)
{
    WebReply *reply = call->reply;
    answer(call, went_well);
    web_finish(reply);
}

static bool run(StudioCall *call)
{
    EACH_REQUEST
    {
        if (!strcmp(request->name, call->web->path + strlen(API_PATH)))
            call->request = request;
    }
    if (!call->request)
        return studio_refuse(call, 404, "The studio has no such request. Try reloading the page.");
    bool is_admitted = studio_admits(call);
    audit(call, is_admitted);
    if (!is_admitted)
        return false;
    call->arguments = json_tokener_parse(call->web->body);
    if (!json_object_is_type(call->arguments, json_type_object))
        return studio_refuse(call, 400, "The request is not a JSON object.");
    return call->request->run(call);
}

static void handle(void *context, const WebRequest *request, WebReply *reply)
{
    Studio *studio = context;
    studio->host.begin_turn(studio->host.context);
    StudioCall *call = NEW(StudioCall);
    *call = (StudioCall){.engine = studio->engine,
                         .game = studio->engine->game,
                         .host = studio->host,
                         .trials = &studio->trials,
                         .web = request,
                         .reply = reply};
    buffer_add_byte(&call->out, '{');
    buffer_add_byte(&call->details, '{');
    bool went_well = run(call);
    if (!call->is_deferred)
        answer(call, went_well);
}

Studio *studio_start(Engine *engine, Net *net, StudioHost host)
{
    Studio *studio = NEW(Studio);
    *studio = (Studio){engine, host};
    web_route(net, (WebRoute){"POST", API_PATH, MAX_BODY, studio, handle, .is_prefix = true});
    return studio;
}

void studio_free(Studio *studio)
{
    free(studio);
}
