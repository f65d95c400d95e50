/* rehearsal.h - mudlark dialog play: the real game, in a world of one room made for the file. */
#pragma once
#include "dialog/file.h"

/* One option, which says how the player starts. */
typedef struct {
    enum { GIVEN_FLAG = 1, GIVEN_ITEM, GIVEN_STANDING, GIVEN_ATTRIBUTE, GIVEN_VIEW } kind;
    const char *text;
} Given;

typedef ARRAY(Given) Rehearsal;

/* Plays on the standard streams, and returns the exit status. `text` is the file's. */
int rehearsal_run(const Rehearsal *rehearsal, const DialogFile *file, const char *text);
