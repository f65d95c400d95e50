/* turn.h - the server's turns, from the first to a clean stop. */
#pragma once
#include "server/server.h"

/* Journals the changes, and sends the output of the turns that are on the disk. If they cannot be
 * stored, the process ends. */
void turn_end(Server *server);

/* From now on the loop ends turns, fires timers and heeds signals. It runs out once the server
 * has stopped. */
void turn_begin_all(Server *server);
