/* order.h - sorts entities, so that nothing depends on the order of a hash table. */
#pragma once
#include "world/entity.h"

/* Oldest first, for those that play has made. */
void order_by_id(Entity **entities, size_t count);

/* By kind, then by key, with "room2" before "room10". Each must have a key. */
void order_by_key(Entity **entities, size_t count);
