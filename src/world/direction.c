#include "direction.h"

#include <string.h>

static const struct {
    const char *full, *brief, *opposite;
} usual[DIRECTION_OTHER] = {
    {"north", "n", "south"},
    {"east", "e", "west"},
    {"south", "s", "north"},
    {"west", "w", "east"},
    {"northeast", "ne", "southwest"},
    {"southeast", "se", "northwest"},
    {"southwest", "sw", "northeast"},
    {"northwest", "nw", "southeast"},
    {"up", "u", "down"},
    {"down", "d", "up"},
};

int direction_rank(const char *direction)
{
    int rank = 0;
    while (rank < DIRECTION_OTHER && strcmp(usual[rank].full, direction))
        rank++;
    return rank;
}

const char *direction_in_full(const char *word)
{
    for (int i = 0; strnlen(word, 3) < 3 && i < DIRECTION_OTHER; i++)
        if (!strcmp(usual[i].brief, word))
            return usual[i].full;
    return word;
}

const char *direction_in_short(const char *word)
{
    int rank = direction_rank(word);
    return rank < DIRECTION_OTHER ? usual[rank].brief : word;
}

const char *direction_opposite(const char *direction)
{
    int rank = direction_rank(direction);
    return rank < DIRECTION_OTHER ? usual[rank].opposite : NULL;
}
