#include "path.h"

#include <string.h>

bool path_next(Value paths, Path *path)
{
    const Table *list = as_table(paths);
    if (path->next + 3 > list->count)
        return false;
    const Pair *at = &list->items[path->next];
    *path = (Path){as_entity(at[0].value), as_text(at[1].value), as_entity(at[2].value),
                   path->next + 3};
    return true;
}

void path_append(Value *paths, Path path)
{
    table_push(paths, value_entity(path.from));
    table_push(paths, value_text(path.direction));
    table_push(paths, value_entity(path.to));
}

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
