/* story.h - story tests: transcripts of play, run on a stage. docs/builders/stories.md gives the
 * form. */
#pragma once
#include "story/stage.h"

/* Overrides for a story, whose players make accounts however the world guards that. */
extern const char *const story_open_doors[];

/* Plays the story on a fresh world. Returns whether it passed; if not, `report` says at which line,
 * what was expected and what came. `file` is for the report. */
bool story_run(ContentSource source, uint64_t seed, const char *file, const char *text,
               Buffer *report);

/* The same, on a stage that is open already. */
bool story_play(Stage *stage, const char *file, const char *text, Buffer *report);
