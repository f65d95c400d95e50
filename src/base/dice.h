/* dice.h - rolls as people write them: "2d6+1", "d20", "1d4+1d6-2". */
#pragma once
#include "base/random.h"

enum { MAX_DICE = 10000 }; /* in one term */

/* How many dice the text rolls, or -1 if it is no roll. */
int64_t dice_count(const char *text);

/* The text must be a roll. */
int64_t dice_roll(const char *text, Random *random);
