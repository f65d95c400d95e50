/* wire.h - the numbers that identify packets. */
#pragma once
#include "update.h"

enum { TYPE_OPEN = 0xB0, TYPE_RESPONSE = 0xB1, TYPE_GENERAL = 0xBF, TYPE_OPEN_ZLIB = 0xDD };
enum { GENERAL_CLOSE = 0x0004, GENERAL_ORION = 0xFACE };
enum { ORION_PROBE = 0x0034, ORION_UPDATE = 0x0041 };

/* As gump_encode_update, but tells an update that is too large from other failures. */
GumpDiff gump_write_update(const GumpUpdate *update, bool compress, GumpBuffer *out,
                           GumpError *error);

/* Whether a response's entry is short enough. */
bool gump_check_entry_size(unsigned id, size_t units, size_t limit, GumpError *error);
