/* metrics.h - /healthz, and /metrics in Prometheus's text format. */
#pragma once
#include <stdint.h>

enum { TURN_BUCKETS = 8 };

typedef struct {
    uint64_t lines;               /* typed by players */
    uint64_t turns[TURN_BUCKETS]; /* by how long they took; the last has no bound */
    uint64_t turn_ns;
} Metrics;

struct Server;
void metrics_serve(struct Server *server);
void metrics_note_turn(Metrics *metrics, uint64_t nanoseconds);
