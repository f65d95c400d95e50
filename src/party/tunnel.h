/* tunnel.h - the time in the tunnel: movement, waves, collisions, energy and points.
 *
 * Everything happens at its own millisecond, so a late call changes no outcome.
 * Players are numbered from 1.
 */
#pragma once
#include "level.h"

enum { TUNNEL_WAVES_IN_FLIGHT = 5 };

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
    WavePlan line; /* without the obstacles that have hit */
    uint8_t ids[PARTY_MAX_LANES];
} Wave;

typedef struct {
    const PartyLevels *levels;
    PartySink sink;
    int players, lanes;
    Runner runners[PARTY_MAX_PLAYERS];
    unsigned away; /* bit N: the phone of player N has gone, so nothing touches them */
    int64_t score;
    int64_t started_at, now;
    int64_t waves_sent, waves_landed; /* wave N is in waves[N % TUNNEL_WAVES_IN_FLIGHT] */
    Wave waves[TUNNEL_WAVES_IN_FLIGHT];
    uint8_t last_id;
} Tunnel;

/* Sends Start. The levels must outlast the tunnel. */
void tunnel_start(Tunnel *tunnel, int players, const PartyLevels *levels, PartySink sink,
                  int64_t now);

/* When something next happens by itself. */
int64_t tunnel_due(const Tunnel *tunnel);
void tunnel_advance(Tunnel *tunnel, int64_t now);

/* A step or a heal, at the time last advanced to. */
void tunnel_act(Tunnel *tunnel, int player, PartyAction action);

/* The player's share of the points. */
int tunnel_percent(const Tunnel *tunnel, int player);

/* Sends the obstacles in flight to a display that has missed them. */
void tunnel_replay_waves(const Tunnel *tunnel, PartySink sink);
