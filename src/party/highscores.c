#include "highscores.h"

#include <stdio.h>

int highscores_enter(Highscores *table, const char *name, int64_t score)
{
    for (int i = 0; *name && i < HIGHSCORES_KEPT; i++) {
        Highscore *place = &table->places[i];
        if (score > place->score) {
            memmove(place + 1, place, (HIGHSCORES_KEPT - 1 - i) * sizeof *place);
            *place = (Highscore){.score = score};
            snprintf(place->name, sizeof place->name, "%s", name);
            return i + 1;
        }
    }
    return 0;
}
