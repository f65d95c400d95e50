/* stage.h - a whole game with no sockets, no disk and a virtual clock, for stories and tests. */
#pragma once
#include "engine/engine.h"

typedef struct Stage Stage;

typedef struct {
    Stage *stage;
    Session *session; /* NULL once the connection is closed */
    char *name;
    const char *address; /* of its next connection, or NULL for the usual one */
    Buffer styled;       /* all that has been shown since it was last taken */
    Buffer taken;
    Buffer prompt; /* the latest, as plain text */
    Buffer data;   /* a line for each GMCP message: the package, a space, the JSON */
    Buffer packets;
    bool is_browser, is_secret, is_hung_up;
    Preferences preferences;
} Player;

/* Loads the world. NULL if its files have errors. With no overrides, logins have no limit. */
Stage *stage_open(ContentSource source, uint64_t seed, Diagnostics *diags);
void stage_close(Stage *stage);

/* Stages on this thread stop their clocks and timers after so many real seconds; 0 is never. */
void stage_limit_thread(int seconds);
bool stage_is_out_of_time(void);

/* Changes at a restart. */
Engine *stage_engine(const Stage *stage);

/* A new connection, at the first prompt. It lasts as long as the stage. */
Player *stage_connect(Stage *stage);

/* The player of this name who has joined, connected or not; or NULL. */
Player *stage_player(const Stage *stage, const char *name);

/* The player of this name, connected and logged in, with a new account if need be. If that fails
 * it has no character, and has been shown why. */
Player *stage_join(Stage *stage, const char *name);
#define STAGE_PASSWORD "stage-door"

/* Each of these runs a whole turn, and then the jobs that it started. */
void stage_type(Player *player, const char *line);
void stage_disconnect(Player *player);

/* Only the ending, after direct calls into the game. */
void stage_end_turn(Stage *stage);

/* Runs the clock, and each timer as it falls due. */
void stage_wait(Stage *stage, int64_t milliseconds);

/* As after a crash: only what is stored is kept, and every connection is closed. */
bool stage_restart(Stage *stage, Diagnostics *diags);

/* As after an upgrade: what is stored or handed over is kept, and connections stay open. */
bool stage_upgrade(Stage *stage, Diagnostics *diags);

/* The plain text that the player has been shown since the last call. Lasts until the next. */
const char *stage_take(Player *player);
void stage_forget_output(Stage *stage);

/* A host for an engine that nobody connects to, which drops the jobs that it is given. */
Host stage_host(void);
