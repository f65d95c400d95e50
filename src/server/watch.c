/* watch.c - `serve --watch`: reloads when one of the world's files is saved. */
#include "server.h"

#include "base/log.h"
#include "base/text.h"

#include <dirent.h>
#include <errno.h>
#include <sys/inotify.h>
#include <unistd.h>

enum {
    QUIET_MS = 150, /* editors save in several steps, and git changes many files */
    MAX_DEPTH = 8,
    EVENTS = IN_CLOSE_WRITE | IN_CREATE | IN_DELETE | IN_MOVED_FROM | IN_MOVED_TO,
};

struct Watcher {
    Server *server;
    int events;
    uv_poll_t poll;
    uv_timer_t quiet;
};

/* Watching a folder again changes nothing, so this also picks up new ones. */
static void watch_folder(const Watcher *watcher, const char *path, int depth)
{
    if (depth > MAX_DEPTH || inotify_add_watch(watcher->events, path, EVENTS | IN_ONLYDIR) < 0)
        return;
    DIR *folder = opendir(path);
    if (!folder)
        return;
    for (const struct dirent *entry; (entry = readdir(folder));) {
        if (entry->d_name[0] == '.' || entry->d_type == DT_REG)
            continue;
        char *inner = memory_printf("%s/%s", path, entry->d_name);
        watch_folder(watcher, inner, depth + 1);
        free(inner);
    }
    closedir(folder);
}

static void reload(uv_timer_t *timer)
{
    Watcher *watcher = timer->data;
    watch_folder(watcher, watcher->server->options.source.folder, 0);
    game_reload(server_game(watcher->server), NULL, "");
}

/* Not the state, nor an editor's scratch files. */
static bool is_of_interest(const struct inotify_event *event)
{
    static const char *const suffixes[] = {".yaml", ".yml", ".lua", ".json",
                                           ".txt",  ".lvl", ".trg"};
    if (!event->len || event->name[0] == '.' || text_starts_with(event->name, "world.db"))
        return event->mask & IN_Q_OVERFLOW;
    bool is_source = event->mask & IN_ISDIR;
    for (size_t i = 0; i < COUNT(suffixes); i++)
        is_source = is_source || text_ends_with(event->name, suffixes[i]);
    return is_source;
}

static void read_events(uv_poll_t *poll, int status, int flags)
{
    (void)status, (void)flags;
    Watcher *watcher = poll->data;
    _Alignas(struct inotify_event) char events[4096];
    ssize_t size = read(watcher->events, events, sizeof events);
    for (const char *at = events; at < events + (size > 0 ? size : 0);) {
        const struct inotify_event *event = (const void *)at;
        if (is_of_interest(event))
            uv_timer_start(&watcher->quiet, reload, QUIET_MS, 0);
        at += sizeof *event + event->len;
    }
}

Watcher *watch_start(Server *server)
{
    int events = inotify_init1(IN_NONBLOCK | IN_CLOEXEC);
    if (events < 0) {
        log_write(LOG_WARNING, "cannot watch the world's files: %s", strerror(errno));
        return NULL;
    }
    Watcher *watcher = NEW(Watcher);
    *watcher = (Watcher){server, events};
    uv_poll_init(&server->loop, &watcher->poll, events);
    uv_timer_init(&server->loop, &watcher->quiet);
    watcher->poll.data = watcher->quiet.data = watcher;
    uv_poll_start(&watcher->poll, UV_READABLE, read_events);
    watch_folder(watcher, server->options.source.folder, 0);
    return watcher;
}

static void release(uv_handle_t *poll)
{
    Watcher *watcher = poll->data;
    close(watcher->events);
    free(watcher);
}

static void close_poll(uv_handle_t *timer)
{
    uv_close((uv_handle_t *)&((Watcher *)timer->data)->poll, release);
}

void watch_stop(Watcher *watcher)
{
    if (!watcher)
        return;
    uv_poll_stop(&watcher->poll);
    uv_close((uv_handle_t *)&watcher->quiet, close_poll);
}
