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

/* `problem` is NULL if all was written. Work that joins the reloads now comes after the load. */
typedef void SaverDone(void *context, const char *problem);

/* Saves every region, and then loads the built files and no others, so that people's files may
 * name what was built. False, with nothing begun, while another save is under way. */
bool saver_save_and_load(Saver *saver, SaverDone *done, void *context);

/* The world's, from olc.c. */
Saver *building_saver(const Game *game);

/* The turn is ending, so its changes will be in the journal before any job finishes. */
void saver_note_journalled(Saver *saver);
void saver_free(Saver *saver);
