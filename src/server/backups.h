/* backups.h - backups on a schedule, written off the loop, of which the last few are kept. */
#pragma once
#include "content/settings.h"

typedef struct Backups Backups;

/* `state` is the database's path. Times are milliseconds on a clock that nobody can set. NULL on
 * failure. */
Backups *backups_start(const char *state, int64_t now, Buffer *problem);

/* Starts a backup if one is due and `records`, the store's count, has moved since the last. One
 * that fails is logged, and play goes on. */
void backups_tick(Backups *backups, const Settings *settings, uint64_t records, int64_t now);

/* Milliseconds since the last scheduled backup, or one of these. */
enum { BACKUP_NONE = -1, BACKUP_IN_HAND = -2 };
int64_t backups_age(Backups *backups, int64_t now);

/* A backup that filled the disk would stop the server. */
bool backups_have_room(const char *state, Buffer *problem);

/* Waits for a backup in hand. Takes NULL too. */
void backups_stop(Backups *backups);
