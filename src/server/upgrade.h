/* upgrade.h - how the server becomes the program that is now at its path, with everyone connected.
 *
 * upgrade.c has that program make a dry run in a child process (dry_run.c), and waits for a quiet
 * moment. handover.c then writes down all that is not stored, calls exec, and reads it back.
 */
#pragma once
#include "net/handover.h"
#include "server/server.h"

/* Raise it only for a change that leaving out or adding a name cannot make, and go on reading every
 * version that has been released. */
enum { HANDOVER_VERSION = 1 };

/* What a dry run prints last, since an exit status alone proves little. */
#define DRY_RUN_PASSED "ready to take over\n"

/* upgrade.c */

Upgrade *upgrade_start(Server *server);

/* Of the Server. `asker` is NULL for a signal. */
void upgrade_request(void *context, Session *asker);

/* Call last before the loop sleeps. It does not return once the moment has come. */
void upgrade_proceed(Upgrade *upgrade);

/* Tells the session with this number, and every admin online. */
void upgrade_tell(Game *game, uint64_t asker, const char *key, const Argument *arguments);

/* It is freed as the loop runs down. */
void upgrade_stop(Upgrade *upgrade);

/* dry_run.c: tries all that a start would do, but changes nothing. `running` describes the server
 * that asks, as "VERSION:PORT:PORT:PORT". Returns the exit status. */
int dry_run_run(Server *server, const char *running);

/* handover.c */

/* Returns only if there was no exec, and then the server can go on. */
void handover_exec(Server *server, const char *program, uint64_t asker, Buffer *problem);

/* What the program before this one left. All zeros for an ordinary start. */
typedef struct {
    json_object *manifest;
    Value game;
} Inheritance;

/* Call before the store is opened. */
bool inheritance_read(Inheritance *inheritance, Buffer *problem);
json_object *inheritance_of_net(const Inheritance *inheritance);

/* The first goes just before game_load. The second is for when all is ready, and `setback`
 * says which ports could not be opened, if any. */
void inheritance_take_up(Inheritance *inheritance, Server *server);
void inheritance_announce(const Inheritance *inheritance, Server *server, const char *setback);
void inheritance_free(Inheritance *inheritance);
