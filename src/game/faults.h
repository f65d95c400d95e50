/* faults.h - the latest faults that game_report told of, for staff who were not online. */
#pragma once
#include "game/state.h"

typedef struct {
    char *text;
    int64_t time, count; /* when it last happened, and how often it has been reported */
} RecentFault;

typedef ARRAY(RecentFault) RecentFaults;

/* Until this is called, none is kept. The game frees them. */
void faults_keep(Game *game);
void faults_note(Game *game, const char *text);

/* Oldest first, each once. NULL if they are not kept. */
RecentFaults *faults_recent(const Game *game);
