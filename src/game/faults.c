#include "faults.h"

enum { KEPT_FAULTS = 50, KEPT_BYTES = 2000 };

static void free_faults(void *context)
{
    RecentFaults *faults = context;
    EACH (fault, *faults)
        free(fault->text);
    ARRAY_FREE(*faults);
    free(faults);
}

void faults_keep(Game *game)
{
    game_extend(game, (Extension){NEW(RecentFaults), .free = free_faults});
}

RecentFaults *faults_recent(const Game *game)
{
    EACH (extension, game->extensions)
        if (extension->free == free_faults)
            return extension->context;
    return NULL;
}

void faults_note(Game *game, const char *text)
{
    RecentFaults *faults = faults_recent(game);
    if (!faults)
        return;
    RecentFault latest = {memory_printf("%.*s", KEPT_BYTES, text), game->real_time, 1};
    RecentFault *dropped = faults->count == KEPT_FAULTS ? faults->items : NULL;
    EACH (fault, *faults) {
        if (!strcmp(fault->text, latest.text)) {
            latest.count += fault->count;
            dropped = fault;
        }
    }
    if (dropped) {
        free(dropped->text);
        memmove(dropped, dropped + 1,
                (faults->items + --faults->count - dropped) * sizeof *dropped);
    }
    ARRAY_PUSH(*faults) = latest;
}
