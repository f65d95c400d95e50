/* highscores.h - the best teams of one size. */
#pragma once
#include "message.h"

enum { HIGHSCORES_KEPT = 10 };

typedef struct {
    char name[PARTY_MAX_NAME + 1];
    int64_t score; /* 0 in an unused place */
} Highscore;

/* Best first. {0} is empty. */
typedef struct {
    Highscore places[HIGHSCORES_KEPT];
} Highscores;

/* Returns the place that the team took, from 1, or 0 if it took none. */
int highscores_enter(Highscores *table, const char *name, int64_t score);
