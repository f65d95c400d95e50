/* gmcp.h - which GMCP packages a client has asked for. */
#pragma once
#include "base/memory.h"

/* {0} has not said, and gets everything. */
typedef struct {
    ARRAY(char *) modules;
    bool stated;
} Subscriptions;

/* Follows Core.Supports.Set, .Add and .Remove. Ignores other and malformed messages. */
void gmcp_subscribe(Subscriptions *subscriptions, const char *package, const char *json);

bool gmcp_covers(const Subscriptions *subscriptions, const char *package);
void gmcp_free(Subscriptions *subscriptions);
