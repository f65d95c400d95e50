/* ranking.c - the players with the most or the least of something. */
#include "api.h"

#include "world/census.h"

#include <math.h>

/* What looking at one player, and handing over one, are worth. */
enum { LOOK_STEPS = 5, RESULT_STEPS = 25 };

typedef struct {
    long double score; /* holds any integer exactly */
    Entity *who;
} Entrant;

static int compare_entrants(const void *left, const void *right)
{
    const Entrant *a = left, *b = right;
    if (a->score != b->score)
        return a->score < b->score ? 1 : -1;
    return (a->who->id > b->who->id) - (a->who->id < b->who->id);
}

static size_t keep_best(Entrant *entrants, size_t count, size_t most)
{
    qsort(entrants, count, sizeof *entrants, compare_entrants);
    return count < most ? count : most;
}

int api_top_players(lua_State *L)
{
    AttributePath path = api_check_path(L, 1);
    lua_Integer wanted = luaL_checkinteger(L, 2);
    luaL_argcheck(L, wanted > 0, 2, "out of range");
    int sign =
        luaL_checkoption(L, 3, "highest", (const char *[]){"highest", "lowest", NULL}) ? -1 : 1;

    EntityList players = {0};
    census_players(script_game(L)->world, &players);
    script_hold_block(L, players.items);
    size_t most = wanted < players.count ? (size_t)wanted : players.count;
    script_charge(L, (int64_t)players.count * LOOK_STEPS + (int64_t)most * RESULT_STEPS);

    /* Sorting whenever there are twice enough lets most players be passed over at a glance. */
    Entrant *best = script_hold_block(L, memory_resize(NULL, (2 * most + 1) * sizeof *best));
    size_t count = 0;
    bool has_bar = false;
    EACH (who, players) {
        Value value = nested_get(entity_get(*who, path.name), path.keys, path.count);
        Entrant entrant = {
            value.type == VALUE_NUMBER ? value.number : (long double)as_integer(value), *who};
        entrant.score *= sign;
        if (!is_numeric(value) || isnan(entrant.score) ||
            (has_bar && compare_entrants(&entrant, &best[most - 1]) > 0))
            continue;
        best[count++] = entrant;
        if (count == 2 * most) {
            count = keep_best(best, count, most);
            has_bar = true;
        }
    }
    players.count = keep_best(best, count, most);
    for (uint32_t i = 0; i < players.count; i++)
        players.items[i] = best[i].who;
    script_find(L, 0);
    script_push_entities(L, &players);
    return 1;
}
