/* play.h - the time in the tunnel: movement, waves, collisions, energy and points.
 *
 * Everything happens at its own millisecond, so a late call changes no outcome.
 * Players are numbered from 1.
 */
#pragma once
#include "level.h"

enum { PLAY_WAVES_IN_FLIGHT = 5 };

/* The time of what is not going to happen. */
#define PARTY_NEVER INT64_MAX

typedef struct {
    int lane;        /* where obstacles and healers find them */
    int destination; /* of the running step; at rest, the lane */
    int announced;   /* by the last Move */
    bool queued;     /* a step to `announced` follows this one */
    int energy;      /* 0 while dead */
    int64_t points;
    int64_t crosses_at, arrives_at, revives_at;
} Runner;

typedef struct {
    int64_t appeared_at;
    LevelLine line; /* without the obstacles that have hit */
    uint8_t ids[PARTY_MAX_LANES];
} Wave;

typedef struct {
    const Levels *levels;
    PartySink sink;
    int players, lanes;
    Runner runners[PARTY_MAX_PLAYERS];
    int64_t score;
    int64_t started_at, now;
    int64_t waves_sent, waves_landed; /* wave N is in waves[N % PLAY_WAVES_IN_FLIGHT] */
    Wave waves[PLAY_WAVES_IN_FLIGHT];
    uint8_t last_id;
} Play;

/* Sends Start. The levels must outlast the play. */
void play_start(Play *play, int players, const Levels *levels, PartySink sink, int64_t now);

/* When something next happens by itself. */
int64_t play_due(const Play *play);
void play_advance(Play *play, int64_t now);

/* A step or a heal, at the time last advanced to. */
void play_act(Play *play, int player, PartyAction action);

/* The player's share of the points. */
int play_percent(const Play *play, int player);

/* Sends the obstacles in flight to a display that has missed them. */
void play_replay_waves(const Play *play, PartySink sink);
