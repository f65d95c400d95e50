#include "internal.h"

#include "base/text.h"

#include <sodium.h>

static const char *const level_patterns[] = {"party/*.lvl", NULL};

static void *read_levels(void *context, Draft *draft, Diagnostics *diags)
{
    (void)context;
    PartyLevels *levels = NEW(PartyLevels);
    /* A world's levels replace the built-in ones as a set, not file by file. */
    EACH (file, *(SourceFiles *)draft_files(draft, level_patterns[0]))
        if (!text_starts_with(file->path, "stock/"))
            party_levels_read(levels, file->path, file->text, file->length, diags);
    party_levels_finish(levels, diags);
    return levels;
}

static void use_levels(void *context, void *levels)
{
    PartyService *service = context;
    party_levels_free(&service->levels);
    service->levels = *(PartyLevels *)levels;
    free(levels);
}

static void discard_levels(void *context, void *levels)
{
    (void)context;
    party_levels_free(levels);
    free(levels);
}

PartyService *party_service_new(Game *game, Script *script)
{
    PartyService *service = NEW(PartyService);
    service->game = game;
    content_register(game->content,
                     (FileKind){level_patterns, service, read_levels, use_levels, discard_levels});
    script_extend(script, (ScriptExtension){service, &party_arcade_library});
    return service;
}

/* Each size of team has a record, whose "places" is a list of {name, score}. */
static const char *highscores_key(int players, char key[static 32])
{
    snprintf(key, 32, "party/highscores/%d", players);
    return key;
}

static void load_highscores(void *context, int players, Highscores *table)
{
    const PartyService *service = context;
    const Entity *record =
        world_find_key(service->game->world, KIND_RECORD, highscores_key(players, (char[32]){0}));
    Value places = record ? entity_get(record, "places") : NIL;
    for (int i = 0; i < HIGHSCORES_KEPT; i++) {
        Value place = table_at(places, i + 1);
        const char *name = as_text(table_get(place, "name"));
        snprintf(table->places[i].name, sizeof table->places[i].name, "%s", name ? name : "");
        table->places[i].score = as_integer(table_get(place, "score"));
    }
}

static void save_highscores(void *context, int players, const Highscores *table)
{
    PartyService *service = context;
    Value places = table_new();
    for (int i = 0; i < HIGHSCORES_KEPT && table->places[i].score; i++) {
        Value place = NIL;
        table_set(&place, "name", value_text(table->places[i].name));
        table_set(&place, "score", value_integer(table->places[i].score));
        table_push(&places, place);
    }
    Entity *record =
        entity_keyed(service->game->world, KIND_RECORD, highscores_key(players, (char[32]){0}));
    entity_set(service->game->world, record, "places", places);
}

static void make_secret(void *context, void *bytes, size_t size)
{
    (void)context;
    randombytes_buf(bytes, size);
}

/* An arcade's scripts may call back into the party, so they hear of it later, from the timer. */
static void keep_result(void *context, const PartyResult *result)
{
    ARRAY_PUSH(((PartyService *)context)->results) = *result;
}

bool party_service_is_on(const PartyService *service)
{
    return service->game->settings->party_enabled;
}

int64_t party_service_enter(PartyService *service)
{
    const Settings *settings = service->game->settings;
    service->settings = (PartySettings){
        .countdown_seconds = (int)(settings->party_countdown / 1000),
        .play_seconds = (int)(settings->party_play_time / 1000),
        .is_draining = service->settings.is_draining,
        .unlimited = !settings->connections_per_address && !settings->logins_per_minute &&
                     !settings->commands_per_second,
    };
    return (int64_t)uv_now(service->timer.loop);
}

static void on_due(uv_timer_t *timer)
{
    PartyService *service = timer->data;
    service->armed_for = INT64_MAX;
    party_advance(service->party, party_service_enter(service));
    EACH (result, service->results) {
        service->begin_turn(service->context);
        party_arcade_report(service->game, result);
    }
    service->results.count = 0;
    party_service_leave(service);
}

void party_service_leave(PartyService *service)
{
    int64_t now = (int64_t)uv_now(service->timer.loop);
    int64_t due = service->results.count ? now : party_due(service->party);
    if (due < service->armed_for) {
        service->armed_for = due;
        uv_timer_start(&service->timer, on_due, due > now ? due - now : 0, 0);
    }
}

void party_service_start(PartyService *service, uv_loop_t *loop, Net *net,
                         void (*begin_turn)(void *context), void *context)
{
    PartyHost host = {service,         party_socket_send, party_socket_hang_up, make_secret,
                      load_highscores, save_highscores,   keep_result};
    service->party = party_create(host, &service->settings, &service->levels);
    service->net = net;
    service->begin_turn = begin_turn;
    service->context = context;
    service->armed_for = INT64_MAX;
    uv_timer_init(loop, &service->timer);
    service->timer.data = service;
    party_routes_add(service);
}

void party_service_drain(PartyService *service, bool is_draining)
{
    service->settings.is_draining = is_draining;
}

bool party_service_is_playing(const PartyService *service)
{
    return service->results.count || party_is_playing(service->party);
}

void party_service_stop(PartyService *service)
{
    uv_close((uv_handle_t *)&service->timer, NULL);
}

void party_service_free(PartyService *service)
{
    map_free_values(&service->sockets);
    if (service->party)
        party_destroy(service->party);
    party_levels_free(&service->levels);
    ARRAY_FREE(service->results);
    free(service);
}
