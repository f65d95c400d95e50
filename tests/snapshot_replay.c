/* snapshot_replay.c - a new stage for each input, so that leaks are found and blocks are traced. */
#include "snapshot.h"

#include "base/log.h"

void snapshot_play(const Scene *scene, const uint8_t *data, size_t size)
{
    log_set_level(LOG_NOTHING);
    Stage *stage = scene_open(scene);
    scene_play(scene, stage, data, size);
    stage_close(stage);
}
