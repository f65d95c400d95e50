/* dialog_play.h - mudlark dialog play: the real game, in a world of one room made for the file. */
#pragma once
#include "dialog/file.h"

/* One option, which says how the player starts. */
typedef struct {
    enum { GIVEN_FLAG = 1, GIVEN_ITEM, GIVEN_STANDING, GIVEN_ATTRIBUTE, GIVEN_VIEW } kind;
    const char *text;
} StartOption;

typedef ARRAY(StartOption) StartOptions;

typedef enum { DIALOG_PLAYED, DIALOG_BAD_FILE, DIALOG_BAD_OPTION } DialogPlayResult;

typedef struct {
    FILE *in, *out;
    uint64_t seed;
} DialogConsole;

/* Plays until the input ends, or says in `problem` why not. `text` is the file's. */
DialogPlayResult dialog_play(const StartOptions *starts, const DialogFile *file, const char *text,
                             DialogConsole console, Buffer *problem);
