/* server.h - the running server: an engine joined to sockets, threads and the disk.
 *
 * A turn is read, run, journal, sync, flush. One ends before the loop sleeps and another after it
 * wakes, so whatever any callback changes or says is stored and then sent without further ado.
 */
#pragma once
#include "engine/engine.h"
#include "net/net.h"
#include "server/metrics.h"
#include "store/store.h"

typedef struct Server Server;
typedef struct Studio Studio;
typedef struct Upgrade Upgrade;
typedef struct Watcher Watcher;

enum { SIGNAL_COUNT = 4 };

typedef struct ServerOptions {
    ContentSource source;
    const char *data; /* the database's path */
    bool watch;       /* reload when a file is saved */
    /* Tells the operator how to connect. NULL for the usual lines. */
    void (*listening)(Server *server);
    bool without_logins; /* serve the web port's pages and routes alone */
    /* For an upgrade: the whole command line, and this program's version. */
    char **arguments;
    const char *version;
    const char *dry_run; /* if given, nothing is served; see dry_run_run */
} ServerOptions;

struct Server {
    ServerOptions options;
    uv_loop_t loop;
    Engine *engine;
    Store *store;
    Net *net;
    struct Backups *backups;
    Studio *studio;
    Upgrade *upgrade;
    Watcher *watcher;
    Value fixed_settings; /* by name, as they were at the start */

    uv_prepare_t before_sleep;
    uv_check_t after_waking;
    uv_timer_t alarm, tick;
    uv_poll_t sync_bell;
    uv_signal_t signals[SIGNAL_COUNT];
    int64_t clock_offset; /* the world's clock less the loop's */
    int64_t alarm_due;
    uint64_t turn_began; /* in nanoseconds; 0 until something runs */
    Metrics metrics;
    bool is_syncing;
    int sync_ticks; /* for which the sync in hand has run */
    bool must_check, must_stop, is_stopping;

    ARRAY(Job *) heavy_jobs; /* waiting */
    int heavy_running, light_running;
};

/* Serves until it is told to stop, and returns the exit status. Faults go to standard error. */
int server_run(ServerOptions options);

/* Where the draft says to listen, but for the folder of art. False if that is not allowed. */
bool server_net_options(const Server *server, const Draft *draft, NetOptions *options,
                        Buffer *problem);

/* turn.c */

/* The game, with its clock set. Use it in every callback from the loop. */
Game *server_game(Server *server);

/* Journals the changes, and sends the output of the turns that are on the disk. If they cannot be
 * stored, the process ends. */
void turn_end(Server *server);

/* The same, but waits for the disk, so that all output is approved. */
void turn_end_and_sync(Server *server);

/* Has the signals that the server heeds wait, or lets them through. */
void turn_block_signals(bool blocked);

/* Of the Server. Short turns keep the disk at work meanwhile, and send each reply while its socket
 * is still in the CPU's cache. */
void turn_end_if_long(void *context);

/* From now on the loop ends turns, fires timers and heeds signals. It runs out once the server
 * has stopped. */
void turn_begin_all(Server *server);

/* host.c: the game's calls to the network, and the network's to the game. */
Host host_for_game(Server *server);
NetHandlers host_for_net(Server *server);

/* fixed_settings.c. Call it with the settings that the server starts with. */
void fixed_settings_note(Server *server, const Settings *settings);

/* restore.c */
extern const Command restore_command;

/* jobs.c */
void jobs_start(void *context, Job *job);
void jobs_cancel_waiting(Server *server);

/* watch.c. Stopping takes NULL too, and the watcher is freed as the loop runs down. */
Watcher *watch_start(Server *server);
void watch_stop(Watcher *watcher);
