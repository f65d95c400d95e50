/* stock.h - the kits that are part of the binary.
 *
 * A kit is one feature, in a folder that is laid out like a world. A world knows each of its files
 * by the path inside that folder: stock/doors/logics/door.lua is "logics/door.lua".
 */
#pragma once
#include "base/builtin.h"

#define STOCK "stock/"

/* The first kit's file after `previous` whose path inside its kit fits this glob, or NULL. Start
 * with NULL. They come in order of kit. */
const BuiltinFile *stock_next(const BuiltinFile *previous, const char *pattern);

#define EACH_STOCK(file, pattern)                                                                  \
    for (const BuiltinFile *(file) = NULL; ((file) = stock_next(file, pattern));)
