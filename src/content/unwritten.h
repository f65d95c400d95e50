/* unwritten.h - files may name what has been built in the game and is not yet in any file. */
#pragma once
#include "content/content.h"

/* The parts of the warning that stand before and after the key. The kind's name follows them. */
#define NAMES_KEY " names \""
#define NO_SUCH_KEY "\", but there is no such "

/* Files are read off the loop, where the world is out of reach, so they are warned of such names.
 * This takes those warnings back. */
void unwritten_excuse(World *world, Diagnostics *diags);
