/* level.h - which obstacles come down which lanes, for each size of team. */
#pragma once
#include "base/diagnostics.h"
#include "message.h"

enum { PARTY_MAX_LEVEL_BYTES = 64 * 1024 };

typedef enum {
    OBSTACLE_NONE,
    OBSTACLE_DAMAGE,
    OBSTACLE_ENERGY,
    OBSTACLE_BIG_POINTS,
    OBSTACLE_SMALL_POINTS,
} ObstacleCategory;

typedef struct {
    uint8_t lanes[PARTY_MAX_LANES]; /* of ObstacleCategory */
} WavePlan;

typedef struct {
    bool given;
    ARRAY(WavePlan) lines;
} PartyLevel;

/* {0} has no obstacles. */
typedef struct {
    PartyLevel by_players[PARTY_MAX_PLAYERS + 1]; /* the first is default.lvl */
} PartyLevels;

int party_lanes(int players);

/* Reads one file. The last part of its path says which teams it is for. */
void party_levels_read(PartyLevels *levels, const char *path, const char *text, size_t size,
                       Diagnostics *diags);

/* Ends the reading. If no file was read, the built-in levels are. */
void party_levels_finish(PartyLevels *levels, Diagnostics *diags);

WavePlan party_levels_wave(const PartyLevels *levels, int players, int64_t wave);
void party_levels_free(PartyLevels *levels);
