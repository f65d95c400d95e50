/* unwritten.h - files may name what has been built in the game and is not yet in any file. */
#pragma once
#include "content/content.h"

/* Files are read off the loop, where the world is out of reach, so they are warned of such names.
 * This takes those warnings back. */
void unwritten_excuse(World *world, Diagnostics *diags);
