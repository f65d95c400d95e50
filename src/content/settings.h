/* settings.h - world.yaml. One record in settings.c describes each setting, and drives reading,
 * --set and the reference page. */
#pragma once
#include "world/value.h"

enum { REGISTRATION_OPEN, REGISTRATION_INVITATION, REGISTRATION_CLOSED };
enum { METRICS_LOCAL, METRICS_PUBLIC, METRICS_OFF };

typedef struct {
    char *name;
    EntityId start;
    ARRAY(EntityId) players; /* character templates; at least one */
    Value kits;              /* a list of the optional ones that are on, needed ones too */
    Value commands_off;      /* a list of names */
    Value attributes;        /* the world's own table, for scripts */

    char *listen;
    int telnet_port, web_port, tls_port; /* 0 lets the system pick; -1 is off */
    char *certificate, *private_key;     /* tls.certificate, tls.key: paths, or NULL */
    char *proxy;                         /* web.proxy, or NULL */
    char *url;                           /* web.url: where players reach the web port, or NULL */
    char *hostname, *website, *contact;  /* listing.*, or NULL */
    bool mudlet_package;

    Value http_hosts; /* a list of those that scripts may send requests to */

    /* limits.*: 0 lifts one */
    int connections_per_address, logins_per_minute, commands_per_second, instances, rooms;
    int minimum_password_cost; /* 0 or 1 */
    int registration, metrics, log_level;
    int64_t login_timeout; /* milliseconds, as are all durations */
    int64_t linger;        /* how long a character whose link drops in a fight stays */
    int64_t pack_after;    /* see world/pack.h */

    int64_t backup_every; /* either of these at 0 turns backups off */
    int backups_kept;

    bool party_enabled;
    int64_t party_countdown, party_play_time;
} Settings;

/* By its name in world.yaml, such as "limits.logins_per_minute". The caller owns it. Nil if there
 * is no such setting. */
Value settings_get(const Settings *settings, const char *name);

bool settings_has_player_template(const Settings *settings, EntityId template);

/* The name of each setting in turn, then NULL. */
const char *settings_name(size_t index);
