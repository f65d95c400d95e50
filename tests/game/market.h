/* market.h - types any lines into a world with the stock rules, in which play makes and uses up no
 * valuables.
 *
 * A line's first byte says what it is: A, B or C for what Ann (an admin), Bob or Cy types; b or c
 * to drop that link; R alone to restart; U alone to upgrade; any other byte alone to wait that
 * many seconds. */
#pragma once
#include "snapshot.h"

extern const char *const market_files[];

void market_prepare(Stage *stage);
void market_play(Stage *stage, Buffer *input);
