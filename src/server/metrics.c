#include "metrics.h"

#include "net/address.h"
#include "net/web/web.h"
#include "server/server.h"
#include "world/census.h"
#include "world/pack.h"

static const double turn_bounds[TURN_BUCKETS - 1] = {0.0001, 0.001, 0.005, 0.01, 0.05, 0.1, 1};

void metrics_note_turn(Metrics *metrics, uint64_t nanoseconds)
{
    size_t bucket = 0;
    while (bucket < COUNT(turn_bounds) && (double)nanoseconds > turn_bounds[bucket] * 1e9)
        bucket++;
    metrics->turns[bucket]++;
    metrics->turn_ns += nanoseconds;
}

static void add_heading(Buffer *out, const char *name, const char *type, const char *help)
{
    buffer_printf(out, "# HELP mudlark_%s %s\n# TYPE mudlark_%s %s\n", name, help, name, type);
}

static void add_turns(Buffer *out, const Metrics *metrics)
{
    unsigned long long count = 0;
    add_heading(out, "turn_seconds", "histogram", "How long turns that ran anything took.");
    for (size_t i = 0; i < COUNT(turn_bounds); i++)
        buffer_printf(out, "mudlark_turn_seconds_bucket{le=\"%g\"} %llu\n", turn_bounds[i],
                      count += metrics->turns[i]);
    count += metrics->turns[TURN_BUCKETS - 1];
    buffer_printf(out,
                  "mudlark_turn_seconds_bucket{le=\"+Inf\"} %llu\n"
                  "mudlark_turn_seconds_sum %.6f\nmudlark_turn_seconds_count %llu\n",
                  count, (double)metrics->turn_ns / 1e9, count);
}

static void add_figures(Buffer *out, const Server *server)
{
    uint64_t packed = pack_count(server->engine->world, NULL, NULL);
    const Game *game = server->engine->game;
    StoreFigures store = store_figures(server->store);
    ScriptCost scripts = script_total_cost(server->engine->script);
    const struct {
        const char *name, *type, *help;
        double value;
    } figures[] = {
        {"players", "gauge", "Players in the world.", game->online.count},
        {"connections", "gauge", "Players' connections, logged in or not.", game->sessions.used},
        {"entities", "gauge", "Entities of every kind.", census_total(game->world)},
        {"packed_things", "gauge", "Of those, the things that absent players carry in packs.",
         packed},
        {"timers", "gauge", "Pending timers.", game->world->timers.count},
        {"commands_total", "counter", "Lines typed.", server->metrics.lines},
        {"journal_records_total", "counter", "Turns stored in the world's life.", store.records},
        {"journal_lag_records", "gauge", "Stored turns not yet in the database.", store.unfolded},
        {"script_calls_total", "counter", "Calls into Lua.", scripts.calls},
        {"script_seconds_total", "counter", "Time spent in Lua.", scripts.nanoseconds / 1e9},
        {"script_errors_total", "counter", "Calls into Lua that failed.", scripts.errors},
    };
    for (size_t i = 0; i < COUNT(figures); i++) {
        add_heading(out, figures[i].name, figures[i].type, figures[i].help);
        buffer_printf(out, "mudlark_%s %.15g\n", figures[i].name, figures[i].value);
    }
}

/* A proxy on this machine makes everyone look local, so what has come through one is not. */
static void answer_metrics(void *context, const WebRequest *request, WebReply *reply)
{
    const Server *server = context;
    int audience = server->engine->game->settings->metrics;
    if (audience == METRICS_OFF ||
        (audience == METRICS_LOCAL &&
         (request->was_forwarded || !address_is_loopback(request->address)))) {
        reply->status = 404;
        return;
    }
    reply->type = "text/plain; version=0.0.4; charset=utf-8";
    add_figures(&reply->body, server);
    add_turns(&reply->body, &server->metrics);
}

/* A server that cannot save stops, so one that answers at all is well. */
static void answer_health(void *context, const WebRequest *request, WebReply *reply)
{
    (void)context, (void)request;
    buffer_add_text(&reply->body, "ok\n");
}

void metrics_serve(Server *server)
{
    web_route(server->net, (WebRoute){"GET", "/healthz", .handle = answer_health});
    web_route(server->net,
              (WebRoute){"GET", "/metrics", .context = server, .handle = answer_metrics});
}
