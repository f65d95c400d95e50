/* save.h - putting built files on the disk, off the loop and one save at a time. */
#pragma once
#include "game/game.h"

typedef struct {
    Game *game;
    ARRAY(struct Save *) saves; /* the first is under way */
    Value written;              /* by path, the hash of what this server last put there */
} Saver;

/* Between tasks. A NULL region is all of them. `asker` may be NULL. */
void saver_start(Saver *saver, Session *asker, const Entity *region);

/* The turn is ending, so its changes will be in the journal before any job finishes. */
void saver_note_journalled(Saver *saver);
void saver_free(Saver *saver);
