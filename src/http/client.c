/* client.c - works through the queue of requests.
 *
 * A try is counted in the queue before it starts, and starts only once that count is synced. So a
 * request is never sent for a turn that a crash takes back, and never more often than it allows,
 * however often the server stops. It leaves the queue in the turn that delivers its answer.
 */
#include "internal.h"

#include "base/log.h"
#include "game/handover.h"
#include "game/logic.h"
#include "http/libcurl.h"

#include <sys/param.h>

enum { FIRST_RETRY_MS = 1000, LONGEST_RETRY_MS = 60 * 60 * 1000 };

static Entity *find_queue(const Http *http)
{
    return world_find_key(http->game->world, KIND_RECORD, HTTP_QUEUE);
}

static void update(Http *http, const char *key, const char *field, int64_t number)
{
    Value request = value_retain(entity_get(find_queue(http), key));
    table_set(&request, field, value_integer(number));
    entity_set(http->game->world, find_queue(http), key, request);
}

static void log_failure(Value request, const Transfer *transfer)
{
    Value url = table_get(request, "url");
    char *origin = http_origin(as_text(as_text(url) ? url : table_at(url, 1)));
    if (transfer->error)
        log_write(LOG_WARNING, "a request to %s failed: %s", origin ? origin : "a host",
                  transfer->error);
    else
        log_write(LOG_WARNING, "a request to %s got status %ld", origin, transfer->status);
    free(origin);
}

static void deliver(Game *game, Value request, const Transfer *transfer)
{
    Value table = NIL;
    table_set(&table, "type", value_retain(table_get(request, "answer")));
    table_set(&table, "data", value_retain(table_get(request, "data")));
    table_set(&table, "ok", value_boolean(transfer->status / 100 == 2));
    table_set(&table, "error", value_text(transfer->error));
    if (transfer->status) {
        table_set(&table, "status", value_integer(transfer->status));
        http_describe(&table, buffer_text(&transfer->response_headers),
                      buffer_text(&transfer->response), transfer->response.length);
    }
    Event action;
    event_from_table(game->world, table, &action);
    task_begin(game, NULL);
    Entity *asker = world_find(game->world, as_entity(table_get(request, "asker")));
    const char *name = as_text(table_get(request, "answer"));
    if (asker && !entity_is_dormant(asker) && !logic_handles(game, asker, OWN_TYPE, name))
        game_report(game, "the answer to a request is lost: no logic of \"%s\" handles \"%s\"",
                    entity_name(asker), name);
    logic_tell(game, asker, &action);
    task_end(game);
    value_release(table);
}

static void conclude(Http *http, const Transfer *transfer)
{
    Value request = value_retain(entity_get(find_queue(http), transfer->key));
    int64_t tried = as_integer(table_get(request, "tried"));
    if (transfer->may_retry && tried < as_integer(table_get(request, "tries"))) {
        int64_t delay = MAX((int64_t)FIRST_RETRY_MS << 2 * (tried - 1), transfer->retry_after);
        update(http, transfer->key, "due", http->game->world->clock + MIN(delay, LONGEST_RETRY_MS));
    } else {
        entity_set(http->game->world, find_queue(http), transfer->key, NIL);
        if (as_entity(table_get(request, "asker")))
            deliver(http->game, request, transfer);
        else if (transfer->status / 100 != 2)
            log_failure(request, transfer);
    }
    value_release(request);
}

static bool is_under_way(const Http *http, const char *key)
{
    EACH (transfer, http->transfers)
        if (!strcmp((*transfer)->key, key))
            return true;
    return false;
}

static void begin_try(Http *http, const char *key, Value request)
{
    Transfer *transfer = transfer_new(http->game->settings, key, request);
    int64_t tried = as_integer(table_get(request, "tried"));
    if (tried < as_integer(table_get(request, "tries")))
        update(http, key, "tried", tried + 1);
    else if (!transfer->error)
        transfer->error = memory_string("the server stopped before an answer came");
    transfer->bell = &http->bell;
    ARRAY_PUSH(http->transfers) = transfer;
}

static void begin_due_tries(uv_timer_t *alarm)
{
    Http *http = alarm->data;
    http->begin_turn(http->context);
    int64_t now = http->game->world->clock, next = INT64_MAX;
    Value waiting = find_queue(http) ? entity_attributes(find_queue(http)) : NIL;
    EACH (entry, *as_table(waiting)) {
        int64_t due = as_integer(table_get(entry->value, "due"));
        if (due > now)
            next = MIN(next, due);
        else if (!http->is_draining && http->transfers.count < HTTP_MAX_AT_ONCE &&
                 !is_under_way(http, as_text(entry->key)))
            begin_try(http, as_text(entry->key), entry->value);
    }
    value_release(waiting);
    if (next < INT64_MAX)
        uv_timer_start(alarm, begin_due_tries, next - now, 0);
}

static void wake(Http *http)
{
    if (http->is_started)
        uv_timer_start(&http->alarm, begin_due_tries, 0, 0);
}

void http_wake(Game *game, Session *session, const char *bytes, size_t size)
{
    (void)game, (void)session;
    Http *http;
    memcpy(&http, bytes, size);
    wake(http);
}

static void end_tries(uv_async_t *bell)
{
    Http *http = bell->data;
    http->begin_turn(http->context);
    for (uint32_t i = 0; i < http->transfers.count;) {
        Transfer *transfer = http->transfers.items[i];
        if (!transfer->is_done) {
            i++;
            continue;
        }
        uv_thread_join(&transfer->thread);
        ARRAY_REMOVE(http->transfers, i);
        conclude(http, transfer);
        transfer_free(transfer);
    }
    wake(http);
}

void http_gather(Http *http)
{
    EACH (transfer, http->transfers)
        if ((*transfer)->stage == TRANSFER_NEW)
            (*transfer)->stage = TRANSFER_GATHERED;
}

/* A transfer that gets no thread is tried again at the next approval. */
void http_approve(Http *http)
{
    EACH (transfer, http->transfers)
        if ((*transfer)->stage == TRANSFER_GATHERED &&
            !uv_thread_create(&(*transfer)->thread, transfer_run, *transfer))
            (*transfer)->stage = TRANSFER_RUNNING;
}

void http_drain(Http *http, bool is_draining)
{
    http->is_draining = is_draining;
    wake(http);
}

static bool is_busy(void *http)
{
    return ((Http *)http)->transfers.count;
}

/* Now, so that the first request holds nobody up, and the operator hears of a failure. */
static void open_library(void *context, Diagnostics *diags)
{
    const Http *http = context;
    if (as_table(http->game->settings->http_hosts)->count && libcurl_open())
        diag_warning(diags, (Where){"world.yaml"}, "%s", libcurl_open());
}

Http *http_new(Game *game, Script *script)
{
    Http *http = NEW(Http);
    *http = (Http){game, script};
    script_extend(script, (ScriptExtension){http, &http_entity_library});
    script_extend(script,
                  (ScriptExtension){http, &http_world_library, HTTP_ROUTE_FILES, http_check_route});
    game_extend(game, (Extension){http, .loaded = open_library});
    handover_register(game, (HandoverPart){"http", http, .is_busy = is_busy});
    return http;
}

void http_start(Http *http, uv_loop_t *loop, Net *net, void (*begin_turn)(void *context),
                void *context)
{
    http->is_started = true;
    http->begin_turn = begin_turn;
    http->context = context;
    uv_timer_init(loop, &http->alarm);
    uv_async_init(loop, &http->bell, end_tries);
    http->alarm.data = http->bell.data = http;
    http_add_routes(http, net);
    wake(http);
}

void http_stop(Http *http)
{
    http->is_started = false;
    EACH (transfer, http->transfers)
        (*transfer)->is_cancelled = true;
    EACH (transfer, http->transfers) {
        if ((*transfer)->stage == TRANSFER_RUNNING)
            uv_thread_join(&(*transfer)->thread);
        transfer_free(*transfer);
    }
    ARRAY_FREE(http->transfers);
    uv_close((uv_handle_t *)&http->alarm, NULL);
    uv_close((uv_handle_t *)&http->bell, NULL);
}

void http_free(Http *http)
{
    free(http);
}
