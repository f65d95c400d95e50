/* snapshot.h - lets a fuzz target load its world once.
 *
 * Under libFuzzer, snapshot.c puts the stage's memory back as it was after each input. A replay
 * opens a new stage for each instead. Either way, an input plays the same when it is run alone.
 */
#pragma once
#include "story/stage.h"

#include <assert.h>
#include <stdio.h>

typedef struct {
    ContentSource source;
    void (*prepare)(Stage *stage); /* or NULL */
    /* Must keep nothing in a static variable. */
    void (*play)(Stage *stage, Buffer *input);
} Scene;

/* Always with the same scene. */
void snapshot_play(const Scene *scene, const uint8_t *data, size_t size);

static inline Stage *scene_open(const Scene *scene)
{
    Diagnostics diags = {0};
    Stage *stage = stage_open(scene->source, 1, &diags);
    if (!stage)
        fputs(buffer_text(&diags.text), stderr);
    assert(stage);
    diag_free(&diags);
    if (scene->prepare)
        scene->prepare(stage);
    stage_end_turn(stage);
    return stage;
}

static inline void scene_play(const Scene *scene, Stage *stage, const uint8_t *data, size_t size)
{
    Buffer input = {0};
    buffer_add(&input, data, size);
    scene->play(stage, &input);
    buffer_free(&input);
}
