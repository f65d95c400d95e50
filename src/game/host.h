/* host.h - the game's only means of reaching outside the world.
 *
 * The server supplies sockets, threads and a disk; a stage supplies transcripts. A `connection` is
 * the host's own handle for one connection. No function here may call back into the game.
 */
#pragma once
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef struct Game Game;

/* Slow work. `run` happens off the loop and may touch only the job. `finish` comes later, on the
 * loop and between tasks, and frees the job. If the server stops first, `cancelled` is set. */
typedef struct Job {
    void (*run)(struct Job *job);
    void (*finish)(Game *game, struct Job *job);
    bool is_heavy; /* hashes a password: only a few such run at once */
    bool cancelled;
} Job;

/* What a player has chosen, over what their client reports. */
typedef struct {
    int colours; /* 0 leaves it to the client; else 1 for none, 16, 256 or 1 << 24 */
    int width;
    bool screen_reader;
    int character_bits; /* 0 leaves it to the client; else 7 for ASCII or 8 for UTF-8 */
} Preferences;

/* Says that a text is somebody's speech, for clients with a chat pane. */
typedef struct {
    const char *channel; /* empty for what is wrapped as speech, but belongs in no pane */
    const char *talker;
    const char *unmasked; /* the text with its true names, for reports; NULL if it has them */
} Voice;

typedef struct {
    void *context;

    void (*tell)(void *context, void *const *connections, size_t count, const char *styled,
                 const Voice *voice);
    void (*prompt)(void *connection, const char *styled, bool secret);
    void (*revise_prompt)(void *connection, const char *styled); /* without showing it */
    bool (*wants)(void *connection, const char *package);
    void (*data)(void *connection, const char *package, const char *json);
    void (*packet)(void *connection, const uint8_t *bytes, size_t size);
    bool (*is_browser)(void *connection);
    bool (*has_links)(void *connection); /* a MUD client that does. NULL if none can. */
    void (*prefer)(void *connection, Preferences preferences);
    void (*pause)(void *connection, bool paused);
    /* Uses one command of the connection's rate and returns 0, or returns the milliseconds to wait.
     */
    int64_t (*admit)(void *connection);
    /* Allows the connection no command for this long. False if the host limits nobody. */
    bool (*hold)(void *connection, int64_t milliseconds);
    /* The host calls session_close later, from its loop. */
    void (*hang_up)(void *connection, const char *reason);

    /* A browser's backlog (net/web/backlog.h). NULL in a host whose connections never break. */
    void (*follow_backlog)(void *connection, uint64_t login, const char *id, int64_t heard);
    void (*forget_backlog)(void *context, uint64_t login);
    void *(*stand_in)(void *connection, uint64_t login);

    void (*start_job)(void *context, Job *job);

    /* Each takes effect at the end of the turn, before its output is sent. */
    void (*save)(void *context);
    void (*compact)(void *context);
    void (*stop)(void *context);
} Host;
