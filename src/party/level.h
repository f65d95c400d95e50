/* level.h - which obstacles come down which lanes, for each size of team. */
#pragma once
#include "base/diagnostics.h"
#include "message.h"

enum { LEVEL_MAX_BYTES = 64 * 1024 };

typedef enum {
    OBSTACLE_NONE,
    OBSTACLE_DAMAGE,
    OBSTACLE_ENERGY,
    OBSTACLE_BIG_POINTS,
    OBSTACLE_SMALL_POINTS,
} ObstacleCategory;

typedef struct {
    uint8_t lanes[PARTY_MAX_LANES]; /* of ObstacleCategory */
} LevelLine;

typedef struct {
    bool given;
    ARRAY(LevelLine) lines;
} Level;

/* {0} has no obstacles. */
typedef struct {
    Level by_players[PARTY_MAX_PLAYERS + 1]; /* the first is default.lvl */
} Levels;

int level_lanes(int players);

/* Reads one file. The last part of its path says which teams it is for. */
void levels_read(Levels *levels, const char *path, const char *text, size_t size,
                 Diagnostics *diags);

/* Ends the reading. If no file was read, the built-in levels are. */
void levels_finish(Levels *levels, Diagnostics *diags);

LevelLine levels_wave(const Levels *levels, int players, int64_t wave);
void levels_free(Levels *levels);
