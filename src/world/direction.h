/* direction.h - the usual directions. An exit may have any other word too. */
#pragma once

/* "north" for "n". Any other word comes back as it is. */
const char *direction_in_full(const char *word);

/* "n" for "north". Any other word comes back as it is. */
const char *direction_in_short(const char *word);

/* "south" for "north", or NULL. */
const char *direction_opposite(const char *direction);

/* Where it sorts among exits: compass order, then DIRECTION_OTHER. */
int direction_rank(const char *direction);

enum { DIRECTION_OTHER = 10 };
