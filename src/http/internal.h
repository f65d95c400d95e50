/* internal.h - what the files of this folder share. */
#pragma once
#include "http/http.h"

#include <stdatomic.h>

enum {
    HTTP_MAX_WAITING = 1000,
    HTTP_MAX_AT_ONCE = 8,
    HTTP_MAX_TRIES = 10,
    HTTP_MAX_REQUEST = 64 << 10,
    HTTP_MAX_RESPONSE = 256 << 10,
};

/* One try at a request. While `thread` runs, the loop touches only the two atomic flags. */
typedef struct {
    char *key; /* of the request in the queue */
    enum { TRANSFER_NEW, TRANSFER_GATHERED, TRANSFER_RUNNING } stage;
    uv_thread_t thread;
    uv_async_t *bell;
    atomic_bool is_done, is_cancelled;

    char *method, *url, *body;
    Strings headers, allowed_origins;
    Strings secrets; /* the values that it carries, in each form that they are sent in */

    long status;         /* 0 if there was no answer */
    char *error;         /* why not */
    bool may_retry;      /* whether another try could end otherwise */
    int64_t retry_after; /* milliseconds, if the answer says */
    Buffer response;
    Buffer response_headers; /* names and values by turns, each ended by a NUL */
} Transfer;

struct Http {
    Game *game;
    Script *script;

    bool is_started, is_draining;
    void (*begin_turn)(void *context);
    void *context;
    uv_timer_t alarm;
    uv_async_t bell;
    ARRAY(Transfer *) transfers;
};

/* Each request that waits is an attribute of this record, so it is stored and rolled back with the
 * task that made it. It names its secrets, and never holds them. */
#define HTTP_QUEUE "http/requests"

/* access.c */

/* As "https://example.org:443"; a bare host means HTTPS. NULL unless it is an HTTP or HTTPS URL.
 * The caller frees it. */
char *http_origin(const char *url);
bool http_is_listed(const Settings *settings, const char *origin);

/* The operator's secret of this name, or NULL. */
const char *http_secret(const char *name);

/* Whether the operator lets that secret be sent there. */
bool http_secret_is_for(const char *name, const char *origin);

/* requests.c */
extern const Library http_entity_library, http_world_library;

/* client.c: looks at the queue soon. An Effect, whose bytes are the Http's address. */
void http_wake(Game *game, Session *session, const char *bytes, size_t size);

/* transfer.c */

/* Copies what the request needs, with its secrets. If it cannot be sent, that sets `error`. */
Transfer *transfer_new(const Settings *settings, const char *key, Value request);

/* A thread's body, for a Transfer. Rings `bell` at the end. */
void transfer_run(void *context);
void transfer_free(Transfer *transfer);

/* routes.c */
#define HTTP_ROUTE_FILES "routes/*.lua"
void http_check_route(lua_State *L, const SourceFile *file);
void http_add_routes(Http *http, Net *net);

/* page.c: appends a whole page, or raises an error if the tree has what a page may not. */
void http_put_page(lua_State *L, Buffer *out, Value title, Value tree);

/* message.c: sets `body`, `json` and `headers`, with no spans or controls. The headers are in the
 * form of Transfer.response_headers. */
void http_describe(Value *table, const char *headers, const char *body, size_t size);
