/* spawns.h - what makes two spawns the same one: their template and their id.
 *
 * A room's record of a spawn that has fired has those under the same keys, so either will do.
 */
#pragma once
#include "world/value.h"

bool spawns_are_same(Value a, Value b);
bool spawns_include(Value list, Value spawn);
